import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { CATALOG_NAME, isUntitled, type ScopeReport } from '../protocol';
import type { Candidate, Candidates } from './candidates';
import { addressesIn, emptyCatalog, readCatalog, type Catalog } from './catalog';
import { isRepository } from './folders';
import { memo } from './maps';

/** The catalogs that one choice of files consults. */
export class Catalogs {
  readonly broken: ScopeReport['brokenCatalogs'] = [];
  private readonly byFolder = new Map<string, Promise<Candidate[]>>();
  private readonly parsed = new Map<Candidate, Promise<Catalog>>();

  constructor(private readonly candidates: Candidates) {}

  /** Those of the file's folder and the folders above, as far as the repository's root. Nearest first. */
  async above({ path }: Candidate): Promise<Candidate[]> {
    return isUntitled(path) ? [] : this.from(dirname(path));
  }

  /** The first file that the catalogs give for an IRI. Entries for files that are gone are common. */
  async lookUp(
    iri: string,
    catalogs: readonly Candidate[],
    seen = new Set<Candidate>(),
  ): Promise<Candidate | undefined> {
    for (const file of catalogs) {
      if (seen.has(file)) continue;
      seen.add(file);
      const catalog = await this.read(file);
      const targets = await this.candidates.all(localPaths(addressesIn(catalog, iri), file.path));
      const found =
        targets.find(({ isFile }) => isFile) ??
        (await this.lookUp(iri, await this.candidates.all(localPaths(catalog.next, file.path)), seen));
      if (found) return found;
    }
    return undefined;
  }

  private from(folder: string): Promise<Candidate[]> {
    return memo(this.byFolder, folder, async () => {
      const own = await this.candidates.at(join(folder, CATALOG_NAME));
      const inherited =
        dirname(folder) === folder || isRepository(folder) ? [] : await this.from(dirname(folder));
      if (!own.isFile) return inherited;
      await this.read(own);
      return [own, ...inherited];
    });
  }

  private read(file: Candidate): Promise<Catalog> {
    return memo(this.parsed, file, async () => {
      const catalog = file.isFile
        ? await readCatalog(file)
        : emptyCatalog({ message: 'There is no such file.' });
      if (catalog.problem) this.broken.push({ path: file.path, ...catalog.problem });
      return catalog;
    });
  }
}

/** The paths of the addresses that lie where `from` does. On Windows, a host in a file's URL would be contacted. */
export function localPaths(addresses: readonly string[], from: string): string[] {
  return addresses.flatMap((address) => {
    try {
      const { host } = new URL(address);
      return host && host !== pathToFileURL(from).host ? [] : fileURLToPath(address);
    } catch {
      return [];
    }
  });
}
