import type { Step } from '../links';
import type { Value } from '../ontology';

export type { Step };

/** Keeps the instances and subclasses of the terms or, with a relation, what has one of them as its value. */
export interface Condition {
  terms: Value[];
  relation?: string;
}

type Start = { kind: 'start'; terms: Value[] };

/** What a move does to the focus. `exclude` drops the start, and `describe` follows every link. */
export type Operation =
  ({ kind: 'follow' } & Step) | ({ kind: 'keep' } & Condition) | { kind: 'exclude' } | { kind: 'describe' };

/** A tree whose root is the focus. It is JSON over IRIs and literals, and so outlives any one load. */
export type Plan = Start | (Operation & { from: Plan });

/** What a move does to a plan, without its wording. */
export type PlanMove = Start | Operation | { kind: 'stop' } | { kind: 'none' };

/** The one order of moves that builds a finished plan. */
export function derive(plan: Plan): PlanMove[] {
  const moves = [startOf(plan), ...stagesOf(plan).map(operationOf)];
  return plan.kind === 'describe' ? moves : [...moves, { kind: 'stop' }];
}

export function startOf(plan: Plan): Start {
  return plan.kind === 'start' ? plan : startOf(plan.from);
}

/** The plan after each move that follows the start. */
export function stagesOf(plan: Plan): Exclude<Plan, Start>[] {
  return plan.kind === 'start' ? [] : [...stagesOf(plan.from), plan];
}

function operationOf(stage: Exclude<Plan, Start>): Operation {
  const operation: Operation & { from?: Plan } = { ...stage };
  delete operation.from;
  return operation;
}

export function isSameMove(a: PlanMove, b: PlanMove): boolean {
  const text = (move: PlanMove): string =>
    JSON.stringify(
      Object.entries(move)
        .filter(([, value]) => value !== undefined)
        .sort(([x], [y]) => (x < y ? -1 : 1)),
    );
  return a.kind === b.kind && text(a) === text(b);
}
