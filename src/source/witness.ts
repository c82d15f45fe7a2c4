// A witness for each answer, by the plan's ending.
import { setImmediate } from 'node:timers/promises';
import { extended, isAggregate, Refusal, type Found, type Measure, type Plan, type Witness } from '../plan';
import { rootOfBranch, type Held } from './branches';
import { basisOf } from './grounds';
import { emptinessOf } from './lacks';
import type { Amount } from './measures';
import type { Ended, Results } from './results';
import { turned } from './steps';
import { Tracer } from './tracer';
import { verdictOn } from './verdicts';
import { joined, NOTHING } from './witness-parts';

const MAX_MEMBERS = 1_000_000;
const WITNESSES_BETWEEN_PAUSES = 1000;

export async function witnessesOf(
  results: Results,
  plan: Plan,
  answers: readonly Found[],
  maxMembers: number,
  signal?: AbortSignal,
): Promise<Witness[]> {
  const witnessOf = await witnessing(new Tracer(results, signal), plan, answers, maxMembers);
  const witnesses: Witness[] = [];
  for (const answer of answers) {
    if (witnesses.push(witnessOf(answer)) % WITNESSES_BETWEEN_PAUSES === 0)
      await setImmediate(undefined, { signal });
  }
  return witnesses;
}

async function witnessing(
  tracer: Tracer,
  plan: Plan,
  answers: readonly Found[],
  maxMembers: number,
): Promise<(answer: Found) => Witness> {
  const { results, signal } = tracer;
  if (plan.kind === 'show') return cells(tracer, plan, answers, maxMembers);
  if (plan.kind === 'connect') return connecting(tracer, plan);
  if (plan.kind === 'ask' || plan.kind === 'overlap') {
    const verdict = await verdictOn(tracer, plan);
    return () => verdict;
  }
  const { reach } = await results.runner.focusOf(plan, signal);
  const trace = await tracer.to(plan);
  return (answer) => trace(results.nodeOf(answer, reach));
}

async function connecting(
  { results, steps, signal }: Tracer,
  plan: Ended<'connect'>,
): Promise<(answer: Found) => Witness> {
  const connection = await results.connection(plan, signal);
  const hops = new Map((await results.connecting(plan, signal)).map(({ answer, hop }) => [answer.term, hop]));
  return ({ term }) => {
    const hop = hops.get(term);
    const path = (hop ? connection.through(hop) : []).map(({ edge, from }) => {
      const { step, trail } = connection.direct.stated(edge);
      const link = steps.link(step, edge.object, trail);
      return from === edge.subject ? link : turned(link);
    });
    return joined({ path });
  };
}

async function cells(
  tracer: Tracer,
  plan: Ended<'show'>,
  answers: readonly Found[],
  maxMembers: number,
): Promise<(answer: Found) => Witness> {
  const rows = await tracer.results.rows(plan, tracer.signal);
  const placed = ({ term, cell }: Found): { column: number; amount: Amount; node?: number } => {
    const amount = cell && rows.at(cell.row)?.cells[cell.column];
    if (!amount) throw new Error(`${term} is not a cell of this table.`);
    return { column: cell.column, amount, node: rows[cell.row].node };
  };
  const members = answers.map(placed).reduce((sum, { column, amount: { held = [] } }) => {
    return sum + (isAggregate(plan.columns[column]) ? Math.min(held.length, maxMembers) : 0);
  }, 0);
  if (members > MAX_MEMBERS)
    throw new Refusal(
      `The evidence would list more than ${MAX_MEMBERS.toLocaleString('en')} members. Without --json, only some are listed.`,
    );
  const columns = await Promise.all(plan.columns.map((each) => column(tracer, plan.from, each, maxMembers)));
  return (answer) => {
    const { column, amount, node } = placed(answer);
    return columns[column](amount, node);
  };
}

/** With no node, the cell is of the whole focus. */
async function column(
  tracer: Tracer,
  base: Plan,
  measure: Measure,
  maxMembers: number,
): Promise<(amount: Amount, node?: number) => Witness> {
  const toNode = await tracer.to(base);
  const toRow = (node?: number): Witness => (node === undefined ? NOTHING : toNode(node));
  if (!('path' in measure)) {
    const basis = await basisOf(tracer, base, measure);
    return (amount, node) => (node === undefined ? NOTHING : joined(toNode(node), basis(amount, node)));
  }
  const along = await tracer.along(base, measure.path);
  if (!measure.aggregate) return ({ held = [] }, node) => joined(toRow(node), ...held.map(along));

  const claim = await tracer.sentences.leading(base, measure.path);
  const all = await tracer.results.runner.nodesAt(base, tracer.signal);
  const emptiness = await emptinessOf(tracer, measure.path.reduce<Plan>(extended, rootOfBranch(base)));
  return ({ held = [] }, node) => {
    const listed = held.slice(0, maxMembers).map((end) => ({
      ...joined(node === undefined ? toNode(rootOf(end)) : NOTHING, along(end)),
      answer: tracer.results.found(end.node),
    }));
    const lacking = (): string =>
      node === undefined && emptiness
        ? emptiness.reason
        : tracer.sentences.unsaid(node === undefined ? all : [node], claim);
    const searched = held.length === 0 ? [lacking()] : [];
    return { ...joined(toRow(node), { searched }), members: { total: held.length, listed } };
  };
}

function rootOf({ node, owner }: Held): number {
  return owner ? rootOf(owner) : node;
}
