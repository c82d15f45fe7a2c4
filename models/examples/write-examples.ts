// Writes one shard of tokenized examples for the trainer.
import { closeSync, openSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { SHEET_COLUMNS, SheetEncoder } from '../../src/model/sheet';
import { Curriculum, type Split } from './curriculum';
import { nextExercise } from './exercise';
import { labelledMenus } from './menus';
import { Random } from './random';

async function main(): Promise<void> {
  const text = { type: 'string', default: '' } as const;
  const { values } = parseArgs({
    options: { data: text, wordings: text, base: text, out: text, split: text, seed: text, questions: text },
  });
  const random = new Random(Number(values.seed));
  const curriculum = new Curriculum(values, values.split as Split, random);
  const encoder = await SheetEncoder.load(values.base);

  // NAME.tokens holds int16 rows of SHEET_COLUMNS. NAME.menus holds int32 rows of: tokens, right options as bits, question.
  const menus: number[] = [];
  const origins: string[] = [];
  const tokens = openSync(`${values.out}.tokens`, 'w');
  while (origins.length < Number(values.questions)) {
    const exercise = nextExercise(curriculum, random);
    const labelled = await labelledMenus(exercise, random);
    for (const { menu, isRight } of labelled) {
      const sheet = encoder.encode(menu);
      const rows = new Int16Array(sheet.ids.length * SHEET_COLUMNS.length);
      SHEET_COLUMNS.forEach((name, column) =>
        sheet[name].forEach((value, at) => (rows[at * SHEET_COLUMNS.length + column] = value)),
      );
      writeFileSync(tokens, rows);
      menus.push(
        sheet.ids.length,
        isRight.reduce((bits, right, option) => bits | (Number(right) << option), 0),
        origins.length,
      );
    }
    if (labelled.length > 0) origins.push(exercise.origin);
  }
  closeSync(tokens);
  writeFileSync(`${values.out}.menus`, Int32Array.from(menus));
  writeFileSync(`${values.out}.origins`, origins.join('\n'));
}

void main();
