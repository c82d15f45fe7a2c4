import { parseArgs } from 'node:util';
import type { Result } from '../protocol';
import { COMMON_OPTIONS, SETTING_OPTIONS, settingsOf } from './arguments';
import { readQuestions, type Question } from './questions';
import { print, printPieces } from './output';
import { openForQuestions, withProgress } from './session';
import { resultText, terminalText } from './text';

export async function ask(args: string[]): Promise<number> {
  const { values, positionals: paths } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      ...COMMON_OPTIONS,
      ...SETTING_OPTIONS,
      questions: { type: 'string' },
    },
  });
  const settings = settingsOf(values);
  const isBatch = values.questions !== undefined;
  const questions: Question[] =
    values.questions !== undefined
      ? await readQuestions(values.questions)
      : [{ question: paths.shift() ?? '' }];
  if (!isBatch && !questions[0].question.trim()) throw new Error('clew ask needs a question, in quotes.');

  const { engine } = await openForQuestions(paths, values);
  await withProgress((work) => engine.prepare(settings, work));
  for (const { id, question } of questions) {
    const result = await engine.ask(question, settings);
    if (isBatch && !values.json) await print(terminalText(['', question]));
    await printPieces(values.json ? resultJson({ id, ...result }) : resultText(result));
  }
  return 0;
}

function* resultJson({ answers, ...rest }: Result & Pick<Question, 'id'>): Generator<string> {
  yield `${JSON.stringify(rest).slice(0, -1)},"answers":[`;
  for (const [at, answer] of answers.entries()) yield (at > 0 ? ',' : '') + JSON.stringify(answer);
  yield ']}\n';
}
