import { parseArgs } from 'node:util';
import { counted } from '../protocol';
import { COMMON_OPTIONS, SETTING_OPTIONS, settingsOf } from './arguments';
import { f1 } from './f1';
import { print, printJson } from './output';
import { readQuestions } from './questions';
import { openForQuestions } from './session';
import { terminalText } from './text';

interface Scored {
  id?: unknown;
  question: string;
  kind: string | null;
  status: string;
  reading: string | null;
  f1: number;
  ms: number;
}

interface Summary {
  questions: number;
  f1: number;
  medianMs: number;
}

export async function evaluate(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { ...COMMON_OPTIONS, ...SETTING_OPTIONS },
  });
  const settings = settingsOf(values);
  const file = positionals.shift();
  if (file === undefined) throw new Error('clew eval needs a file of questions.');
  const questions = await readQuestions(file);
  const unscored = questions.filter(({ answers }) => !answers).length;
  if (unscored === questions.length) throw new Error(`No question in ${file} has "answers".`);

  const engine = await openForQuestions(positionals, values);
  const results: Scored[] = [];
  const notes = new Set(unscored > 0 ? [`Left out ${counted(unscored, 'question')} with no "answers".`] : []);
  for (const { id, question, kind, answers } of questions) {
    if (!answers) continue;
    const result = await engine.ask(question, settings, { maxMembers: 0 });
    const { status, reading, ms } = result;
    const score = f1(
      result.answers.map(({ value }) => value),
      answers,
    );
    results.push({
      id,
      question,
      kind: typeof kind === 'string' ? kind : null,
      status,
      reading,
      f1: score,
      ms,
    });
    for (const note of result.notes) notes.add(note);
    if (score < 1 && !values.json)
      await print(
        terminalText([`${score.toFixed(2)}  ${question}`, `      ${status}: ${reading ?? result.reason}`]),
      );
  }

  const kinds = [...new Set(results.flatMap(({ kind }) => kind ?? []))].sort();
  const byKind = kinds.map(
    (kind) => [kind, summarise(results.filter((each) => each.kind === kind))] as const,
  );
  const all = summarise(results);
  if (values.json) await printJson({ ...all, kinds: Object.fromEntries(byKind), notes: [...notes], results });
  else await print(terminalText(['', ...notes, ...[...byKind, ['all', all] as const].map(summaryLine)]));
  return results.every((each) => each.f1 === 1) ? 0 : 1;
}

function summarise(results: Scored[]): Summary {
  const times = results.map(({ ms }) => ms).sort((a, b) => a - b);
  return {
    questions: results.length,
    f1: results.reduce((sum, each) => sum + each.f1, 0) / results.length,
    medianMs: times[times.length >> 1],
  };
}

function summaryLine([name, summary]: readonly [string, Summary]): string {
  return `${name.padEnd(14)} F1 ${summary.f1.toFixed(3)}  ${counted(summary.questions, 'question')}, median ${Math.round(summary.medianMs)} ms`;
}
