import { stat } from 'node:fs/promises';
import type { FileState } from './store';

export function statesOf(files: readonly string[]): Promise<FileState[]> {
  return Promise.all(
    files.map((path) =>
      stat(path).then(
        ({ size, mtimeMs, ctimeMs }) => ({ path, size, version: `${mtimeMs} ${ctimeMs}` }),
        () => ({ path, size: 0, version: 'unreadable' }),
      ),
    ),
  );
}
