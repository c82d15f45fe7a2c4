// Traces nodes of a focus back to the start, and the ends of a branch back to where it began.
import { isLink, lastFollow, type Branch, type Grounds, type Plan, type Stage, type Witness } from '../plan';
import { BranchRun, type Held } from './branches';
import { groundsOf } from './grounds';
import { originOf } from './order';
import type { Results } from './results';
import { Sentences } from './sentences';
import { Steps, turned } from './steps';
import { asGrounds, joined, NOTHING } from './witness-parts';

/** What is costly is made ready once for a plan, and then asked for each node. */
export class Tracer {
  readonly steps: Steps;
  readonly sentences: Sentences;

  constructor(
    readonly results: Results,
    readonly signal?: AbortSignal,
  ) {
    this.steps = new Steps(results);
    this.sentences = new Sentences(results, this.steps, signal);
  }

  /** From the start to a node of the focus. */
  async to(plan: Plan): Promise<(node: number) => Witness> {
    if (plan.kind === 'start') return () => NOTHING;
    const { runner } = this.results;
    const before = remembering(await this.to(plan.from));
    const focus = await runner.focusOf(plan, this.signal);
    if (plan.kind === 'back') {
      const follow = lastFollow(plan);
      const groupsOf = follow ? await runner.onward(follow, this.signal) : () => [];
      const { reach } = await runner.focusOf(plan.from, this.signal);
      const link = await this.link(plan);
      return (node) => {
        const [group] = groupsOf(node).filter((each) => reach.has(each));
        return joined(before(group), link(group, node));
      };
    }
    if (!focus.stepTo) {
      const grounds = await groundsOf(this, plan);
      return (node) => joined(before(node), grounds(node));
    }
    return (node) => {
      const [step, trail] = [focus.stepTo?.(node), focus.reach.get(node)];
      if (!step || trail === undefined) throw new Error('A node of the evidence is not at the focus.');
      return joined(before(originOf(trail)), { path: [this.steps.link(step, node, trail)] });
    };
  }

  /** From where a branch began to one of its ends. */
  async along(base: Plan, path: Branch): Promise<(end: Held) => Witness> {
    let trace: (end: Held) => Witness = () => NOTHING;
    for (const stage of (await BranchRun.of(this.results.runner, base, path, this.signal)).stages) {
      const before = trace;
      if (isLink(stage)) {
        const link = await this.link(stage);
        trace = ({ node, owner = { node } }) => joined(before(owner), link(owner.node, node));
      } else {
        const grounds = remembering(await groundsOf(this, stage));
        trace = (end) => joined(before(end), grounds(end.node));
      }
    }
    return trace;
  }

  /** Going back to a group's member also shows how that member was found. */
  private async link(stage: Stage): Promise<(from: number, to: number) => Partial<Witness>> {
    const follow = lastFollow(stage);
    if (!follow) return () => NOTHING;
    if (stage === follow) return (from, to) => ({ path: [this.steps.between(follow, from, to)] });
    const toMember = await this.to(follow.from);
    return (group, member) => ({
      ...asGrounds(toMember(member)),
      path: [turned(this.steps.between(follow, member, group))],
    });
  }
}

/** Many answers may come by one node. */
function remembering<Result extends Partial<Grounds>>(
  at: (node: number) => Result,
): (node: number) => Result {
  const known = new Map<number, Result>();
  return (node) => {
    const result = known.get(node) ?? at(node);
    known.set(node, result);
    return result;
  };
}
