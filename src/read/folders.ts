import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isWithin } from '../protocol';

/** The folder and all above it, nearest first. */
export function ancestry(folder: string): string[] {
  const parent = dirname(folder);
  return parent === folder ? [folder] : [folder, ...ancestry(parent)];
}

export function isRepository(folder: string): boolean {
  return existsSync(join(folder, '.git'));
}

export function repositoryOf(folder: string): string | undefined {
  return ancestry(folder).find(isRepository);
}

/** The nearest folder that holds all the files. Files on different drives have none. */
export function commonFolder(paths: readonly string[]): string {
  return ancestry(dirname(paths[0])).find((folder) => paths.every((path) => isWithin(folder, path))) ?? '';
}
