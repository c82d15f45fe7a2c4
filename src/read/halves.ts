// A second thread parses the second half of a large file. It has to guess where a statement starts and which
// prefixes hold there, so its work counts only if the first half's parser arrives in just that state.
// Otherwise, and after any error, that parser reads on alone.
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { SavedPart } from '../graph';
import { findCut, type Cut } from './cut';
import type { Seam } from './syntax';

export interface Halving {
  /** The bundle of ./second-half. */
  script: string;
  minBytes: number;
}

export interface Task extends Cut {
  path: string;
  size: number;
  blankPrefix: string;
  maxTriples: number;
}

export interface SecondHalf {
  /** The state that the parser started in. */
  seam: Seam;
  part: SavedPart;
  prefixes: [prefix: string, namespace: string][];
}

export interface Helper {
  /** The byte at which the second half starts. */
  start: number;
  /** The second half with the file's own line numbers, if it follows on from this state. */
  after(seam: Seam | undefined): Promise<SecondHalf | undefined>;
  stop(): Promise<unknown>;
}

export const HALVING: Halving = {
  script: join(__dirname, 'second-half.js'),
  // Below this, starting a thread and compiling the parser again take what it saves.
  minBytes: availableParallelism() > 1 ? 2 ** 24 : Infinity,
};

/** A parser's objects die young, so more room would only add to the peak. */
const YOUNG_MEGABYTES = 6;

export async function startHelper(
  file: Omit<Task, keyof Cut>,
  { script, minBytes }: Halving,
  signal?: AbortSignal,
): Promise<Helper | undefined> {
  const cut = file.size < minBytes ? undefined : await findCut(file.path, file.size);
  if (!cut) return undefined;
  const worker = new Worker(script, {
    workerData: { ...file, ...cut } satisfies Task,
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_MEGABYTES },
  });
  const result = once(worker, 'message', { signal }).then(
    ([half]) => half as SecondHalf,
    () => undefined,
  );
  // An error after cancellation would otherwise have no listener.
  worker.on('error', () => undefined);
  return {
    start: cut.start,
    async after(seam) {
      const half = seam?.isClean ? await result : undefined;
      await worker.terminate();
      if (!half || half.seam.state !== seam?.state) return undefined;
      const { line } = half.part;
      const shift = seam.line - half.seam.line;
      for (let row = 0; row < line.length; row++) line[row] += shift;
      return half;
    },
    stop: () => worker.terminate(),
  };
}
