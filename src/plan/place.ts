// Where a plan stands, and the moves that it has there both inside and outside a branch.
import type { Value } from '../ontology';
import type { Mention } from '../terms';
import type { Asked, Move, State } from './move';
import { movesOf } from './offered';
import { comparisons, existenceTests, OR } from './operators';
import { isFilter, isLink, stagesOf, type Plan, type Stage } from './plan';
import type { Offer } from './source';

export const MAX_STEPS = 4;
const MAX_BRANCH_STEPS = 3;
const MAX_NESTING = 2;
/** Past this many moves, nothing new is begun. */
const MAX_MOVES = 28;

/** Where a plan stands, and what is left to use. */
export interface Place {
  state: State;
  plan: Plan;
  asked: Asked;
  /** Those of the innermost branch, or of the plan if none is open. */
  stages: Stage[];
  /** The move that led to the focus. */
  arrival: Move;
  links: Move[];
  conditions: Move[];
  /** A step that was chosen for some of its ends cannot end with the others among them. */
  owesKeep: boolean;
}

export function placeOf(state: State, plan: Plan, offers: readonly Offer[], asked: Asked): Place {
  const { taken, frames } = state;
  const branch = frames.findLast(({ opening }) => opening.as !== 'or');
  const step = stagesOf(plan).findLast(isLink);
  const isStep = ({ does }: Move): boolean =>
    does.kind === 'follow' && step?.kind === 'follow'
      ? does.relation === step.relation && does.direction === step.direction
      : does.kind === step?.kind;
  const arrival = taken.findLast(isStep) ?? taken[0];
  // A link that none of them has is no surprise where the question asks which lack it.
  const mayBeEmpty =
    taken.some(({ isEmpty }) => isEmpty) ||
    (branch?.opening.as === 'having' && branch.opening.isNegated === true);
  const moves = offers
    .filter(({ mention }) => !mention || asked.mentions.includes(mention))
    .flatMap((offer) => movesOf(offer, asked, mayBeEmpty));

  return {
    state,
    plan,
    asked,
    stages: stagesOf(plan, branch?.base),
    arrival,
    links: moves.filter(({ does }) => isLink(does)),
    conditions: moves.filter(({ does }) => !isLink(does)),
    owesKeep: moves.some(
      ({ does }) => does.kind === 'keep' && does.terms.some((term) => term === arrival.leadsPartlyTo),
    ),
  };
}

export function follows({ links, stages, arrival }: Place, isInBranch = false): Move[] {
  // A rule has no rules of its own.
  const isOfRule = ({ does }: Move): boolean =>
    does.kind === 'follow' && does.aspect === 'rule' && does.direction === 'forward';
  const taken = stages.filter(({ kind }) => kind === 'follow').length;
  if (taken >= (isInBranch ? MAX_BRANCH_STEPS : MAX_STEPS)) return [];
  return links.filter((step) =>
    step.does.kind === 'follow' ? !(isOfRule(step) && isOfRule(arrival)) : isInBranch && stages.length === 0,
  );
}

export function filters(place: Place): Move[] {
  const { plan, asked, conditions, state } = place;
  if (isLong(place)) return [];
  const depth = state.frames.filter(({ opening }) => opening.as !== 'or').length;
  const mayExclude = plan.kind === 'follow' && depth === 0;
  return [
    ...conditions.filter(({ does, isValue }) => !isValue && (does.kind !== 'exclude' || mayExclude)),
    ...(depth < MAX_NESTING ? [...comparisons(asked), ...existenceTests(asked)] : []),
  ];
}

export function alternatives(place: Place): Move[] {
  const { plan, asked } = place;
  return asked.cues.alternative && isFilter(plan) && plan.kind !== 'exclude' && !isLong(place) ? [OR] : [];
}

/** A flag that is stated to be false does not hold merely by being there. */
export const hasFalse = ({ plan, conditions }: Place): boolean =>
  plan.kind !== 'keep' &&
  conditions.some(({ isValue, does }) => isValue && does.kind === 'keep' && isFalse(does.terms[0]));
const isFalse = (value: Value): boolean =>
  typeof value !== 'string' &&
  (/^false$/i.test(value.text) || (value.text === '0' && /#boolean$/.test(value.datatype ?? '')));
export const isLong = ({ state }: Place): boolean => state.taken.length >= MAX_MOVES;
export const isValue = (className = ''): boolean => ['number', 'date', 'text'].includes(className);
export const isClass = (mention?: Mention): boolean => /^(Class$|kind of )/.test(mention?.className ?? '');
export const isSortOfProperty = (mention: Mention): boolean =>
  isClass(mention) && /property$/i.test(mention.name);
export const isProperty = (mention?: Mention): boolean => mention?.className === 'Property';
