import { mkdir, readFile, stat, writeFile } from 'node:fs/promises';
import { cpus, release } from 'node:os';
import { join } from 'node:path';
import type { Memory } from './providers';

/** Keeps the chosen provider until the model, the processor or the system changes. A damaged file is forgotten. */
export async function providerMemory(cacheFolder: string, modelPath: string): Promise<Memory> {
  const path = join(cacheFolder, 'provider.json');
  const { size, mtimeMs } = await stat(modelPath);
  const setting = [size, mtimeMs, cpus().at(0)?.model, release()].join(' ');
  return {
    recall: () =>
      readFile(path, 'utf8')
        .then((text) => JSON.parse(text) as { setting?: string; provider?: string })
        .then((saved) => (saved.setting === setting ? saved.provider : undefined))
        .catch(() => undefined),
    // With nowhere to write, the check runs again next time.
    remember: (provider) =>
      mkdir(cacheFolder, { recursive: true })
        .then(() => writeFile(path, JSON.stringify({ setting, provider })))
        .catch(() => undefined),
  };
}
