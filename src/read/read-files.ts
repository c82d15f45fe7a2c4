import { pathToFileURL } from 'node:url';
import { GraphBuilder, LimitError, type Graph } from '../graph';
import { diagnose, type Problem } from './diagnose';
import { textOf } from './text';
import { parseTurtle } from './turtle';

export type { Problem };

/** A file with a problem contributes no triples, since half a file would give half an answer. */
export interface FileReport {
  path: string;
  triples: number;
  problems: Problem[];
}

export interface Loaded {
  graph: Graph;
  /** Files may bind one prefix to different namespaces. */
  prefixes: Map<string, Set<string>>;
  files: FileReport[];
}

export interface ReadOptions {
  signal?: AbortSignal;
  onProgress?: (path: string, bytesRead: number) => void;
  maxTriples?: number;
}

export async function readFiles(paths: readonly string[], options: ReadOptions = {}): Promise<Loaded> {
  const builder = new GraphBuilder(options.maxTriples);
  const prefixes = new Map<string, Set<string>>();
  const files: FileReport[] = [];

  for (const path of paths) {
    let opening = '';
    async function* chunks(): AsyncGenerator<string> {
      for await (const chunk of textOf(path, (bytes) => options.onProgress?.(path, bytes))) {
        options.signal?.throwIfAborted();
        opening ||= chunk.slice(0, 2000);
        yield chunk;
      }
    }
    try {
      await parseTurtle(
        chunks(),
        { baseIRI: pathToFileURL(path).href, blankPrefix: `f${files.length}` },
        {
          triple: (subject, predicate, object, line) => builder.add(subject, predicate, object, line),
          prefix: (prefix, namespace) =>
            prefixes.set(prefix, (prefixes.get(prefix) ?? new Set()).add(namespace)),
        },
      );
      files.push({ path, triples: builder.commitFile(path), problems: [] });
    } catch (error) {
      if (error instanceof LimitError || options.signal?.aborted) throw error;
      builder.discardFile();
      files.push({ path, triples: 0, problems: [diagnose(error, opening)] });
    }
  }
  return { graph: builder.build(), prefixes, files };
}
