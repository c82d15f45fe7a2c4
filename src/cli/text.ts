import { isAbsolute, relative } from 'node:path';
import { counted, type FileReport, type IndexReport, type Result, type Step } from '../protocol';

/** Joins lines for a terminal. A label's control characters could move the cursor or forge a line. */
export function terminalText(lines: string[]): string {
  return lines.map((line) => `${line.replace(/\p{Cc}+/gu, ' ')}\n`).join('');
}

export function resultLines(result: Result): string[] {
  const { reading, reason, answers, nearest, notes, scorer, provider, ms } = result;
  const names = nearest.map((term) => (term.class ? `${term.label} (${term.class})` : term.label));
  return [
    ...(reading ? [reading, ''] : []),
    ...answers.flatMap(({ label, path }) => [label, ...path.map(stepLine)]),
    ...(reason ? [reason] : []),
    ...(names.length > 0 ? [`Nearest terms: ${names.join(', ')}`] : []),
    '',
    ...notes,
    `${counted(answers.length, 'answer')} in ${Math.round(ms)} ms (${scorer === 'overlap' ? 'word overlap' : `${scorer} on ${provider}`})`,
  ];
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
  const near = relative('.', path);
  return near.startsWith('..') || isAbsolute(near) ? path : near;
}
