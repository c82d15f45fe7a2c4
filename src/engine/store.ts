import { basename } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Work } from '../protocol';
import { readFiles, type FileReport } from '../read';
import { buildIndexes, type Indexes } from '../source';

export interface FileState {
  path: string;
  size: number;
  /** Changes whenever the content may have. */
  version: string;
  /** An editor's unsaved text, which is read in place of the file. */
  text?: string;
}

export interface Stored {
  /** Distinct triples. */
  triples: number;
  files: FileReport[];
  /** Built on the first call, since a caller may change its files once it has seen their headers. */
  indexes(work: Work): Promise<Indexes>;
}

const SHARE_SPENT_READING = 0.7;
const SMALLEST_REPORT = 0.01;

/** Holds the graph of one set of files. Make one call at a time. */
export class Store {
  private held?: { files: readonly FileState[]; stored: Stored };

  /** With no folder, nothing is kept between runs. */
  constructor(readonly cacheFolder?: string) {}

  async load(files: readonly FileState[], { signal, onProgress }: Work): Promise<Stored> {
    if (this.held && isDeepStrictEqual(files, this.held.files)) return this.held.stored;
    // Let go first, so that two large graphs are never in memory together.
    this.held = undefined;
    const bytesBefore = new Map<string, number>();
    const totalBytes = files.reduce((sum, { path, size }) => (bytesBefore.set(path, sum), sum + size), 1);
    let reported = -1;
    const loaded = await readFiles(files, {
      signal,
      onProgress(path, bytes) {
        const done = (SHARE_SPENT_READING * ((bytesBefore.get(path) ?? 0) + bytes)) / totalBytes;
        if (done - reported < SMALLEST_REPORT) return;
        reported = done;
        onProgress?.({ message: `Reading ${basename(path)}`, done });
      },
    });
    let built: Indexes | undefined;
    async function indexes(work: Work): Promise<Indexes> {
      if (built) return built;
      work.onProgress?.({ message: 'Indexing names', done: SHARE_SPENT_READING });
      await setImmediate(undefined, { signal: work.signal });
      return (built = buildIndexes(loaded.graph, loaded.prefixes));
    }
    this.held = { files, stored: { triples: loaded.graph.size, files: loaded.files, indexes } };
    return this.held.stored;
  }
}
