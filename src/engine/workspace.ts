import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { Source } from '../plan';
import type { IndexReport, Work } from '../protocol';
import { readFiles } from '../read';
import { MemorySource } from '../source';

export interface Workspace {
  source: Source;
  report: IndexReport;
}

export interface FileState {
  path: string;
  size: number;
  /** Changes whenever the file is written or replaced. */
  version: string;
}

const SHARE_SPENT_READING = 0.7;
const SMALLEST_REPORT = 0.01;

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

export async function loadWorkspace(
  files: readonly FileState[],
  { signal, onProgress }: Work,
): Promise<Workspace> {
  const bytesBefore = new Map<string, number>();
  const totalBytes = files.reduce((sum, { path, size }) => (bytesBefore.set(path, sum), sum + size), 1);
  let reported = -1;
  const loaded = await readFiles([...bytesBefore.keys()], {
    signal,
    onProgress(path, bytes) {
      const done = (SHARE_SPENT_READING * ((bytesBefore.get(path) ?? 0) + bytes)) / totalBytes;
      if (done - reported < SMALLEST_REPORT) return;
      reported = done;
      onProgress?.({ message: `Reading ${basename(path)}`, done });
    },
  });
  onProgress?.({ message: 'Indexing names', done: SHARE_SPENT_READING });
  await setImmediate(undefined, { signal });
  return {
    source: new MemorySource(loaded.graph, loaded.prefixes),
    report: { triples: loaded.graph.size, files: loaded.files },
  };
}
