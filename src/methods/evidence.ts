import { isBuiltIn, ORIGINS } from '../links';
import type { Evidence, Found, PathStep, Plan, Source, Witness } from '../plan';
import { showsPlan } from './bearing';

/** A witness for each answer or cell, or nothing at all if any fails the check. */
export async function checkedEvidence(
  plan: Plan,
  answers: readonly Found[],
  source: Source,
  signal?: AbortSignal,
  maxMembers = Infinity,
): Promise<Evidence[] | undefined> {
  const witnesses = await source.witness(plan, answers, signal, maxMembers);
  const evidence = answers.map((answer, at) => ({ answer, ...witnesses[at] }));
  const links = [...new Set(witnesses.flatMap(linksOf))];
  const isSound =
    evidence.every((each) => showsPlan(plan, each, maxMembers)) &&
    links.every(isBorneOut) &&
    (await source.holds(links.flatMap(({ triples }) => triples))).every(Boolean);
  return isSound ? evidence : undefined;
}

function linksOf({ path, conditions, members }: Witness): PathStep[] {
  return [...path, ...conditions, ...(members?.listed.flatMap(linksOf) ?? [])];
}

/** The link's triples must join its two ends, and name its relation unless a rule stands in for it. */
function isBorneOut({ subject, relation, object, rules, triples }: PathStep): boolean {
  const touches = (term: string): boolean =>
    triples.some((triple) => [triple.subject, triple.predicate, triple.object].includes(term));
  if (Object.values(ORIGINS).includes(relation.term)) return touches(subject.term);
  // A restriction is its own rule, by its one `owl:onProperty` triple.
  if (
    triples.length === 1 &&
    rules.length === 0 &&
    !isBuiltIn(relation.term) &&
    subject.term !== object.term
  ) {
    const [triple] = triples;
    return (
      triple.subject === subject.term && triple.predicate === relation.term && triple.object === object.term
    );
  }
  const neighbours = new Map<string, string[]>();
  for (const { subject: a, object: b } of triples) {
    neighbours.set(a, [...(neighbours.get(a) ?? []), b]).set(b, [...(neighbours.get(b) ?? []), a]);
  }
  const joined = new Set([subject.term]);
  for (const node of joined) for (const next of neighbours.get(node) ?? []) joined.add(next);
  return (
    neighbours.has(object.term) &&
    joined.has(object.term) &&
    (rules.length > 0 || isBuiltIn(relation.term) || touches(relation.term))
  );
}
