// The scorers, and what runs them. Sees text and numbers, never the graph.
export { overlapScorer } from './overlap';
export { openPlanner, type Planner } from './planner';
