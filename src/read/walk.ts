import type { Dirent } from 'node:fs';
import { readdir, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { isWithin } from '../protocol';
import type { GitIgnore } from './git-ignore';

export interface WalkOptions {
  gitIgnore: GitIgnore;
  wants(path: string): boolean;
  excludes(path: string): boolean;
  maxDepth?: number;
  signal?: AbortSignal;
}

export interface Walked {
  files: string[];
  /** Wanted files that a rule leaves out. Ignored folders are not entered, so theirs are unknown. */
  ignored: string[];
}

interface Place {
  path: string;
  realPath: string;
  depth: number;
  rules: GitIgnore;
}

/** The wanted files under a folder, sorted. Each real folder is entered once, so links cannot loop. */
export async function walk(start: string, options: WalkOptions): Promise<Walked> {
  const { maxDepth = Infinity, signal } = options;
  const found: Walked = { files: [], ignored: [] };
  const entered = new Set<string>();
  const links: Place[] = [];

  async function enter(folder: Place): Promise<void> {
    signal?.throwIfAborted();
    if (entered.has(folder.realPath) || folder.depth > maxDepth) return;
    entered.add(folder.realPath);
    const entries = await readdir(folder.path, { withFileTypes: true }).catch(() => undefined);
    // A folder that cannot be listed is kept, and reading it reports the cause.
    if (!entries) return void found.files.push(folder.path);
    const mayHaveRules = entries.some(({ name }) => name === '.gitignore' || name === '.git');
    const inside = { ...folder, rules: await folder.rules.entering(folder.path, mayHaveRules) };
    await Promise.all(entries.map((entry) => visit(entry, inside)));
  }

  async function visit(entry: Dirent, { rules, depth, ...folder }: Place): Promise<void> {
    if (entry.name.startsWith('.') || entry.name === 'node_modules') return;
    const path = join(folder.path, entry.name);
    const target = entry.isSymbolicLink() ? await stat(path).catch(() => undefined) : entry;
    const isFolder = target?.isDirectory() ?? false;
    // A broken link is kept too, but reading a pipe or a device might never end.
    if (!isFolder && !(options.wants(path) && (target?.isFile() ?? true))) return;
    const isIgnored = rules.ignores(path, isFolder) || options.excludes(path);
    if (!isFolder) return void (isIgnored ? found.ignored : found.files).push(path);
    if (isIgnored) return;
    const place = { path, realPath: join(folder.realPath, entry.name), depth: depth + 1, rules };
    if (entry.isSymbolicLink()) links.push({ ...place, realPath: await realPathOf(path) });
    else await enter(place);
  }

  const realPath = await realPathOf(start);
  await enter({ path: start, realPath, depth: 0, rules: options.gitIgnore });
  // Links come last and in order, so that a file is known by its own path, and by the same one each time.
  while (links.length > 0) {
    for (const link of links.splice(0).sort((a, b) => (a.path < b.path ? -1 : 1)))
      if (!isWithin(link.realPath, realPath)) await enter(link);
  }
  return { files: found.files.sort(), ignored: found.ignored.sort() };
}

export function realPathOf(path: string): Promise<string> {
  return realpath(path).catch(() => path);
}
