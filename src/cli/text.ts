import { sep } from 'node:path';
import { counted, linkWords, type Result, type Step } from '../protocol';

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
  for (const { label, path, conditions } of answers)
    yield terminalText([
      label,
      ...path.flatMap((step) => stepLines(step)),
      ...conditions.flatMap((step) => stepLines(step, 'and ')),
    ]);
  const by = scorer === 'overlap' ? 'word overlap' : `${scorer} on ${provider}`;
  yield terminalText([
    ...(reason ? [reason] : []),
    '',
    ...notes,
    `${counted(answers.length, 'answer')} in ${Math.round(ms)} ms (${by})`,
  ]);
}

function stepLines(step: Step, opening = ''): string[] {
  const { subject, object, direction, inferred, rules, triples, axioms } = step;
  const words = linkWords(step);
  const link =
    direction === 'forward' ? `${subject} —${words}→ ${object}` : `${object} ←${words}— ${subject}`;
  const place = (triple: number): string => {
    const { file, line } = triples[triple];
    return `(${shortPath(file)}${line ? `:${line}` : ''})`;
  };
  if (!inferred) return [`    ${opening}${link}  ${place(0)}`];
  return [
    `    ${opening}${link}  (inferred: ${rules.join(', ')})`,
    ...axioms.map(({ text, triple }) => `        ${text}  ${place(triple)}`),
  ];
}

export function shortPath(path: string): string {
  const here = process.cwd() + sep;
  return path.startsWith(here) ? path.slice(here.length) : path;
}
