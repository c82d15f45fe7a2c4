import { GraphBuilder, type Graph } from '../graph';
import { emptyHeader, noteInHeader, type Header } from './header';
import { parseFile, type FileInput, type Problem } from './parse';

export type { Problem };

/** A file with a problem contributes no triples, since half a file would give half an answer. */
export interface FileReport {
  path: string;
  triples: number;
  problems: Problem[];
  header: Header;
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

export async function readFiles(inputs: readonly FileInput[], options: ReadOptions = {}): Promise<Loaded> {
  const builder = new GraphBuilder(options.maxTriples);
  const prefixes = new Map<string, Set<string>>();
  const files: FileReport[] = [];

  for (const input of inputs) {
    const { path } = input;
    const header = emptyHeader();
    const problem = await parseFile(
      input,
      {
        blankPrefix: `f${files.length}`,
        signal: options.signal,
        onBytesRead: (bytes) => options.onProgress?.(path, bytes),
      },
      {
        triple(subject, predicate, object, line) {
          builder.add(subject, predicate, object, line);
          noteInHeader(header, subject, predicate, object, line);
        },
        prefix: (prefix, namespace) =>
          prefixes.set(prefix, (prefixes.get(prefix) ?? new Set()).add(namespace)),
      },
    );
    if (problem) builder.discardFile();
    files.push({
      path,
      triples: problem ? 0 : builder.commitFile(path),
      problems: problem ? [problem] : [],
      header,
    });
  }
  return { graph: builder.build(), prefixes, files };
}
