import type { Direction, Term } from '../graph';

/** One link to follow. It is part of a plan's JSON. */
export interface Step {
  relation: Term;
  direction: Direction;
  /** Goes to the restrictions and shapes on the relation, or to the annotations on its statements, and not to its values. */
  aspect?: 'rule' | 'note';
  /** Direct links only, if absent. */
  depth?: 'any';
  /** Own links only, if absent. */
  inherited?: true;
  /** Keeps the text in these primary language tags. The empty one stands for no tag. */
  languages?: string[];
}

export function stepKey({ relation, direction, aspect, depth, inherited, languages }: Step): string {
  return [relation, direction, aspect, depth, inherited, languages].join(' ');
}
