import type { Mention, Span } from '../terms';
import { build, type Draft, type PlanMove } from './build';
import type { Offer } from './source';

export const MAX_STEPS = 4;

/** Log-odds against a move with no results: it wins only where the question clearly asks for it. */
const EMPTY_PRIOR = -3;
/** And against stopping at records with no name, since a question nearly always wants one of their fields. */
const RECORD_PRIOR = -2;
/** And for keeping a class that the question names and only some of the focus are of. Passing over it adds wrong answers. */
const CLASS_PRIOR = 1.5;

/** A move on offer. `phrase` is what a scorer reads, so a change to its form needs a newly trained planner. */
export interface Move extends Partial<Omit<Offer, 'does'>> {
  does: PlanMove;
  phrase: string;
  effect: 'continue' | 'finish' | 'reject';
  prior: number;
}

/** A node of the trie of moves. The root has no plan. */
export interface State extends Draft {
  taken: readonly Move[];
}

const STOP: Move = { does: { kind: 'stop' }, effect: 'finish', phrase: 'stop', prior: 0 };
const NONE: Move = { does: { kind: 'none' }, effect: 'reject', phrase: 'none of these', prior: 0 };
const DESCRIBE: Move = { does: { kind: 'describe' }, effect: 'finish', phrase: 'describe it', prior: 0 };

/** The moves at the root. */
export function startMoves(mentions: readonly Mention[]): Move[] {
  const starts = mentions.map((mention): Move => ({
    does: { kind: 'start', terms: mention.terms },
    effect: 'continue',
    mention,
    phrase: withClass(`at ${firstWords(mention.name, 14)}`, mention.className),
    prior: mention.prior,
  }));
  return [NONE, ...starts];
}

/** The moves after the start, given what the source offers at the focus. */
export function laterMoves({ taken }: State, offers: readonly Offer[]): Move[] {
  const last = taken[taken.length - 1];
  const steps = taken.filter(({ does }) => does.kind === 'follow').length;
  const isUnused = ({ span }: Mention): boolean =>
    taken.every(
      ({ mention }) => !mention || mention.span.end <= span.start || span.end <= mention.span.start,
    );

  // At a node the order is: exclude, keep, follow. A keep at the start only picks the term by its name.
  function isAllowed({ does, mention }: Offer): boolean {
    if (does.kind === 'follow') return steps < MAX_STEPS && (steps > 0 || taken.length === 1);
    if (does.kind === 'exclude') return last.does.kind === 'follow';
    return last.does.kind !== 'keep' && (!mention || isUnused(mention));
  }
  const isAlreadyEmpty = taken.some(({ isEmpty }) => isEmpty);
  const moves = offers.filter(isAllowed).map((offer): Move => ({
    ...offer,
    effect: 'continue',
    phrase: phraseOf(offer),
    prior: offer.isEmpty
      ? Number(!isAlreadyEmpty) * EMPTY_PRIOR + doubt(offer)
      : Number(isOfClass(offer)) * CLASS_PRIOR + doubt(offer),
  }));
  // A start alone has no path to show, so it is no answer.
  if (taken.length === 1) return [NONE, DESCRIBE, ...moves];
  // A step that was chosen for some of its ends cannot end with the others among them.
  const owesKeep = moves.some(
    ({ does }) => does.kind === 'keep' && does.terms.some((term) => term === last.leadsPartlyTo),
  );
  return [NONE, ...(owesKeep ? [] : [{ ...STOP, prior: last.leadsToRecords ? RECORD_PRIOR : 0 }]), ...moves];
}

function isOfClass({ does, mention }: Offer): boolean {
  return does.kind === 'keep' && !does.relation && mention !== undefined;
}

/** A poor match counts against a condition, though less than against a start. */
function doubt({ mention }: Offer): number {
  return Math.min(mention?.prior ?? 0, 0) / 2;
}

function phraseOf({ does, label = '', leadsTo, manner, isUnusual, mention }: Offer): string {
  if (does.kind === 'exclude') return 'other than it';
  if (does.kind !== 'follow')
    return mention ? withClass(`keep ${firstWords(mention.name, 6)}`, label) : 'the term itself';
  const aspect = { rule: 'rule for ', note: 'note on ', value: '' }[does.aspect ?? 'value'];
  const arrow = does.direction === 'forward' ? '>' : '<';
  return withClass(
    `${arrow} ${aspect}${firstWords(label, 8)}${isUnusual && manner ? `, ${manner}` : ''}`,
    leadsTo,
  );
}

export function take(state: State, move: Move): State {
  return { ...build(state, move.does), taken: [...state.taken, move] };
}

/** The plan so far as a scorer reads it: the span that it starts from, that term's class, and the later moves. */
export function menuContext({ taken }: State): { mention?: Span; soFar: string[] } {
  const start = taken.at(0)?.mention;
  if (!start) return { soFar: [] };
  return {
    mention: start.span,
    soFar: [withClass('at', start.className), ...taken.slice(1).map(({ phrase }) => phrase)],
  };
}

function withClass(phrase: string, className: string | undefined): string {
  return className ? `${phrase} : ${firstWords(className, 5)}` : phrase;
}

function firstWords(text: string, count: number): string {
  return text.split(/\s+/, count).join(' ');
}
