import { sep } from 'node:path';
import { counted, type FileReport, type IndexReport, type Result, type Step } from '../protocol';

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

export function indexLines({ triples, files }: IndexReport): string[] {
  const read = files.filter(({ problems }) => problems.length === 0);
  const skipped = files.length - read.length;
  return [
    ...read.map((file) => `${shortPath(file.path)}: ${counted(file.triples, 'triple')}`),
    ...files.flatMap(problemLines),
    `${counted(triples, 'distinct triple')} in ${counted(read.length, 'file')}${skipped > 0 ? `; ${counted(skipped, 'file')} skipped` : ''}`,
  ];
}

export function problemLines({ path, problems }: FileReport): string[] {
  return problems.map(
    ({ message, line }) => `${shortPath(path)}${line ? `:${line}` : ''}: skipped: ${message}`,
  );
}

function shortPath(path: string): string {
  const here = process.cwd() + sep;
  return path.startsWith(here) ? path.slice(here.length) : path;
}
