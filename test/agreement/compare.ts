// One plan, run in Clew and as SPARQL in Oxigraph.
import { lexicalForm, termKind } from '../../src/graph';
import { checkedEvidence } from '../../src/methods/evidence';
import { extended, type Found, type Plan, type Ran, type Source } from '../../src/plan';
import { DATE, magnitude, NUMBER } from '../../src/source/quantities';
import { BLANK, type OtherEngine, type Rows } from './other-engine';

const DIGITS = 9;
/** How many answers, cells or members of a plan have their evidence checked. */
const WITNESSED = 5;

export interface Compared {
  ran: Ran;
  sparql: string;
  /** What differs, if anything does. */
  fault?: string;
  /** Oxigraph was stopped, so nothing was compared. */
  isTooSlow?: boolean;
}

/** Oxigraph stores numbers and times by value, so their spelling does not count. */
function spelt(text: string): string {
  // The nudge keeps a value that ends in 5 from being rounded up on one side and down on the other.
  if (NUMBER.test(text)) return String(Number((Number(text) * (1 + 3e-12)).toPrecision(DIGITS)));
  return DATE.test(text) ? `date ${magnitude(text)}` : text;
}

const ourCell = (cell?: Found): string | null =>
  cell ? (termKind(cell.term) === 'blank' ? BLANK : spelt(lexicalForm(cell.term))) : null;

function ourRows({ answers, table }: Ran, sparql: string): Rows {
  const rows = (table?.rows ?? answers.map((answer) => [answer])).map((row) => row.map(ourCell));
  if (!sparql.includes('Blank nodes cannot be listed')) return rows;
  return table
    ? rows.map((row) => row.map((cell) => (cell === BLANK ? null : cell)))
    : rows.filter(([cell]) => cell !== BLANK);
}

/** The rows of the one that the other lacks, counting repeats. */
function surplus(rows: unknown[], others: unknown[]): string[] {
  const left = new Map<string, number>();
  for (const key of others.map((row) => JSON.stringify(row))) left.set(key, (left.get(key) ?? 0) + 1);
  return rows
    .map((row) => JSON.stringify(row))
    .filter((key) => {
      const count = left.get(key) ?? 0;
      left.set(key, count - 1);
      return count <= 0;
    });
}

export async function compared(
  source: Source,
  engine: Pick<OtherEngine, 'query'>,
  plan: Plan,
): Promise<Compared> {
  const ran = await source.run(plan);
  const sparql = await source.sparql(plan);
  const failed = (what: string): Compared => ({
    ran,
    sparql,
    fault: `${what}\n${JSON.stringify(plan)}\n${sparql}`,
  });
  const asking = engine.query(sparql).catch(String);
  const shown = (ran.table?.rows.flat() ?? ran.answers)
    .filter((each) => each !== undefined)
    .slice(0, WITNESSED);
  const evidence = await checkedEvidence(plan, shown, source, undefined, WITNESSED).catch(String);
  const rows = await asking;
  if (!Array.isArray(evidence)) return failed(evidence ?? 'The evidence fails its check.');
  if (typeof rows === 'string') return failed(rows);
  if (!rows) return { ran, sparql, isTooSlow: true };
  const theirs = rows.map((row) => row.map((cell) => cell && spelt(cell)));
  const ours = ourRows(ran, sparql);
  const only = [surplus(ours, theirs), surplus(theirs, ours)].map((rows) => rows.slice(0, 10).join(' '));
  if (only.some(Boolean)) return failed(`Only in Clew: ${only[0]}\nOnly in Oxigraph: ${only[1]}`);

  // Ties may come in any order, so the first rows need only be among the top.
  if (plan.kind === 'rank' && sparql.includes('\nORDER BY')) {
    const { from, by, order } = plan;
    for (const top of [1, 2, 3]) {
      const best = ourRows(await source.run(extended(from, { kind: 'rank', by, order, top })), sparql);
      if (surplus(theirs.slice(0, Math.min(top, best.length)), best).length > 0)
        return failed(`The first ${top} are out of order.`);
    }
  }
  return { ran, sparql };
}
