import { pathToFileURL } from 'node:url';
import { LimitError } from '../graph';
import { anySyntax } from './choose-syntax';
import { ConflictWatch } from './conflicts';
import { diagnose, type Problem } from './diagnose';
import type { TripleSink } from './syntax';
import { escapeIri } from './terms';
import { textOf, withPlainLineEnds } from './text';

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
  /** Names each other file that the result depends on, found or not: a JSON-LD context. */
  onOtherFile?: (path: string) => void;
}

/** Sends a file's triples to the sink. If it returns a problem, what the sink received must be discarded. */
export async function parseFile(
  { path, text }: FileInput,
  { blankPrefix, signal, onBytesRead, onOtherFile }: ParseOptions,
  sink: TripleSink,
): Promise<Problem | undefined> {
  const parser = anySyntax(
    { baseIRI: escapeIri(pathToFileURL(path).href), blankPrefix, signal, onOtherFile },
    sink,
  );
  const chunks = text === undefined ? textOf(path, onBytesRead) : [text.replace(/^\ufeff/, '')];
  const conflicts = new ConflictWatch();
  try {
    for await (const chunk of withPlainLineEnds(chunks)) {
      signal?.throwIfAborted();
      conflicts.scan(chunk);
      parser.write(chunk);
    }
    await parser.end();
    return undefined;
  } catch (error) {
    if (error instanceof LimitError || signal?.aborted) throw error;
    return diagnose(conflicts.explain(error));
  }
}
