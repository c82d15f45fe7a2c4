import { derive, type Found, type PathStep, type Plan, type Source } from '../plan';
import type { Evidence } from './outcome';

/** A path for each answer, or nothing at all if any path fails the check. */
export async function checkedEvidence(
  plan: Plan,
  answers: readonly Found[],
  source: Source,
  signal?: AbortSignal,
): Promise<Evidence[] | undefined> {
  const paths = await source.witness(plan, answers, signal);
  const evidence = answers.map((answer, at) => ({ answer, path: paths[at] }));
  const steps = derive(plan).filter((move) => move.kind === 'follow');
  const followsPlan = (path: PathStep[]): boolean =>
    path.length === steps.length &&
    path.every(
      (step, at) =>
        step.relation.term === steps[at].relation &&
        step.direction === steps[at].direction &&
        isStatedBy(step),
    );

  const isSound =
    evidence.every(({ answer, path }) => followsPlan(path) && leadsTo(answer, path)) &&
    (await source.holds(paths.flat().flatMap(({ triples }) => triples))).every(Boolean);
  return isSound ? evidence : undefined;
}

function isStatedBy({ subject, relation, object, triples }: PathStep): boolean {
  return triples.some(
    (triple) =>
      triple.subject === subject.term && triple.predicate === relation.term && triple.object === object.term,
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
