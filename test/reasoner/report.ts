import type { Term } from '../../src/graph';
import type { Examined } from './examine';
import type { Fact, Sort } from './recall';
import { isUnsound, lacksEvidence, type Verdict } from './verdicts';

export type Groups = Map<string, Examined[]>;

const short = (term: Term): string =>
  term.replace(/(^|\^\^)\w+:\/\/.*[#/]/, '$1').replace(/^_:.*?(\d+)$/, '_:$1');

function table(head: string[], rows: (string | number)[][]): void {
  const lines = [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  console.log(`${lines.join('\n')}\n`);
}

function tally(items: string[]): string {
  const counts = new Map<string, number>();
  for (const item of items.sort()) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].map(([item, count]) => `${item} ${count}`).join(', ') || 'none';
}

export function printSoundness(groups: Groups): void {
  const columns: Record<string, (verdict: Verdict) => boolean> = {
    links: () => true,
    inferred: ({ claim }) => claim.link.rules.length > 0,
    'entailed by the whole': ({ byWhole }) => byWhole === true,
    'by their evidence alone': ({ byWhole, byEvidence }) => !byWhole && byEvidence === true,
    undecided: ({ byWhole, byEvidence }) => (byWhole ?? byEvidence) === undefined,
    unsound: isUnsound,
    'evidence checked': ({ byEvidence }) => byEvidence !== undefined,
    'evidence too weak': lacksEvidence,
  };
  table(
    ['set', ...Object.keys(columns), 'planted links caught'],
    [...groups].map(([name, all]) => {
      const [verdicts, planted] = [all.flatMap((each) => each.verdicts), all.flatMap((each) => each.planted)];
      const counts = Object.values(columns).map((holds) => verdicts.filter(holds).length);
      return [name, ...counts, `${planted.filter(isUnsound).length} of ${planted.length}`];
    }),
  );
  table(
    ['set', 'inconsistent', 'unsatisfiable classes', 'outside OWL 2 DL', 'links that claim no entailment'],
    [...groups].map(([name, all]) => [
      name,
      all.filter(({ isConsistent }) => !isConsistent).length,
      all.reduce((sum, { unsatisfiable }) => sum + unsatisfiable, 0),
      [...new Set(all.flatMap(({ violations }) => violations))].join(', ') || 'nothing',
      tally(all.flatMap(({ exemptions }) => exemptions)),
    ]),
  );
  const claims = [...groups.values()].flat().flatMap(({ verdicts }) => verdicts.map(({ claim }) => claim));
  console.log(`Links by kind: ${tally(claims.map(({ kind }) => kind))}.\n`);
  console.log(`Links by rule: ${tally(claims.flatMap(({ link }) => link.rules))}.\n`);
}

export function printRecall(groups: Groups): void {
  const cells = (all: Examined[], sort: Sort): (string | number)[] => {
    const [facts, ...missed] = (['facts', 'missedDown', 'missedUp'] as const).map((part) =>
      all.reduce((sum, { recall }) => sum + recall[sort][part].length, 0),
    );
    // Rounding down keeps 100% for no miss at all.
    const share = (misses: number): string => `${Math.floor((1000 * (facts - misses)) / facts) / 10}%`;
    return [facts, ...missed.map((misses) => (facts > 0 ? share(misses) : ''))];
  };
  table(
    ['set', 'subclass facts', 'found going down', 'going up', 'type facts', 'found going down', 'going up'],
    [...groups].map(([name, all]) => [name, ...cells(all, 'subclasses'), ...cells(all, 'instances')]),
  );
}

export function printCauses(name: string, causes: Map<string, Fact[]>): void {
  for (const [cause, facts] of causes)
    if (facts.length > 0)
      console.log(
        `${name}, missed going down: ${facts.length} by ${cause}, such as ${facts[0].map(short).join(' ')}`,
      );
}

/** Prints the smallest example of each sort of fault. Returns whether there was any. */
export function printFaults(all: Examined[]): boolean {
  const faults = all
    .flatMap(({ name, verdicts }) => verdicts.map((verdict) => ({ name, verdict, ...verdict.claim })))
    .filter(({ verdict }) => isUnsound(verdict) || lacksEvidence(verdict))
    .sort((a, b) => b.link.triples.length - a.link.triples.length);
  const smallest = new Map(
    faults.map((fault) => [
      [fault.kind, fault.link.quantifier?.split(' ')[0], isUnsound(fault.verdict)].join(),
      fault,
    ]),
  );
  for (const { name, verdict, link } of smallest.values()) {
    const shown = [link.subject, link.relation, link.quantifier ?? [], link.object]
      .flat()
      .map(short)
      .join(' ');
    console.error(
      `${name}: ${isUnsound(verdict) ? 'not entailed' : 'not entailed by its evidence'}: ${shown}`,
    );
    console.error(`  move: ${JSON.stringify(link.move)}\n  rules: ${link.rules.join(', ')}`);
    for (const { subject, predicate, object } of link.triples)
      console.error(`  ${[subject, predicate, object].map(short).join(' ')}`);
  }
  return faults.length > 0;
}
