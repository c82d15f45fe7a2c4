import { pathToFileURL } from 'node:url';
import { LimitError } from '../graph';
import { diagnose, type Problem } from './diagnose';
import { textOf } from './text';
import { parseTurtle, type TripleSink } from './turtle';

export type { Problem, TripleSink };

export interface FileInput {
  path: string;
  /** An editor's unsaved text, which is read in place of the file. */
  text?: string;
}

export interface ParseOptions {
  /** Keeps this file's blank nodes apart from other files'. */
  blankPrefix: string;
  signal?: AbortSignal;
  onBytesRead?: (bytes: number) => void;
}

/** Sends a file's triples to the sink. If it returns a problem, what the sink received must be discarded. */
export async function parseFile(
  { path, text }: FileInput,
  { blankPrefix, signal, onBytesRead = (): void => undefined }: ParseOptions,
  sink: TripleSink,
): Promise<Problem | undefined> {
  let opening = '';
  async function* chunks(): AsyncGenerator<string> {
    for await (const chunk of text === undefined ? textOf(path, onBytesRead) : [text]) {
      signal?.throwIfAborted();
      opening ||= chunk.slice(0, 2000);
      yield chunk;
    }
  }
  try {
    await parseTurtle(chunks(), { baseIRI: pathToFileURL(path).href, blankPrefix }, sink);
    return undefined;
  } catch (error) {
    if (error instanceof LimitError || signal?.aborted) throw error;
    return diagnose(error, opening);
  }
}
