import { readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { isWithin } from '../protocol';
import { ancestry, isRepository, repositoryOf } from './folders';

/** Git follows the file system in this. */
const OPTIONS = { ignorecase: process.platform !== 'linux' };

interface Level {
  folder: string;
  rules: Ignore;
}

/** The .gitignore files that hold in one folder, nearest first. */
export class GitIgnore {
  constructor(private readonly levels: readonly Level[] = []) {}

  /** The rules that a folder inherits within its repository. */
  static async above(folder: string): Promise<GitIgnore> {
    const repository = repositoryOf(folder);
    let rules = new GitIgnore();
    for (const parent of ancestry(folder).slice(1).reverse())
      if (repository && isWithin(repository, parent)) rules = await rules.entering(parent);
    return rules;
  }

  /** The rules inside a folder, which is entered even if they ignore it. */
  async entering(folder: string, mayHaveRules = true): Promise<GitIgnore> {
    const inherited = this.levels.map((level) => admitting(level, folder));
    if (!mayHaveRules) return new GitIgnore(inherited);
    const text = await readFile(join(folder, '.gitignore'), 'utf8').catch(() => '');
    const own = text ? [{ folder, rules: ignore(OPTIONS).add(text) }] : [];
    return new GitIgnore(isRepository(folder) ? own : [...own, ...inherited]);
  }

  ignores(path: string, isFolder: boolean): boolean {
    for (const { folder, rules } of this.levels) {
      const { ignored, unignored } = rules.test(slashedPath(folder, path) + (isFolder ? '/' : ''));
      if (ignored || unignored) return ignored;
    }
    return false;
  }
}

/** The library ignores all that lies in an ignored folder, so it must be told of one that was let in. */
function admitting({ folder, rules }: Level, entered: string): Level {
  const path = slashedPath(folder, entered);
  if (!rules.ignores(`${path}/`)) return { folder, rules };
  return { folder, rules: ignore(OPTIONS).add([rules, `!/${path.replace(/[\\*?[\]]/g, '\\$&')}/`]) };
}

/** A path within a folder, as globs spell it. */
export function slashedPath(folder: string, path: string): string {
  return path.slice(folder.length).split(sep).filter(Boolean).join('/');
}
