import { isBuiltIn, ORIGINS } from '../links';
import { stagesOf, type Found, type PathStep, type Plan, type Source } from '../plan';
import type { Evidence } from './outcome';

/** A witness for each answer, or nothing at all if any fails the check. */
export async function checkedEvidence(
  plan: Plan,
  answers: readonly Found[],
  source: Source,
  signal?: AbortSignal,
): Promise<Evidence[] | undefined> {
  const witnesses = await source.witness(plan, answers, signal);
  const evidence = answers.map((answer, at) => ({ answer, ...witnesses[at] }));
  const steps = stagesOf(plan).filter(({ kind }) => kind === 'follow' || kind === 'describe');
  const followsPlan = (path: PathStep[]): boolean =>
    path.length === steps.length &&
    steps.every(
      (step, at) =>
        step.kind !== 'follow' ||
        (path[at].relation.term === step.relation && path[at].direction === step.direction),
    );

  const links = witnesses.flatMap(({ path, conditions }) => [...path, ...conditions]);
  const isSound =
    evidence.every(({ answer, path }) => followsPlan(path) && leadsTo(answer, path)) &&
    links.every(isBorneOut) &&
    (await source.holds(links.flatMap(({ triples }) => triples))).every(Boolean);
  return isSound ? evidence : undefined;
}

/** The link's triples must join its two ends, and name its relation unless a rule stands in for it. */
function isBorneOut({ subject, relation, object, rules, triples }: PathStep): boolean {
  const touches = (term: string): boolean =>
    triples.some((triple) => [triple.subject, triple.predicate, triple.object].includes(term));
  if (Object.values(ORIGINS).includes(relation.term)) return touches(subject.term);
  if (triples.length === 1 && rules.length === 0 && !isBuiltIn(relation.term)) {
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

function leadsTo(answer: Found, path: readonly PathStep[]): boolean {
  let node = answer.term;
  for (const { subject, object, direction } of [...path].reverse()) {
    const [from, to] = direction === 'forward' ? [subject, object] : [object, subject];
    if (to.term !== node) return false;
    node = from.term;
  }
  return true;
}
