import type { Mention, Span } from '../terms';
import type { Plan, PlanMove } from './plan';
import type { Offer } from './source';

export const MAX_STEPS = 4;

/** Log-odds against a step with no results: it wins only where the question clearly asks for it. */
const EMPTY_STEP_PRIOR = -3;

/** A move on offer. `phrase` is what a scorer reads, so a change to its form needs a newly trained planner. */
export type Move = { phrase: string; prior: number } & (
  | (PlanMove & { kind: 'start'; effect: 'continue'; mention: Mention })
  | (PlanMove & { kind: 'follow'; effect: 'continue'; offer: Offer })
  | { kind: 'stop'; effect: 'finish' }
  | { kind: 'none'; effect: 'reject' }
);

/** A node of the trie of moves. The root has no plan. */
export interface State {
  plan?: Plan;
  taken: readonly Move[];
}

const STOP: Move = { kind: 'stop', effect: 'finish', phrase: 'stop', prior: 0 };
const NONE: Move = { kind: 'none', effect: 'reject', phrase: 'none of these', prior: 0 };

/** The moves at the root. */
export function startMoves(mentions: readonly Mention[]): Move[] {
  const starts = mentions.map((mention): Move => ({
    kind: 'start',
    effect: 'continue',
    terms: mention.terms,
    mention,
    phrase: withClass(`at ${firstWords(mention.name, 14)}`, mention.className),
    prior: mention.prior,
  }));
  return [NONE, ...starts];
}

/** The moves after the start, given what the source offers at the focus. */
export function followMoves({ taken }: State, offers: readonly Offer[]): Move[] {
  const steps = taken.filter((move) => move.kind === 'follow');
  const isAlreadyEmpty = steps.some(({ offer }) => offer.isEmpty);
  const follows = (steps.length < MAX_STEPS ? offers : []).map((offer): Move => ({
    kind: 'follow',
    effect: 'continue',
    relation: offer.relation,
    direction: offer.direction,
    offer,
    phrase: withClass(
      `${offer.direction === 'forward' ? '>' : '<'} ${firstWords(offer.label, 8)}`,
      offer.leadsTo,
    ),
    prior: offer.isEmpty && !isAlreadyEmpty ? EMPTY_STEP_PRIOR : 0,
  }));
  // A start alone has no path to show, so it is no answer.
  return [NONE, ...(steps.length > 0 ? [STOP] : []), ...follows];
}

export function take({ plan, taken }: State, move: Move): State {
  if (move.kind === 'start') plan = { kind: 'start', terms: move.terms };
  if (move.kind === 'follow' && plan)
    plan = { kind: 'follow', from: plan, relation: move.relation, direction: move.direction };
  return { plan, taken: [...taken, move] };
}

/** The plan so far as a scorer reads it: the span that it starts from, that term's class, and the steps. */
export function menuContext({ taken }: State): { mention?: Span; soFar: string[] } {
  const start = taken.at(0);
  if (start?.kind !== 'start') return { soFar: [] };
  const { span, className } = start.mention;
  return {
    mention: span,
    soFar: [withClass('at', className), ...taken.slice(1).map(({ phrase }) => phrase)],
  };
}

function withClass(phrase: string, className: string | undefined): string {
  return className ? `${phrase} : ${firstWords(className, 4)}` : phrase;
}

function firstWords(text: string, count: number): string {
  return text.split(/\s+/, count).join(' ');
}
