import { setImmediate } from 'node:timers/promises';
import { toTerm, type Graph } from '../graph';
import type { Plan } from '../plan';

/** The nodes that a plan has reached, each with the row of one triple that led to it. */
export type Focus = Map<number, number>;

const AT_START = -1;
const ROWS_BETWEEN_PAUSES = 200_000;

/** Runs chains as sets. Plans in a beam share their stems, so each stem is run once. */
export class FocusRunner {
  private readonly known = new WeakMap<Plan, Focus>();

  constructor(private readonly graph: Graph) {}

  async focusOf(plan: Plan, signal?: AbortSignal): Promise<Focus> {
    const focus = this.known.get(plan) ?? (await this.compute(plan, signal));
    this.known.set(plan, focus);
    return focus;
  }

  private async compute(plan: Plan, signal?: AbortSignal): Promise<Focus> {
    const { graph } = this;
    const focus: Focus = new Map();
    if (plan.kind === 'start') {
      for (const node of plan.terms.flatMap((value) => graph.terms.idOf(toTerm(value)) ?? []))
        focus.set(node, AT_START);
      return focus;
    }
    const relation = graph.terms.idOf(plan.relation);
    if (relation === undefined) return focus;
    const ends = graph.ends(plan.direction);
    let walked = 0;
    for (const node of (await this.focusOf(plan.from, signal)).keys()) {
      for (const row of graph.run(node, relation, plan.direction)) {
        if (!focus.has(ends[row])) focus.set(ends[row], row);
        if (++walked % ROWS_BETWEEN_PAUSES === 0) await setImmediate(undefined, { signal });
      }
    }
    return focus;
  }
}
