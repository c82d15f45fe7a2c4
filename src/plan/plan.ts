import type { Direction, Value } from '../ontology';

export interface Step {
  relation: string;
  direction: Direction;
}

/** A tree whose root is the focus. It is JSON over IRIs and literals, and so outlives any one load. */
export type Plan = { kind: 'start'; terms: Value[] } | ({ kind: 'follow'; from: Plan } & Step);

/** What a move does to a plan, without its wording. */
export type PlanMove =
  { kind: 'start'; terms: Value[] } | ({ kind: 'follow' } & Step) | { kind: 'stop' } | { kind: 'none' };

/** The one order of moves that builds a finished plan. */
export function derive(plan: Plan): PlanMove[] {
  return [...buildingMoves(plan), { kind: 'stop' }];
}

function buildingMoves(plan: Plan): PlanMove[] {
  if (plan.kind === 'start') return [plan];
  return [
    ...buildingMoves(plan.from),
    { kind: 'follow', relation: plan.relation, direction: plan.direction },
  ];
}

export function isSameMove(a: PlanMove, b: PlanMove): boolean {
  if (a.kind === 'start' && b.kind === 'start') return JSON.stringify(a.terms) === JSON.stringify(b.terms);
  if (a.kind === 'follow' && b.kind === 'follow')
    return a.relation === b.relation && a.direction === b.direction;
  return a.kind === b.kind;
}
