// The one place that knows what may come next.
import type { Value } from '../ontology';
import type { Mention, Sense } from '../terms';
import type { Frame } from './build';
import { firstWords, move, unusedOf, withClass, type Asked, type Move, type State } from './move';
import { movesOf } from './offered';
import {
  ARITHMETIC,
  AVERAGE,
  CLOSINGS,
  COLUMNS,
  comparisons,
  COUNT_THEM,
  DONE,
  existenceTests,
  naming,
  OR,
  ranks,
  SHOW_IT,
} from './operators';
import { isAggregate, isFilter, isTextTest, stagesOf, type Measure, type Plan, type Stage } from './plan';
import type { Offer } from './source';

export const MAX_STEPS = 4;
const MAX_BRANCH_STEPS = 3;
const MAX_NESTING = 2;
const MAX_COLUMNS = 6;
/** Past this many moves, nothing new is begun. */
const MAX_MOVES = 28;

/** Log-odds against stopping at records with no name, since a question nearly always wants one of their fields. */
const RECORD_PRIOR = -2;
/** And against ending at the names of things, where the things themselves are asked for. */
const NAME_PRIOR = -4;
/** And against a start that no word of the question spells. */
const UNSAID_PRIOR = -0.5;

const STOP = move({ kind: 'stop' }, 'stop', { effect: 'finish' });
const NONE = move({ kind: 'none' }, 'none of these', { effect: 'reject' });
const DESCRIBE = move({ kind: 'describe' }, 'describe it', { effect: 'finish' });
const ANY = move({ kind: 'ask' }, 'whether there is any', { effect: 'finish' });
const EVERYTHING = move({ kind: 'start', terms: [], everything: true }, 'at every term', {
  prior: UNSAID_PRIOR,
});
const [COUNTING] = CLOSINGS;

/** The moves at the root. A question may mean one of `classes` in other words. */
export function startMoves(mentions: readonly Mention[], classes: readonly Sense[]): Move[] {
  const unsaid = classes
    .filter(({ terms }) => !mentions.some((mention) => !mention.isGuess && mention.terms.includes(terms[0])))
    .map((sense): Mention => ({ ...sense, span: { start: 0, end: 0 }, text: '', prior: UNSAID_PRIOR }));
  const starts = [...mentions, ...unsaid].map((mention) =>
    move(
      { kind: 'start', terms: mention.terms },
      withClass(`at ${firstWords(mention.name, 14)}`, mention.className),
      {
        mention,
        prior: mention.prior,
        isGeneral: !mention.text,
      },
    ),
  );
  return [NONE, ...starts, { ...EVERYTHING, does: { ...EVERYTHING.does } }];
}

