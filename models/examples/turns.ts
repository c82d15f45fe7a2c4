// How an exercise says which moves of a menu are right.
import { isSameMove, type Move, type PlanMove } from '../../src/plan';

export interface Turn {
  /** The right moves among the options. With none, the exercise is spoilt. */
  pick(options: readonly Move[]): Move[];
  /** It is passed over if the menu lacks it, as a condition that would change nothing is. */
  isOptional?: boolean;
}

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

/** A guess that lumps the term with others is not a mention of it. */
function naming(kind: 'start' | 'keep', iris: readonly string[]): Turn {
  const isMeant = (term: unknown): boolean => iris.some((iri) => iri === term);
  return {
    pick: (options) =>
      options.filter(
        ({ does, mention }) =>
          does.kind === kind && mention?.terms[mention.isGuess ? 'every' : 'some'](isMeant),
      ),
  };
}

export const startAt = (...iris: string[]): Turn => naming('start', iris);
export const keep = (iri: string): Turn => ({ ...naming('keep', [iri]), isOptional: true });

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
