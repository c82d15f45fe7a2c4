import { sep } from 'node:path';
import { counted, type Result, type Step } from '../protocol';

/** Joins lines for a terminal. A label's control characters could move the cursor or forge a line. */
export function terminalText(lines: string[]): string {
  return lines.map((line) => `${line.replace(/\p{Cc}+/gu, ' ')}\n`).join('');
}

export function* resultText({
  reading,
  reason,
  answers,
  notes,
  scorer,
  provider,
  ms,
}: Result): Generator<string> {
  if (reading) yield terminalText([reading, '']);
  for (const { label, path } of answers) yield terminalText([label, ...path.map(stepLine)]);
  const by = scorer === 'overlap' ? 'word overlap' : `${scorer} on ${provider}`;
  yield terminalText([
    ...(reason ? [reason] : []),
    '',
    ...notes,
    `${counted(answers.length, 'answer')} in ${Math.round(ms)} ms (${by})`,
  ]);
}

function stepLine({ subject, relation, object, direction, triples }: Step): string {
  const link =
    direction === 'forward' ? `${subject} —${relation}→ ${object}` : `${object} ←${relation}— ${subject}`;
  return `    ${link}  (${triples.map(({ file, line }) => `${shortPath(file)}:${line}`).join(', ')})`;
}

export function shortPath(path: string): string {
  const here = process.cwd() + sep;
  return path.startsWith(here) ? path.slice(here.length) : path;
}
