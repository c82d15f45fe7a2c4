// The values of a measure at the nodes of a focus.
import type { Aggregate, Measure, Plan } from '../plan';
import { BranchRun, endsOf, type Held } from './branches';
import type { FocusRunner } from './focus';
import { amountOf, computed, magnitude } from './quantities';

/** A term of the graph, or a number that was worked out. */
export interface Amount {
  text: string;
  node?: number;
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
    const amountAt = (node: number): Amount => ({ text: runner.textOf(node), node });
    return (nodes) =>
      aggregate ? summedUp(aggregate, run.held(nodes), amountAt) : endsOf(run.held(nodes)).map(amountAt);
  }
  if ('compute' in measure) {
    const left = await measuring(runner, base, measure.left, signal);
    const right = await measuring(runner, base, measure.right, signal);
    return (nodes) =>
      left(nodes).flatMap((a) =>
        right(nodes).flatMap((b) => number(computed(measure.compute, a.text, b.text))),
      );
  }
  const [focus, inner] =
    'of' in measure
      ? [{ kind: 'start' as const, terms: measure.of }, measure.measure]
      : [base, measure.average];
  const at = await measuring(runner, focus, inner, signal);
  const amounts = (await runner.nodesAt(focus, signal)).flatMap((node) => at([node]));
  const constant = 'of' in measure ? amounts : mean(numbersAmong(amounts));
  return () => constant;
}

/** With nothing to sum up, only a count has a value. */
function summedUp(aggregate: Aggregate, held: Held[], amountAt: (node: number) => Amount): Amount[] {
  if (aggregate === 'count') return number(endsOf(held).length);
  const amounts = held.map(({ node }) => amountAt(node));
  if (aggregate === 'average') return mean(numbersAmong(amounts));
  if (aggregate === 'sum')
    return numbersAmong(amounts).length > 0 ? number(total(numbersAmong(amounts))) : [];
  const sign = aggregate === 'greatest' ? 1 : -1;
  let best: Amount | undefined;
  for (const amount of amounts)
    if (sign * magnitude(amount.text) > (best ? sign * magnitude(best.text) : -Infinity)) best = amount;
  return best ? [best] : [];
}

function numbersAmong(amounts: readonly Amount[]): number[] {
  return amounts.map(({ text }) => amountOf(text)).filter((value) => !Number.isNaN(value));
}

function total(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}

function mean(values: readonly number[]): Amount[] {
  return number(total(values) / values.length);
}

const SIGNIFICANT_DIGITS = 15;

/** Rounded, so that 0.1 + 0.2 is 0.3. */
function number(value: number): Amount[] {
  return Number.isFinite(value) ? [{ text: String(Number(value.toPrecision(SIGNIFICANT_DIGITS))) }] : [];
}
