import type { Move } from './moves';

/** A plan's moves as one sentence. */
export function toEnglish(moves: readonly Move[]): string {
  return `${moves.flatMap(clause).join(', then ')}.`;
}

function clause(move: Move): string[] {
  if (move.kind === 'start') {
    const { label, name, className, terms } = move.mention;
    const namesakes = terms.length > 1;
    const details = [className, namesakes && `${terms.length} with this name`].filter(Boolean).join(', ');
    return [`Start at “${namesakes ? name : label}”${details && ` (${details})`}`];
  }
  if (move.kind === 'follow') {
    const { label, direction } = move.offer;
    return [`follow “${label}”${direction === 'backward' ? ' backwards' : ''}`];
  }
  return [];
}
