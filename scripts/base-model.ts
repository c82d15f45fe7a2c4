import { createHash } from 'node:crypto';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import envPaths from 'env-paths';

const NAME = 'cross-encoder/ms-marco-MiniLM-L6-v2';

/** Our weights are differences from exactly these files. */
const SHA256_BY_FILE = {
  'model.safetensors': '821d1aa69520101d6e0737f78a042ae25b19e5cb9160701909d10434f4aeb0ae',
  'tokenizer.json': 'd241a60d5e8f04cc1b2b3e9ef7a4921b27bf526d9f6050ab90f9267a1f9e5c66',
  'tokenizer_config.json': 'a5c2e5a7b1a29a0702cd28c08a399b5ecc110c263009d17f7e3b415f25905fd8',
};

export const TOKENIZER_FILES = ['tokenizer.json', 'tokenizer_config.json'];

/** The folder of the pretrained model: CLEW_BASE_MODEL if it is set, else a download that is kept. */
export async function baseModelFolder(): Promise<string> {
  const chosen = process.env.CLEW_BASE_MODEL;
  const folder = chosen ?? join(envPaths('clew', { suffix: '' }).cache, 'base-model');
  for (const [file, sha256] of Object.entries(SHA256_BY_FILE)) {
    const path = join(folder, file);
    const isRight = (bytes?: Buffer): boolean =>
      bytes !== undefined && createHash('sha256').update(bytes).digest('hex') === sha256;
    if (isRight(await readFile(path).catch(() => undefined))) continue;
    if (chosen) throw new Error(`${path} is missing, or is not that of ${NAME}.`);

    const url = `${process.env.HF_ENDPOINT ?? 'https://huggingface.co'}/${NAME}/resolve/main/${file}`;
    console.error(`Downloading ${url}`);
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
    const bytes = Buffer.from(await response.arrayBuffer());
    if (!isRight(bytes)) throw new Error(`${url} does not have the expected checksum.`);
    await mkdir(folder, { recursive: true });
    await writeFile(`${path}.${process.pid}`, bytes);
    await rename(`${path}.${process.pid}`, path);
  }
  return folder;
}
