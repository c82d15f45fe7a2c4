// What a question is read as, and the moves that build it. Reaches data only through `Source`.
export { toEnglish } from './english';
export { languageName, languagesIn } from './languages';
export { laterMoves, MAX_STEPS, menuContext, startMoves, take, type Move, type State } from './moves';
export {
  derive,
  isSameMove,
  stagesOf,
  startOf,
  type Condition,
  type Plan,
  type PlanMove,
  type Step,
} from './plan';
export type * from './source';
