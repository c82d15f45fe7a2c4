// Whether a witness's conditions show that a filter kept a node.
import { toTerm, type Value } from '../ontology';
import {
  extended,
  lastFollow,
  sidesOf,
  stagesOf,
  startOf,
  type Branch,
  type Measure,
  type PathStep,
  type Plan,
  type Stage,
  type Witness,
} from '../plan';

/** Tells the terms that may stand at some point of a path. */
export type Place = (term: string) => boolean;

export function showsFilter(stage: Stage, witness: Witness, isHere: Place): boolean {
  const { conditions, findings, searched } = witness;
  const showsBranch = (path: Branch): boolean =>
    walked(stagesOf(path.reduce<Plan>(extended, stage.from), stage.from), witness, isHere) !== undefined;
  const showsValue = (measure: Measure): boolean =>
    'path' in measure && !measure.aggregate
      ? showsBranch(measure.path)
      : 'of' in measure || findings.length > 0;

  if ('isNegated' in stage && stage.isNegated) return searched.length > 0;
  if (stage.kind === 'keep') {
    const isShown = conditions.some(
      ({ subject, relation, object }) =>
        isHere(subject.term) &&
        relation.term === (stage.relation ?? relation.term) &&
        isAmong(object.term, stage.terms),
    );
    return isShown || (!stage.relation && someIsAt(stage.terms, isHere));
  }
  if (stage.kind === 'join') {
    const ends = walked(stagesOf(stage.with), witness, placeOf(stage.with));
    return ends !== undefined && (ends.length === 0 || ends.some(isHere));
  }
  if (stage.kind === 'having') return showsBranch(stage.path);
  if (stage.kind === 'used')
    return conditions.some(({ relation, object }) => isHere(relation.term) || isHere(object.term));
  if (stage.kind === 'either')
    return stage.filters.some((each) => showsFilter(extended(stage.from, each), witness, isHere));
  if (stage.kind === 'compare') return sidesOf(stage).every(showsValue);
  return stage.kind !== 'rank' || stage.top === undefined || showsValue(stage.by);
}

/** Where the conditions lead by these moves, or undefined if they break off. Empty if no move is a link. */
function walked(stages: readonly Stage[], witness: Witness, origin: Place): string[] | undefined {
  let ends: string[] = [];
  let isHere = origin;
  for (const stage of stages) {
    if (!isWalked(stage)) {
      if (!showsFilter(stage, witness, isHere)) return undefined;
      continue;
    }
    const links = witness.conditions.filter((link) => isStepOf(stage, link) && isHere(endsOf(link)[0]));
    const reached = (ends = links.map((link) => endsOf(link)[1]));
    if (reached.length === 0) return undefined;
    isHere = (term) => reached.includes(term);
  }
  return ends;
}

export function isWalked({ kind }: { kind: Plan['kind'] }): boolean {
  return kind === 'follow' || kind === 'back' || kind === 'describe';
}

/** A description may take any link. */
export function isStepOf(stage: Stage, { relation, direction }: PathStep): boolean {
  if (stage.kind === 'describe') return true;
  const follow = lastFollow(stage);
  return relation.term === follow?.relation && (direction === follow.direction) === (stage.kind === 'follow');
}

/** The terms along a path, or undefined if it has a gap. */
export function nodesOf(path: readonly PathStep[]): string[] | undefined {
  const ends = path.map(endsOf);
  if (ends.some(([from], at) => at > 0 && from !== ends[at - 1][1])) return undefined;
  return ends.flatMap((pair, at) => (at === 0 ? pair : pair[1]));
}

function endsOf({ subject, object, direction }: PathStep): [from: string, to: string] {
  return direction === 'forward' ? [subject.term, object.term] : [object.term, subject.term];
}

/** Where a plan starts. */
export function placeOf(plan: Plan): Place {
  const { terms, everything } = startOf(plan);
  return (term) => everything === true || isAmong(term, terms);
}

export function isAmong(term: string, values: readonly Value[]): boolean {
  return values.some((value) => toTerm(value) === term);
}

export function someIsAt(values: readonly Value[], isHere: Place): boolean {
  return values.map(toTerm).some(isHere);
}
