// Runs a branch from each node of a focus.
import { extended, stagesOf, type Branch, type Plan, type Stage } from '../plan';
import type { FocusRunner } from './focus';

/** A value at the end of a branch, with the node that has it. */
export interface Held {
  owner: number;
  node: number;
}

/** Where one move leads from one node. */
export type Onward = (node: number) => readonly number[];

/** Filters are run on whole sets, as moves of `stages`, and only looked up here. */
export class BranchRun {
  private readonly leading: Map<number, boolean>[];

  private constructor(
    readonly stages: readonly Stage[],
    readonly moves: readonly Onward[],
  ) {
    this.leading = moves.map(() => new Map<number, boolean>());
  }

  static async of(runner: FocusRunner, base: Plan, path: Branch, signal?: AbortSignal): Promise<BranchRun> {
    const stages = stagesOf(path.reduce<Plan>(extended, base), base);
    const moves: Onward[] = [];
    for (const stage of stages) moves.push(await runner.onward(stage, signal));
    return new BranchRun(stages, moves);
  }

  /** Whether the moves from `at` on lead anywhere. */
  leads(node: number, at = 0): boolean {
    if (at === this.moves.length) return true;
    const leads = this.leading[at].get(node) ?? this.moves[at](node).some((next) => this.leads(next, at + 1));
    this.leading[at].set(node, leads);
    return leads;
  }

  /** Each end once for each node that its last link leaves from, so equal values of two nodes both count. */
  held(nodes: readonly number[]): Held[] {
    let held = nodes.map((node) => ({ owner: node, node }));
    this.moves.forEach((move, at) => {
      const { kind } = this.stages[at];
      held =
        kind === 'follow' || kind === 'back'
          ? endsOf(held).flatMap((owner) => move(owner).map((node) => ({ owner, node })))
          : held.filter(({ node }) => move(node).length > 0);
    });
    return held;
  }
}

export function endsOf(held: readonly Held[]): number[] {
  return [...new Set(held.map(({ node }) => node))];
}
