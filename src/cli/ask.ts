import { JSON_OPTION, parse, SETTING_OPTIONS, settingsOf, UsageError } from './arguments';
import { readQuestions, type Question } from './questions';
import { openForQuestions, print, printJson, withProgress } from './session';
import { resultLines, terminalText } from './text';

export async function ask(args: string[]): Promise<number> {
  const { values, positionals: paths } = parse(args, {
    ...JSON_OPTION,
    ...SETTING_OPTIONS,
    questions: { type: 'string' },
  });
  const settings = settingsOf(values);
  const isBatch = values.questions !== undefined;
  const questions: Question[] =
    values.questions !== undefined
      ? await readQuestions(values.questions)
      : [{ question: paths.shift() ?? '' }];
  if (!isBatch && !questions[0].question.trim())
    throw new UsageError('clew ask needs a question, in quotes.');

  const engine = await openForQuestions(paths);
  await withProgress((work) => engine.prepare(settings, work));
  for (const { id, question } of questions) {
    const result = await engine.ask(question, settings);
    if (values.json) await printJson({ id, ...result });
    else await print(terminalText(isBatch ? [question, ...resultLines(result), ''] : resultLines(result)));
  }
  return 0;
}
