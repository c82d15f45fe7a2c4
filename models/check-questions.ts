// npx tsx models/check-questions.ts [FILE…]

import { readQuery } from './examples/plans/query';
import { questionFiles, readWrittenQuestions } from './examples/plans/written-questions';

for (const path of process.argv.length > 2 ? process.argv.slice(2) : questionFiles('models/questions')) {
  const questions = readWrittenQuestions(path);
  for (const { plan, field, wordings } of questions) {
    try {
      readQuery(plan, field);
      if (wordings.length === 0) throw new Error('it has no question');
    } catch (error) {
      console.log(`${path}: ${plan}: ${(error as Error).message}`);
      process.exitCode = 1;
    }
  }
  console.log(`${path}: ${questions.flatMap(({ wordings }) => wordings).length} questions`);
}
