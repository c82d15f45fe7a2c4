// Ways from a question to answers, each made of the same few stages.
export { auto } from './auto';
export { diagnose } from './diagnosis';
export type { Evidence, Outcome } from './outcome';
export { rankReadings, type Ranked } from './ranking';
export { mentionsIn, moveTrie, readQuestion } from './reading';
