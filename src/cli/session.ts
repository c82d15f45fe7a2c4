import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { cacheFolder, Engine } from '../engine';
import { RDF_EXTENSIONS, type IndexReport, type Work } from '../protocol';
import { problemLines } from './index-text';
import { terminalText } from './text';

type Flags = { 'no-cache': boolean };

const CLEAR_LINE = '\r\u001b[K';

/** Shows progress on one line of standard error, where someone is watching. */
export async function withProgress<T>(task: (work: Work) => Promise<T>): Promise<T> {
  if (!process.stderr.isTTY) return task({});
  const onProgress: Work['onProgress'] = ({ message, done }) =>
    process.stderr.write(CLEAR_LINE + terminalText([`${Math.round(done * 100)}% ${message}`]).trimEnd());
  return task({ onProgress }).finally(() => process.stderr.write(CLEAR_LINE));
}

export async function openPaths(
  paths: string[],
  flags: Flags,
): Promise<{ engine: Engine; report: IndexReport }> {
  const missing = paths.find((path) => !existsSync(path));
  if (missing !== undefined) throw new Error(`There is no file or folder "${missing}".`);
  const scope = { paths: paths.length > 0 ? paths : ['.'] };
  const engine = new Engine(join(__dirname, '..'), flags['no-cache'] ? undefined : cacheFolder());
  return { engine, report: await withProgress((work) => engine.open(scope, work)) };
}

export function requireReadFile({ files }: IndexReport): void {
  if (files.length === 0)
    throw new Error(
      `No RDF files were found. Clew looks for .${RDF_EXTENSIONS.join(' .')}, also gzipped, and honours .gitignore. Name a file to have it read anyway.`,
    );
  if (files.every(({ problems }) => problems.length > 0)) throw new Error('None of the files could be read.');
}

/** An engine that has something to answer from. */
export async function openForQuestions(paths: string[], flags: Flags): ReturnType<typeof openPaths> {
  const { engine, report } = await openPaths(paths, flags);
  process.stderr.write(terminalText(report.files.flatMap(problemLines)));
  requireReadFile(report);
  return { engine, report };
}
