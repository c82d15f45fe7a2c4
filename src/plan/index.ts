// What a question is read as, and the moves that build it. Reaches data only through `Source`.
export { toEnglish } from './english';
export { followMoves, MAX_STEPS, menuContext, startMoves, take, type Move, type State } from './moves';
export { derive, isSameMove, type Plan, type PlanMove, type Step } from './plan';
export type { Found, MoveSource, Offer, PathStep, Source, StatedTriple } from './source';
export { toSparql } from './sparql';
