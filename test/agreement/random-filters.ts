// Filters, measures and branches, which nest in one another.
import { sampleOf } from '../../src/links';
import {
  extended,
  stagesOf,
  TEXT_TESTS,
  type Branch,
  type Filter,
  type Follow,
  type Measure,
  type Operand,
  type Plan,
} from '../../src/plan';
import { measuring } from '../../src/source/measures';
import { DATE, magnitude } from '../../src/source/quantities';
import { INSTANCES, LinkSampler, LOOKED_AT, type Wanted } from './random-links';

const ORDERS = ['over', 'under', 'at least', 'at most', 'exactly', 'other than'] as const;

export class FilterSampler extends LinkSampler {
  protected async filter(plan: Plan, nesting: number): Promise<Filter> {
    const { random } = this;
    const sign = random.chance(0.35) ? { isNegated: true as const } : {};
    const classes = extended(plan, { ...INSTANCES, direction: 'forward' });
    const valued = async (): Promise<Filter> => {
      const link = extended(plan, await this.follow(plan)) as Plan & Follow;
      return { kind: 'keep', relation: link.relation, terms: await this.namesAt(link), ...sign };
    };
    const joining = async (): Promise<Filter> => {
      const link = await this.follow(plan, 'node');
      const start: Plan = { kind: 'start', terms: await this.namesAt(extended(plan, link)) };
      const chain = extended(start, {
        ...link,
        direction: link.direction === 'forward' ? 'backward' : 'forward',
      });
      return {
        kind: 'join',
        with:
          nesting > 0 && random.chance(0.3) ? extended(chain, await this.filter(chain, nesting - 1)) : chain,
        ...sign,
      };
    };
    return this.one<Filter>([
      [
        1,
        async () => ({
          kind: 'keep',
          terms: await this.namesAt(random.chance(0.8) ? classes : plan),
          ...sign,
        }),
      ],
      [0.7, valued],
      [0.4, () => ({ kind: 'exclude' })],
      [1, joining],
      [1.5, async () => ({ kind: 'having', path: await this.branch(plan, nesting, 'any'), ...sign })],
      [0.4, () => ({ kind: 'used', ...sign })],
      [5, () => this.comparison(plan, nesting)],
      [
        nesting > 0 ? 1 : 0,
        async () => ({
          kind: 'either',
          filters: await this.several(2, () => this.filter(plan, nesting - 1)),
        }),
      ],
    ]);
  }

  protected async comparison(plan: Plan, nesting: number): Promise<Filter> {
    const { random } = this;
    if (random.chance(0.18)) {
      const measure = { path: await this.branch(plan, nesting, 'text') };
      const text = [...(await this.someValue(plan, measure))];
      const is = random.pick(TEXT_TESTS);
      const length = 1 + random.below(12);
      const part = (
        is === 'ending with' ? text.slice(-length) : text.slice(Number(is === 'containing'), length + 1)
      ).join('');
      const to = random.chance(0.1)
        ? { path: await this.branch(plan, 0, 'text') }
        : { values: [random.chance(0.3) ? part.toUpperCase() : part] };
      return { kind: 'compare', measure, is, to };
    }
    const measure = await this.measure(plan, nesting);
    const value = async (): Promise<string> => {
      const text = await this.someValue(plan, measure);
      if (DATE.test(text)) return text.slice(0, random.pick([4, 4, 7, 10, 10, 16, 19]));
      // A question's numbers have few digits.
      return Number.isNaN(magnitude(text)) ? '1' : String(Number(magnitude(text).toPrecision(6)));
    };
    if (random.chance(0.12))
      return {
        kind: 'compare',
        measure,
        is: 'between',
        to: { values: (await this.several(2, value)).sort((a, b) => magnitude(a) - magnitude(b)) },
      };
    const to = await this.one<Operand>([
      [5, async () => ({ values: [await value()] })],
      [1, () => ({ average: measure })],
      [1, () => this.elsewhere(plan, measure)],
      [1, () => this.measure(plan, 0)],
    ]);
    return { kind: 'compare', measure, is: random.pick(ORDERS), to };
  }

  /** One that the measure has in the focus. */
  protected async someValue(plan: Plan, measure: Measure): Promise<string> {
    const at = await measuring(this.runner, plan, measure);
    const amounts = this.random.sample(await this.nodesAt(plan), LOOKED_AT).flatMap((node) => at([node]));
    return this.random.pick(amounts)?.text ?? 'a';
  }

  protected async elsewhere(plan: Plan, measure: Measure): Promise<Measure> {
    return { of: await this.namesAt(plan), measure };
  }

  protected async branch(plan: Plan, nesting: number, wanted: Wanted): Promise<Branch> {
    const { random } = this;
    const path: Branch = [];
    const end = (): Plan => path.reduce<Plan>(extended, plan);
    const sometimesFilter = async (chance: number): Promise<unknown> =>
      nesting > 0 && random.chance(chance) && path.push(await this.filter(end(), nesting - 1));
    const texts = sampleOf(await this.nodesAt(plan), LOOKED_AT).map((node) => this.runner.textOf(node));
    if (texts.some(Boolean) && random.chance(0.6)) return path;
    await sometimesFilter(0.06);
    if (canGoBack(plan) && random.chance(texts.some(Boolean) ? 0.9 : 0.4)) path.push({ kind: 'back' });
    else if (random.chance(0.3)) path.push(await this.follow(plan, 'node'));
    await this.nodesAt(end());
    if (path.length > 0) await sometimesFilter(0.25);
    if (path.length > 0 && wanted === 'any' && random.chance(0.6)) return path;
    path.push(await this.follow(end(), wanted));
    await this.nodesAt(end());
    await sometimesFilter(0.12);
    if (wanted === 'any' && random.chance(0.05)) path.push({ kind: 'back' });
    return path;
  }

  protected async aggregate(plan: Plan, nesting: number): Promise<Measure> {
    const aggregate = this.random.pick([
      'count',
      'count',
      'count',
      'sum',
      'sum',
      'average',
      'least',
      'greatest',
    ] as const);
    if (aggregate === 'count' && this.random.chance(0.1)) return { path: [], aggregate };
    return { path: await this.branch(plan, nesting, aggregate === 'count' ? 'any' : 'quantity'), aggregate };
  }

  protected async measure(plan: Plan, nesting: number): Promise<Measure> {
    const date = async (): Promise<Measure> => ({ path: await this.branch(plan, 0, 'date') });
    const computing = async (): Promise<Measure> => {
      const left = await this.measure(plan, nesting - 1);
      const right = await this.one<Measure>([
        [4, () => this.measure(plan, nesting - 1)],
        [1, () => this.elsewhere(plan, left)],
        [0.7, () => ({ average: left })],
      ]);
      return {
        compute: this.random.pick(['sum', 'difference', 'difference', 'product', 'ratio'] as const),
        left,
        right,
      };
    };
    return this.one<Measure>([
      [4, async () => ({ path: await this.branch(plan, nesting, 'quantity') })],
      [4, () => this.aggregate(plan, nesting)],
      [nesting * 0.8, computing],
      [nesting * 0.2, async () => ({ compute: 'difference', left: await date(), right: await date() })],
    ]);
  }
}

/** Going back from a class's instances to the class is allowed, but says little. */
export function canGoBack(plan: Plan): boolean {
  return stagesOf(plan).some((stage) => stage.kind === 'follow' && stage.relation !== INSTANCES.relation);
}
