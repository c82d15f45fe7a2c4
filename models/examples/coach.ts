// Lets a planner in training say where it goes wrong, so that time is spent there.
import { softmax, type Menu, type Scorer } from '../../src/decode';
import { areTelling } from '../../src/methods';
import type { Move, Plan, Source } from '../../src/plan';
import type { Fork } from './ways';

const MAX_MOVES = 12;

export class Coach {
  constructor(private readonly scorer: Scorer) {}

  /** How likely the planner finds each option. */
  async shares(menu: Menu<Move>): Promise<Map<Move, number>> {
    const [logits] = await this.scorer.score([menu]);
    const shares = softmax(menu.options.map(({ prior }, at) => logits[at] + prior));
    return new Map(menu.options.map((move, at) => [move, shares[at]]));
  }

  /** The planner's own way on from a fork, to where it finishes. Nothing, if it rejects the reading by itself. */
  async finish(from: Fork): Promise<{ forks: Fork[]; plan: Plan } | undefined> {
    const forks = [from];
    while (forks.length <= MAX_MOVES) {
      const fork = forks[forks.length - 1];
      const [[move]] = [...(await this.shares(await fork.menu()))].sort((a, b) => b[1] - a[1]);
      if (move.effect === 'reject') break;
      if (move.effect === 'finish') return { forks, plan: fork.after(move).state.plan as Plan };
      forks.push(fork.after(move));
    }
    return undefined;
  }
}

/** Whether two plans give the same answers, and some that say more than yes, no or zero. */
export async function agree(source: Partial<Pick<Source, 'run'>>, a: Plan, b: Plan): Promise<boolean> {
  const [ours, theirs] = await Promise.all(
    [a, b].map(async (plan) => ((await source.run?.(plan))?.answers ?? []).map(({ term }) => term).sort()),
  );
  return areTelling(ours) && ours.join() === theirs.join();
}
