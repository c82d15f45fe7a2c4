// Results and messages, declared once for every process that sends or receives them.
export type * from './engine-messages';
export type * from './panel-messages';
export type * from './results';
export { PROVIDERS, SCORERS, type Settings } from './settings';
export { counted } from './wording';
