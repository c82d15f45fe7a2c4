// Random plans of every kind of move and measure. Each move is drawn from what the graph has at the focus.
import type { Term } from '../../src/graph';
import { ORIGINS, rdf, rdfs } from '../../src/links';
import { extended, type Measure, type Operation, type Plan } from '../../src/plan';
import { canGoBack, FilterSampler } from './random-filters';
import { INSTANCES, TooLarge } from './random-links';

const NESTING = 2;
/** Oxigraph takes seconds to optimise a much larger plan's query. */
const MAX_MOVES = 14;

export class PlanSampler extends FilterSampler {
  async plan(): Promise<Plan> {
    try {
      const plan = await this.anyPlan();
      if (JSON.stringify(plan).split('"kind":').length - 1 <= MAX_MOVES) return plan;
    } catch (error) {
      if (!(error instanceof TooLarge)) throw error;
    }
    return this.plan();
  }

  private async anyPlan(): Promise<Plan> {
    const { random } = this;
    let plan = await this.start();
    await this.nodesAt(plan);
    if (plan.kind === 'start' && !plan.everything && random.chance(0.3))
      return extended(
        plan,
        await this.one<Operation>([
          [1, () => ({ kind: 'describe' })],
          [2, async () => ({ kind: 'overlap', terms: await this.namesAt(await this.onward(plan)) })],
          [
            1,
            async () => ({
              kind: 'connect',
              terms: await this.namesAt(await this.onward(await this.onward(plan))),
            }),
          ],
        ]),
      );
    for (let moves = 1 + random.below(3); moves > 0; moves--) {
      // An empty focus is kept now and then, since its count and its table must agree too.
      let next = extended(plan, await this.move(plan));
      if ((await this.nodesAt(next)).length === 0 && random.chance(0.8))
        next = extended(plan, await this.move(plan));
      plan = next;
      if ((await this.nodesAt(plan)).length === 0) break;
    }
    const focus = plan;
    return this.one<Plan>([
      [5, () => focus],
      [3, async () => extended(focus, { kind: 'show', columns: await this.columns(focus) })],
      [
        1.5,
        async () =>
          extended(focus, {
            kind: 'show',
            columns: await this.several(1 + random.below(3), () => this.aggregate(focus, 1)),
          }),
      ],
      [0.4, () => extended(focus, { kind: 'ask' })],
      [
        0.4,
        async () => extended(focus, { kind: 'ask', terms: await this.namesAt(await this.onward(focus)) }),
      ],
    ]);
  }

  private async start(): Promise<Plan> {
    const at = (...terms: Term[]): Plan => ({ kind: 'start', terms: [...new Set(terms)] });
    const subclass = rdfs('subClassOf');
    return this.one<Plan>([
      [6, () => extended(at(this.anyTerm('object', rdf('type'))), INSTANCES)],
      [0.5, () => extended(at(this.anyTerm('object', subclass)), { ...INSTANCES, relation: subclass })],
      [0.7, () => at(this.anyTerm('object', subclass), this.anyTerm('subject', subclass))],
      [1.5, () => at(this.anyTerm('subject'))],
      [1.5, () => at(this.anyTerm('subject'), this.anyTerm('subject'), this.anyTerm('object'))],
      [0.5, () => ({ kind: 'start', terms: [], everything: true })],
    ]);
  }

  private async move(plan: Plan): Promise<Operation> {
    const { random } = this;
    const isOrigin = (await this.nodesAt(plan)).some((node) => node < 0);
    return this.one<Operation>([
      [isOrigin ? 0 : 3, () => this.follow(plan, random.pick(['node', 'node', 'any']))],
      [0.06, () => ({ kind: 'follow', relation: random.pick(Object.values(ORIGINS)), direction: 'forward' })],
      [canGoBack(plan) ? 0.6 : 0, () => ({ kind: 'back' })],
      [5, () => (isOrigin ? this.comparison(plan, 0) : this.filter(plan, NESTING))],
      [
        2,
        async () => ({
          kind: 'rank',
          by: await this.measure(plan, NESTING),
          order: random.pick(['highest', 'lowest'] as const),
          top: random.pick([1, 1, 2, 3, undefined]),
        }),
      ],
    ]);
  }

  private async columns(plan: Plan): Promise<Measure[]> {
    const { random } = this;
    const stem = await this.branch(plan, 1, 'any');
    const sharing = async (): Promise<Measure> => {
      const rest = random.chance(0.25)
        ? []
        : await this.branch(stem.reduce<Plan>(extended, plan), 1, random.pick(['any', 'text', 'quantity']));
      return { path: [...stem, ...rest] };
    };
    const isShared = random.chance(0.3);
    const columns = await this.several(isShared ? 2 : 1 + random.below(2), () =>
      this.one<Measure>([
        [isShared ? 30 : 0, sharing],
        [2, async () => ({ path: await this.branch(plan, 1, random.pick(['any', 'text'])) })],
        [4, () => this.measure(plan, NESTING)],
        [0.3, async () => ({ average: await this.measure(plan, 0) })],
        [0.3, async () => this.elsewhere(plan, await this.measure(plan, 0))],
      ]),
    );
    return random.chance(0.6) ? [{ path: [] }, ...columns] : columns;
  }
}
