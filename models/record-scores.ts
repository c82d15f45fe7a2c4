// Records the trainer's own scores for the probe menus. A test holds the ONNX graph to them.
import { execFileSync } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { baseModelFolder } from '../scripts/base-model';
import { TUNED_WEIGHTS } from '../scripts/build-planner';
import { PROBE_MENUS } from '../src/model/probes';
import { SHEET_COLUMNS, SheetEncoder } from '../src/model/sheet';

export const PYTHON = process.env.PYTHON ?? 'python3';

export async function recordScores(): Promise<void> {
  const base = await baseModelFolder();
  const encoder = await SheetEncoder.load(base);
  const sheets = PROBE_MENUS.map((menu) => encoder.encode(menu)).map((sheet) =>
    SHEET_COLUMNS.map((column) => sheet[column]),
  );
  const scores = execFileSync(
    PYTHON,
    ['models/trainer/score.py', join(base, 'model.safetensors'), TUNED_WEIGHTS],
    { input: JSON.stringify(sheets) },
  );
  await writeFile('models/planner/trainer-scores.json', `${scores.toString()}\n`);
}

if (require.main === module) void recordScores();
