// What a run of random plans covered, so that it cannot pass by asking nothing.
import type { Plan } from '../../src/plan';
import type { Compared } from './compare';

const NEGATABLE = ['keep', 'join', 'having', 'used'];

export const KINDS = [
  ...['everything', 'follow', 'back', 'exclude', 'compare', 'either', 'rank', 'sort'],
  ...NEGATABLE.flatMap((kind) => [kind, `not ${kind}`]),
  ...['describe', 'show', 'ask', 'overlap', 'connect'],
  ...['over', 'under', 'at least', 'at most', 'exactly', 'other than', 'between'],
  ...['containing', 'starting with', 'ending with'],
  ...['count', 'sum', 'average', 'least', 'greatest'].map((aggregate) => `${aggregate} of a branch`),
  ...['sum', 'difference', 'product', 'ratio', 'measure of a term', 'average of the focus'],
  ...['filter in a branch', 'aggregate in a branch', 'arithmetic on arithmetic'],
];
/** Only some graphs have the dates for it. */
export const DAYS = 'days between dates';

function kindsIn(part: unknown, kinds = new Set<string>(), isInBranch = false): Set<string> {
  if (typeof part !== 'object' || part === null) return kinds;
  const each = part as Partial<Record<string, string>> & { left?: object; right?: object };
  const { kind, is, aggregate, compute } = each;
  for (const found of [
    kind === 'rank' && !each.top ? 'sort' : each.isNegated ? `not ${kind}` : kind,
    is,
    compute,
    aggregate && `${aggregate} of a branch`,
    each.everything && 'everything',
    each.of && 'measure of a term',
    each.average && 'average of the focus',
    isInBranch && kind === 'compare' && 'filter in a branch',
    isInBranch && aggregate && 'aggregate in a branch',
    [each.left, each.right].some((side) => side && 'compute' in side) && 'arithmetic on arithmetic',
  ])
    if (found) kinds.add(found);
  for (const [key, child] of Object.entries(part)) kindsIn(child, kinds, isInBranch || key === 'path');
  return kinds;
}

export class Tally {
  static readonly HEADER = '| graph | plans | with answers | partly listed | Oxigraph stopped | differing |';

  plans = 0;
  /** Those with an answer other than no or 0. */
  filled = 0;
  /** Those with some part that is listed and not asked. */
  listed = 0;
  stopped = 0;
  readonly faults: string[] = [];
  /** How many plans of each kind were filled and not listed. `connect` is always listed. */
  readonly proofs = new Map([...KINDS, DAYS].map((kind) => [kind, 0]));

  add(plan: Plan, { ran, sparql, fault, isTooSlow = false }: Compared): void {
    const isFilled = ran.answers.some(({ label }) => label !== 'no' && label !== '0');
    const isListed = /^ *# SPARQL cannot express/m.test(sparql);
    this.plans++;
    this.filled += Number(isFilled);
    this.listed += Number(isListed);
    this.stopped += Number(isTooSlow);
    if (fault) this.faults.push(fault);
    if (!isFilled || isTooSlow || (isListed && plan.kind !== 'connect')) return;
    const kinds = kindsIn(plan, new Set(sparql.includes('subtract dates') ? [DAYS] : []));
    for (const [kind, count] of this.proofs) if (kinds.has(kind)) this.proofs.set(kind, count + 1);
  }

  row(name: string): string {
    return `| ${[name, this.plans, this.filled, this.listed, this.stopped, this.faults.length].join(' | ')} |`;
  }

  /** Why the run proves too little, if it does. */
  gaps(eachAtLeast: number, kinds = KINDS): string[] {
    return [
      ...[...this.proofs]
        .filter(([kind, count]) => kinds.includes(kind) && count < eachAtLeast)
        .map(([kind, count]) => `only ${count} of "${kind}"`),
      ...(this.filled < 0.6 * this.plans ? [`only ${this.filled} of ${this.plans} plans have answers`] : []),
      ...(this.stopped > 0.05 * this.plans
        ? [`Oxigraph was stopped on ${this.stopped} of ${this.plans} plans`]
        : []),
      ...(this.listed > 0.1 * this.plans
        ? [`${this.listed} of ${this.plans} plans fall back on a list`]
        : []),
    ];
  }
}
