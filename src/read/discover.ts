import { realpath, stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { glob } from 'tinyglobby';

// Syntaxes that Clew cannot read are found too, so that they are reported and not passed over.
const RDF_FILES = '**/*.{ttl,trig,nt,nq,owl,rdf,owx,ofn,omn,jsonld}{,.gz}';

/** The named files, and the RDF files under the named folders, each once and in a stable order. */
export async function discover(paths: readonly string[]): Promise<string[]> {
  const found = (await Promise.all(paths.map((path) => filesAt(resolve(path))))).flat();
  const targets = await Promise.all(found.map((path) => realpath(path).catch(() => path)));
  const pathByTarget = new Map<string, string>();
  found.forEach((path, at) => {
    if (!pathByTarget.has(targets[at]) || path === targets[at]) pathByTarget.set(targets[at], path);
  });
  return [...pathByTarget.values()];
}

async function filesAt(path: string): Promise<string[]> {
  // A path that cannot be examined is kept, and reading it reports the cause.
  const entry = await stat(path).catch(() => undefined);
  if (!entry?.isDirectory()) return [path];
  const files = await glob(RDF_FILES, {
    cwd: path,
    caseSensitiveMatch: false,
    expandDirectories: false,
    ignore: ['**/node_modules/**', '**/.*/**'],
  });
  return files.sort().map((file) => resolve(path, file));
}
