import { LimitError } from '../graph';
import { anySyntax } from './choose-syntax';
import { ConflictWatch } from './conflicts';
import { diagnose, type Problem } from './diagnose';
import type { Seam, TripleSink } from './syntax';
import { baseOf } from './terms';
import { textOf, withoutBom, withPlainLineEnds } from './text';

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
  /** Parsing ends before byte `start`, if `take` can supply the triples from there on. */
  rest?: { start: number; take(seam: Seam | undefined): Promise<boolean> };
}

/** Sends a file's triples to the sink. If it returns a problem, what the sink received must be discarded. */
export async function parseFile(
  { path, text }: FileInput,
  { blankPrefix, signal, onBytesRead, onOtherFile, rest }: ParseOptions,
  sink: TripleSink,
): Promise<Problem | undefined> {
  const parser = anySyntax({ baseIRI: baseOf(path), blankPrefix, signal, onOtherFile }, sink);
  const conflicts = new ConflictWatch();
  async function write(chunks: AsyncIterable<string> | string[]): Promise<void> {
    for await (const chunk of withPlainLineEnds(chunks)) {
      signal?.throwIfAborted();
      conflicts.scan(chunk);
      parser.write(chunk);
    }
  }
  try {
    await write(text === undefined ? textOf(path, onBytesRead, { end: rest?.start }) : [withoutBom(text)]);
    if (rest) {
      if (await rest.take(parser.seam?.())) return undefined;
      await write(textOf(path, onBytesRead, { start: rest.start }));
    }
    await parser.end();
    return undefined;
  } catch (error) {
    if (error instanceof LimitError || signal?.aborted) throw error;
    return diagnose(conflicts.explain(error));
  }
}
