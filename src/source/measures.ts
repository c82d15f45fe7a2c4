// The values of a measure at the nodes of a focus.
import type { Aggregate, Measure, Plan } from '../plan';
import { BranchRun, endsOf, type Held } from './branches';
import type { FocusRunner } from './focus';
import { amountOf, computed, magnitude, SIGNIFICANT_DIGITS, total } from './quantities';

/** A term of the graph, or a number that was worked out, with what it rests on. */
export interface Amount {
  text: string;
  node?: number;
  /** The ends of a branch: the value itself, or an aggregate's members. */
  held?: Held[];
  /** The two sides of a computation. */
  parts?: [Amount, Amount];
}

/** Of several nodes, an aggregate is taken over them all. */
export type Measuring = (nodes: readonly number[]) => Amount[];

export async function measuring(
  runner: FocusRunner,
  base: Plan,
  measure: Measure,
  signal?: AbortSignal,
): Promise<Measuring> {
  if ('path' in measure) {
    const run = await BranchRun.of(runner, base, measure.path, signal);
    const { aggregate } = measure;
    return (nodes) =>
      aggregate
        ? summedUp(runner, aggregate, run.held(nodes))
        : endsOf(run.held(nodes)).map((held) => amountAt(runner, held));
  }
  if ('compute' in measure) {
    const left = await measuring(runner, base, measure.left, signal);
    const right = await measuring(runner, base, measure.right, signal);
    return (nodes) => {
      const others = right(nodes);
      return left(nodes).flatMap((a) =>
        others.flatMap((b) => number(computed(measure.compute, a.text, b.text), { parts: [a, b] })),
      );
    };
  }
  const [focus, inner] =
    'of' in measure
      ? [{ kind: 'start' as const, terms: measure.of }, measure.measure]
      : [base, measure.average];
  const at = await measuring(runner, focus, inner, signal);
  const amounts = [...(await runner.focusOf(focus, signal)).reach.keys()].flatMap((node) => at([node]));
  const values = amounts.map(({ text }) => amountOf(text)).filter((value) => !Number.isNaN(value));
  const constant = 'of' in measure ? amounts : number(total(values) / values.length);
  return () => constant;
}

export function amountAt(runner: FocusRunner, held: Held): Amount {
  return { text: runner.textOf(held.node), node: held.node, held: [held] };
}

/** With nothing to sum up, only a count has a value. The least or greatest is the first of its members. */
function summedUp(runner: FocusRunner, aggregate: Aggregate, all: Held[]): Amount[] {
  if (aggregate === 'count') {
    const held = endsOf(all);
    return number(held.length, { held });
  }
  const isExtreme = aggregate === 'least' || aggregate === 'greatest';
  const members = all
    .map((each) => ({ each, value: (isExtreme ? magnitude : amountOf)(runner.textOf(each.node)) }))
    .filter(({ value }) => !Number.isNaN(value));
  if (members.length === 0) return [];
  if (isExtreme) members.sort((a, b) => (aggregate === 'least' ? a.value - b.value : b.value - a.value));
  const held = members.map(({ each }) => each);
  if (isExtreme) return [{ ...amountAt(runner, held[0]), held }];
  const sum = total(members.map(({ value }) => value));
  return number(aggregate === 'sum' ? sum : sum / members.length, { held });
}

/** Rounded, so that 0.1 + 0.2 is 0.3. */
function number(value: number, grounds?: Pick<Amount, 'held' | 'parts'>): Amount[] {
  if (!Number.isFinite(value)) return [];
  return [{ text: String(Number(value.toPrecision(SIGNIFICANT_DIGITS))), ...grounds }];
}