/** Where a plan stands, and what is left to use. */
interface Place {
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

/** The moves after the start, given what the source offers at the focus. A menu of one move needs no scorer. */
export function laterMoves(state: State, plan: Plan, offers: readonly Offer[], question: Asked): Move[] {
  const place = placeOf(state, plan, offers, unusedOf(question, state));
  const frame = state.frames.at(-1);
  if (frame?.opening.as === 'or')
    return [NONE, ...filters(place).filter(({ does }) => does.kind !== 'exclude')];
  if (frame) return inBranch(place, frame);
  if (plan.kind === 'show') return [NONE, ...afterColumns(plan.columns)];
  return [NONE, ...(plan.kind === 'start' && !plan.everything ? atStart(place) : onward(place))];
}

function placeOf(state: State, plan: Plan, offers: readonly Offer[], asked: Asked): Place {
  const { taken, frames } = state;
  const branch = frames.findLast(({ opening }) => opening.as !== 'or');
  const step = stagesOf(plan).findLast(({ kind }) => kind === 'follow' || kind === 'back');
  const isStep = ({ does }: Move): boolean =>
    does.kind === 'follow' && step?.kind === 'follow'
      ? does.relation === step.relation && does.direction === step.direction
      : does.kind === step?.kind;
  const arrival = taken.findLast(isStep) ?? taken[0];
  const isEmpty = taken.some((each) => each.isEmpty);
  const moves = offers
    .filter(({ mention }) => !mention || asked.mentions.includes(mention))
    .flatMap((offer) => movesOf(offer, asked, isEmpty));
  const isLink = ({ does }: Move): boolean => does.kind === 'follow' || does.kind === 'back';
  return {
    state,
    plan,
    asked,
    stages: stagesOf(plan, branch?.base),
    arrival,
    links: moves.filter(isLink),
    conditions: moves.filter((each) => !isLink(each)),
    owesKeep: moves.some(
      ({ does }) => does.kind === 'keep' && does.terms.some((term) => term === arrival.leadsPartlyTo),
    ),
  };
}

/** A start alone has no path to show, so it is no answer. */
function atStart(place: Place): Move[] {
  const { plan, asked, arrival, conditions, state } = place;
  const isSeveral = state.taken.length > 1;
  const start = arrival.mention;
  if (isValue(start?.className) && !isSeveral)
    return [DESCRIBE, ...follows(place), ...naming(asked.cues.alternative ? alike(place) : [], 'also')];
  if (!start?.text) return follows(place);
  const others = asked.mentions.filter(
    (other) => isProperty(other) === isProperty(start) || isClass(start) || isSortOfProperty(other),
  );
  const asking = [
    ...naming(others, 'ask'),
    ...naming(isClass(start) ? others.filter(isClass) : [], 'overlap'),
    ...comparisons(asked),
  ];
  return [
    ...follows(place),
    ...naming(
      asked.cues.alternative && plan.kind === 'start' && state.taken.length < 4 ? alike(place) : [],
      'also',
    ),
    ...COLUMNS.slice(0, isSeveral ? undefined : 1),
    ...(isSeveral ? [SHOW_IT, ...ranks(asked)] : [DESCRIBE, ...conditions, ...naming(others, 'connect')]),
    ...(asked.cues.yesOrNo && !isSeveral ? asking : []),
  ];
}

/** At a node the order is: exclude, keep and compare, rank, and then follow or end. */
function onward(place: Place): Move[] {
  const { plan, asked, stages, arrival, owesKeep, state } = place;
  // A filter on a single name either picks the term by that name, or is a question of yes or no.
  if (state.taken[0].mention && stages.length > 0 && stages.every(isFilter))
    return plan.kind === 'keep' ? [STOP] : [ANY];
  const isRanked = plan.kind === 'rank';
  const stop = { ...STOP, prior: arrival.leadsToRecords ? RECORD_PRIOR : 0 };
  const endings = [
    ...(plan.kind === 'start' ? [] : [stop, DESCRIBE]),
    COUNT_THEM,
    SHOW_IT,
    ...COLUMNS,
    ...(asked.cues.yesOrNo
      ? [
          ...(hasFalse(place) ? [] : [ANY]),
          ...naming(
            asked.mentions.filter((each) => !isProperty(each) || arrival.leadsTo === 'Property'),
            'ask',
          ),
        ]
      : []),
  ];
  return [
    ...(owesKeep ? endings.filter(({ does }) => does.kind === 'ask' && does.terms) : endings),
    ...follows(place).map((step) =>
      step.isNaming && !asked.cues.naming && asked.languages.length === 0
        ? { ...step, prior: step.prior + NAME_PRIOR }
        : step,
    ),
    ...(isRanked ? [] : [...filters(place), ...alternatives(place), ...(isLong(place) ? [] : ranks(asked))]),
  ];
}

function afterColumns(columns: readonly Measure[]): Move[] {
  const isItself = (column: Measure): boolean => 'path' in column && column.path.length === 0;
  const isCounted = columns.some((column) => isItself(column) && isAggregate(column));
  // One plain column is a follow.
  const isWhole = columns.length > 1 || columns.some((column) => !('path' in column) || isAggregate(column));
  const more = [
    ...COLUMNS.slice(Number(isCounted)),
    ...(columns.some(isItself) ? [] : [SHOW_IT, ...(columns.every(isAggregate) ? [COUNT_THEM] : [])]),
  ];
  return [...(isWhole ? [STOP] : []), ...(columns.length < MAX_COLUMNS ? more : [])];
}

function inBranch(place: Place, frame: Frame): Move[] {
  const { asked, stages, arrival, conditions, owesKeep } = place;
  const { opening, operator, left, compared } = frame;
  const isOfText = opening.as === 'compare' && isTextTest(opening.is);
  const steps =
    opening.as === 'having' && asked.languages.length === 0
      ? inAnyLanguage(follows(place, true))
      : follows(place, true);
  if (stages.length === 0) {
    if (left ?? compared)
      return [
        NONE,
        ...steps,
        ...naming(
          asked.mentions.filter((each) => !isProperty(each)),
          'same',
        ),
        ...(operator ? [] : [AVERAGE]),
      ];
    const mayCompute =
      !operator && !isOfText && opening.as !== 'having' && !(opening.as === 'column' && opening.aggregate);
    return [NONE, ...steps, ...(mayCompute ? ARITHMETIC : [])];
  }
  const isAtValue = isValue(arrival.leadsTo);
  const further = isAtValue ? [] : [...steps, ...filters(place), ...alternatives(place)];
  if (opening.as === 'having') {
    const values = place.plan.kind === 'follow' ? conditions.filter((each) => each.isValue) : [];
    return [NONE, ...(owesKeep || hasFalse(place) ? [] : [DONE]), ...values, ...further];
  }
  const isNumeric = arrival.leadsTo === 'number' || arrival.leadsTo === 'date';
  if (isOfText) return isAtValue ? [DONE] : [NONE, ...further];
  if (opening.as === 'column' && !operator) {
    const mayEnd = !owesKeep && (opening.aggregate ?? 'count') === 'count';
    return isAtValue ? [DONE] : [NONE, ...(mayEnd ? [DONE] : []), ...further];
  }
  if (isNumeric) return stages.length === 1 ? [DONE] : [NONE, DONE, ...CLOSINGS];
  return [NONE, ...(isAtValue ? [DONE] : []), ...(owesKeep ? [] : [COUNTING]), ...further];
}

function follows({ links, stages, arrival }: Place, isInBranch = false): Move[] {
  // A rule has no rules of its own.
  const isOfRule = ({ does }: Move): boolean =>
    does.kind === 'follow' && does.aspect === 'rule' && does.direction === 'forward';
  const taken = stages.filter(({ kind }) => kind === 'follow').length;
  if (taken >= (isInBranch ? MAX_BRANCH_STEPS : MAX_STEPS)) return [];
  return links.filter((step) =>
    step.does.kind === 'follow' ? !(isOfRule(step) && isOfRule(arrival)) : isInBranch && stages.length === 0,
  );
}

function filters(place: Place): Move[] {
  const { plan, asked, conditions, state } = place;
  if (isLong(place)) return [];
  const depth = state.frames.filter(({ opening }) => opening.as !== 'or').length;
  const mayExclude = plan.kind === 'follow' && depth === 0;
  return [
    ...conditions.filter(({ does, isValue }) => !isValue && (does.kind !== 'exclude' || mayExclude)),
    ...(depth < MAX_NESTING ? [...comparisons(asked), ...existenceTests(asked)] : []),
  ];
}

function alternatives(place: Place): Move[] {
  const { plan, asked } = place;
  return asked.cues.alternative && isFilter(plan) && plan.kind !== 'exclude' && !isLong(place) ? [OR] : [];
}

/** A class that has a label only in French does not lack one. */
function inAnyLanguage(steps: Move[]): Move[] {
  return steps
    .filter(({ manner }) => manner !== 'in every language')
    .map((step) =>
      step.does.kind === 'follow' ? { ...step, does: { ...step.does, languages: undefined } } : step,
    );
}

function alike({ asked, arrival: { mention: start } }: Place): Mention[] {
  const sortOf = (mention?: Mention): string =>
    [isClass(mention), isProperty(mention), isValue(mention?.className)].join();
  return asked.mentions.filter((other) => sortOf(other) === sortOf(start));
}

/** A flag that is stated to be false does not hold merely by being there. */
const hasFalse = ({ plan, conditions }: Place): boolean =>
  plan.kind !== 'keep' &&
  conditions.some(({ isValue, does }) => isValue && does.kind === 'keep' && isFalse(does.terms[0]));
const isFalse = (value: Value): boolean =>
  typeof value !== 'string' &&
  (/^false$/i.test(value.text) || (value.text === '0' && /#boolean$/.test(value.datatype ?? '')));
const isLong = ({ state }: Place): boolean => state.taken.length >= MAX_MOVES;
const isValue = (className = ''): boolean => ['number', 'date', 'text'].includes(className);
const isClass = (mention?: Mention): boolean => /^(Class$|kind of )/.test(mention?.className ?? '');
const isSortOfProperty = (mention: Mention): boolean => isClass(mention) && /property$/i.test(mention.name);
const isProperty = (mention?: Mention): boolean => mention?.className === 'Property';
