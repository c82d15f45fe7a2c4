import type { Move } from './moves';

/** A plan's moves as one sentence. */
export function toEnglish(moves: readonly Move[]): string {
  return `${moves.flatMap(clause).join(', then ')}.`;
}

function clause(move: Move): string[] {
  if (move.kind === 'start') {
    const { label, name, className, terms, isGuess, text } = move.mention;
    const isSeveral = terms.length > 1;
    const details = [
      className,
      isSeveral
        ? `${terms.length} with ${isGuess ? 'a name like this' : 'this name'}`
        : isGuess && `taken for “${text}”`,
    ]
      .filter(Boolean)
      .join(', ');
    return [`Start at “${isSeveral ? name : label}”${details && ` (${details})`}`];
  }
  if (move.kind === 'follow') {
    const { label, direction } = move.offer;
    return [`follow “${label}”${direction === 'backward' ? ' backwards' : ''}`];
  }
  return [];
}
