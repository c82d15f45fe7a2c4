// Random plans of every kind of move and measure. Each move is drawn from what the graph has at the focus.
import type { Random } from '../../models/examples/random';
import { termKind, toValue, type Term, type Value } from '../../src/graph';
import { candidatesAt, ORIGINS, rdf, rdfs, sampleOf } from '../../src/links';
import {
  extended,
  stagesOf,
  type Branch,
  type Filter,
  type Follow,
  type Measure,
  type Operand,
  type Operation,
  type Plan,
} from '../../src/plan';
import type { FocusRunner } from '../../src/source/focus';
import { measuring } from '../../src/source/measures';
import { DATE, magnitude } from '../../src/source/quantities';

type Wanted = 'quantity' | 'date' | 'text' | 'node' | 'any';
type Choices<T> = [weight: number, make: () => Promise<T> | T][];

const ORDERS = ['over', 'under', 'at least', 'at most', 'exactly', 'other than'] as const;
const TEXT_TESTS = ['containing', 'starting with', 'ending with'] as const;
const INSTANCES: Follow = { kind: 'follow', relation: rdf('type'), direction: 'backward', depth: 'any' };
const NESTING = 2;
const MAX_MOVES = 14;
const LOOKED_AT = 6;

export class PlanSampler {
  private readonly links = new WeakMap<Plan, { follow: Follow; leadsTo: Wanted }[]>();

  constructor(
    private readonly runner: FocusRunner,
    private readonly random: Random,
  ) {}

  /** Oxigraph takes seconds to optimise a much larger plan's query. */
  async plan(): Promise<Plan> {
    const plan = await this.anyPlan();
    return JSON.stringify(plan).split('"kind":').length - 1 > MAX_MOVES ? this.plan() : plan;
  }

  private async anyPlan(): Promise<Plan> {
    const { random } = this;
    let plan = await this.start();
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

  private async one<T>(choices: Choices<T>): Promise<T> {
    return this.random.weighted(choices)();
  }

  private async several<T>(count: number, make: () => Promise<T>): Promise<T[]> {
    const made: T[] = [];
    while (made.length < count) made.push(await make());
    return made;
  }

  private async nodesAt(plan: Plan): Promise<number[]> {
    return [...(await this.runner.focusOf(plan)).reach.keys()];
  }

  private anyTerm(column: 'subject' | 'object', predicate?: Term): Term {
    const { graph } = this.runner.links;
    const rows = graph.withPredicate(predicate ?? '');
    const row = rows.length > 0 ? rows[this.random.below(rows.length)] : this.random.below(graph.size);
    const term = graph.terms.term(graph.triples[column][row]);
    return termKind(term) === 'iri' ? term : this.anyTerm('subject');
  }

  /** One or two of the focus's terms. */
  private async namesAt(plan: Plan): Promise<Value[]> {
    const { terms } = this.runner.links.graph;
    const nodes = this.random.sample(await this.runner.nodesAt(plan), this.random.pick([1, 1, 2]));
    const named = nodes
      .filter((node) => terms.kind(node) !== 'blank')
      .map((node) => toValue(terms.term(node)));
    return named.length > 0 ? named : [this.anyTerm('subject')];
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

  /** A link that some of the focus has, with values of the wanted sort if there is one. */
  private async follow(plan: Plan, wanted: Wanted = 'any'): Promise<Follow> {
    const { random, runner } = this;
    const { links } = runner;
    let found = this.links.get(plan);
    if (!found) {
      const nodes = sampleOf(await runner.nodesAt(plan), LOOKED_AT);
      found = candidatesAt(links, links.lookahead(), nodes).flatMap(({ step, from }) => {
        const [end] = links.sampler.from(from, links.route(step)).keys();
        if (end === undefined) return [];
        const text = runner.textOf(end);
        const leadsTo =
          text === ''
            ? 'node'
            : Number.isNaN(magnitude(text))
              ? 'text'
              : DATE.test(text)
                ? 'date'
                : 'quantity';
        return { follow: { kind: 'follow', ...step }, leadsTo } as const;
      });
      this.links.set(plan, found);
    }
    const fitting = found.filter(
      ({ leadsTo }) => leadsTo === wanted || (leadsTo === 'date' && wanted === 'quantity'),
    );
    const { follow, leadsTo } = random.pick(fitting.length > 0 ? fitting : found) ?? {};
    if (!follow || random.chance(0.01))
      return { kind: 'follow', relation: 'http://example.org/unused', direction: 'forward' };
    if (leadsTo === 'text' && random.chance(0.15))
      return { ...follow, languages: random.sample(['', 'en', 'de'], 2) };
    if (leadsTo !== 'node') return follow;
    return {
      ...follow,
      ...random.weighted([
        [10, {}],
        [follow.relation === rdfs('subClassOf') ? 20 : 0.7, { depth: 'any' as const }],
        [1, { inherited: true as const }],
      ]),
    };
  }

  private async onward(plan: Plan): Promise<Plan> {
    return extended(plan, await this.follow(plan, 'node'));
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

  private async filter(plan: Plan, nesting: number): Promise<Filter> {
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

  private async comparison(plan: Plan, nesting: number): Promise<Filter> {
    const { random } = this;
    if (random.chance(0.18)) {
      const measure = { path: await this.branch(plan, nesting, 'text') };
      const text = [...(await this.valueOf(plan, measure))];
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
      const text = await this.valueOf(plan, measure);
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
  private async valueOf(plan: Plan, measure: Measure): Promise<string> {
    const at = await measuring(this.runner, plan, measure);
    const amounts = this.random.sample(await this.nodesAt(plan), LOOKED_AT).flatMap((node) => at([node]));
    return this.random.pick(amounts)?.text ?? 'a';
  }

  private async elsewhere(plan: Plan, measure: Measure): Promise<Measure> {
    return { of: await this.namesAt(plan), measure };
  }

  private async branch(plan: Plan, nesting: number, wanted: Wanted): Promise<Branch> {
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
    if (path.length > 0) await sometimesFilter(0.25);
    if (path.length > 0 && wanted === 'any' && random.chance(0.6)) return path;
    path.push(await this.follow(end(), wanted));
    await sometimesFilter(0.12);
    if (wanted === 'any' && random.chance(0.05)) path.push({ kind: 'back' });
    return path;
  }

  private async aggregate(plan: Plan, nesting: number): Promise<Measure> {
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

  private async measure(plan: Plan, nesting: number): Promise<Measure> {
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

/** Going back from a class's instances to the class is allowed, but says little. */
function canGoBack(plan: Plan): boolean {
  return stagesOf(plan).some((stage) => stage.kind === 'follow' && stage.relation !== INSTANCES.relation);
}
