// How an exercise says which moves of a menu are right.
import type { Value } from '../../src/graph';
import { rdf } from '../../src/links';
import { isSameMove, type Aggregate, type Move, type Opening, type PlanMove } from '../../src/plan';

export interface Turn {
  /** The right moves among the options. With none, the exercise is spoilt. */
  pick(options: readonly Move[]): Move[];
  /** It is passed over if the menu lacks it, as a condition that would change nothing is. */
  isOptional?: boolean;
}

/** All the right ways through the menus. A list is taken in order. */
export type Script =
  | Turn
  | Script[]
  | { anyOf: Script[] }
  /** The first that can be taken to the end. */
  | { firstOf: Script[] }
  | { inAnyOrder: Script[] };

/** What the question says of a step's switches. */
export type Want = 'usual' | 'direct' | 'deep' | 'inherited' | 'every language';

const MANNERS: Record<Want, Move['manner'][]> = {
  usual: [],
  direct: ['directly'],
  deep: ['at any depth', 'repeatedly'],
  inherited: ['inherited too'],
  'every language': ['in every language'],
};

export const oneOf = (...moves: PlanMove[]): Turn => ({
  pick: (options) => options.filter(({ does }) => moves.some((move) => isSameMove(move, does))),
});

export const STOP = oneOf({ kind: 'stop' });
export const NONE = oneOf({ kind: 'none' });
export const EXCLUDE: Turn = { ...oneOf({ kind: 'exclude' }), isOptional: true };

export function either(...turns: Turn[]): Turn {
  return { ...turns[0], pick: (options) => turns.flatMap((turn) => turn.pick(options)) };
}

/** The first of the turns that the menu has. */
export function firstOf(...turns: Turn[]): Turn {
  return {
    pick: (options) => turns.map((turn) => turn.pick(options)).find(({ length }) => length > 0) ?? [],
  };
}

/** The moves that pass a test. */
export const where = (isRight: (move: Move) => boolean): Turn => ({
  pick: (options) => options.filter(isRight),
});

/** Whether a move uses a mention of one of the terms: IRIs, or the text of literals. A guess that lumps them with others does not. */
export function names({ mention }: Move, terms: readonly string[]): boolean {
  const isMeant = (term: Value): boolean => terms.includes(typeof term === 'string' ? term : term.text);
  return mention?.terms[mention.isGuess ? 'every' : 'some'](isMeant) ?? false;
}

export const isNegated = ({ does }: Move): boolean => 'isNegated' in does && does.isNegated === true;

/** A move of this kind that names one of the terms. */
export function naming(kind: PlanMove['kind'], terms: readonly string[], negated = false): Turn {
  return where((move) => move.does.kind === kind && isNegated(move) === negated && names(move, terms));
}

export const startAt = (...terms: string[]): Turn => naming('start', terms);
export const keep = (iri: string): Turn => ({ ...naming('keep', [iri]), isOptional: true });
export const open = (opening: Opening): Turn => oneOf({ kind: 'open', ...opening });
export const close = (aggregate?: Aggregate): Turn => oneOf({ kind: 'close', aggregate });
export const COUNT_THEM = oneOf({ kind: 'itself', aggregate: 'count' });
export const INSTANCES = follow(
  ({ does }) => does.kind === 'follow' && does.relation === rdf('type') && does.direction === 'backward',
);

/** A link in the wanted manner. If the menu has no such variant, the usual one gives the same. */
export function follow(isLink: (move: Move) => boolean, want: Want = 'usual', mayBeEmpty = false): Turn {
  return {
    pick(options) {
      const variants = options.filter((move) => move.does.kind === 'follow' && isLink(move));
      const wanted = variants.filter(({ manner }) => manner && MANNERS[want].includes(manner));
      const right = wanted.length > 0 ? wanted : variants.filter(({ isUnusual }) => !isUnusual);
      return right.filter(({ isEmpty }) => mayBeEmpty || want === 'direct' || !isEmpty);
    },
  };
}
