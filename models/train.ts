// npm run train -- DATA [--pack] [options of trainer/job.py]
import { execFileSync } from 'node:child_process';
import { cp, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'esbuild';
import { baseModelFolder, TOKENIZER_FILES } from '../scripts/base-model';
import { TUNED_WEIGHTS } from '../scripts/build-planner';
import { PYTHON, recordScores } from './record-scores';

const JOB = '.cache/training';

/** Gathers all that training needs in one small folder, which can also be copied to a machine with a GPU. */
async function pack(data: string): Promise<void> {
  const base = await baseModelFolder();
  await rm(JOB, { recursive: true, force: true });
  await cp('models/trainer', JOB, { recursive: true });
  for (const name of ['wordings', 'questions', 'link-wordings', 'ranks.yaml'])
    await cp(join('models', name), join(JOB, 'models', name), { recursive: true });
  const files = ['schemas.jsonl.gz'];
  for (const folder of ['questions', 'graphs']) {
    await mkdir(join(JOB, 'data', folder), { recursive: true });
    files.push(...(await readdir(join(data, folder))).map((name) => join(folder, name)));
  }
  for (const file of files) await writeFile(join(JOB, 'data', file), await readFile(join(data, file)));
  for (const file of TOKENIZER_FILES) await cp(join(base, file), join(JOB, 'base', file));
  python('weights.py', join(base, 'model.safetensors'), join(JOB, 'base/model.safetensors'));
  await build({
    entryPoints: ['models/examples/write-examples.ts'],
    bundle: true,
    platform: 'node',
    external: ['onnxruntime-node'],
    outfile: join(JOB, 'write-examples.cjs'),
  });
}

function python(script: string, ...args: string[]): void {
  execFileSync(PYTHON, [join(JOB, script), ...args], { stdio: 'inherit' });
}

async function main([data, ...options]: string[]): Promise<void> {
  if (!data || data.startsWith('-'))
    throw new Error('Name the folder of public training data. See models/README.md.');
  await pack(data);
  if (options.includes('--pack'))
    return console.log(
      `Copy ${JOB} to the other machine, and run: python3 job.py --out differences.safetensors`,
    );
  const trained = join(JOB, 'differences.safetensors');
  python('job.py', '--out', trained, ...options);
  await writeFile(TUNED_WEIGHTS, await readFile(trained));
  await recordScores();
}

void main(process.argv.slice(2));
