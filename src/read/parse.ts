import { pathToFileURL } from 'node:url';
import { LimitError } from '../graph';
import { chooseSyntax, OPENING_LENGTH, openingOf } from './choose-syntax';
import { diagnose, type Problem } from './diagnose';
import type { TextParser, TripleSink } from './syntax';
import { textOf } from './text';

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
  let parser: TextParser | undefined;
  let held = '';
  const start = (): TextParser => {
    const chosen = chooseSyntax(openingOf(held))(
      { baseIRI: pathToFileURL(path).href, blankPrefix, signal },
      sink,
    );
    chosen.write(held);
    return chosen;
  };
  try {
    for await (const chunk of text === undefined
      ? textOf(path, onBytesRead)
      : [text.replace(/^\ufeff/, '')]) {
      signal?.throwIfAborted();
      if (parser) parser.write(chunk);
      else if (openingOf((held += chunk)).length === OPENING_LENGTH) parser = start();
    }
    await (parser ?? start()).end();
    return undefined;
  } catch (error) {
    if (error instanceof LimitError || signal?.aborted) throw error;
    return diagnose(error);
  }
}
