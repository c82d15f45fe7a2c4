// From the files of a scope to the files that make the graph: with their imports, and without other versions.
import { dirname } from 'node:path';
import { isWithin, type MissingImport, type ScopeReport } from '../protocol';
import type { Candidate } from './candidates';
import { ImportResolver } from './imports';
import type { Library } from './library';
import { memo } from './maps';
import { ontologiesOf } from './survey';
import { chooseVersions, type Choice, type Judge } from './versions';

/** Versions decide whose imports count, and imports decide versions. Only contradictory imports never settle. */
const MAX_ROUNDS = 8;

export interface Selection {
  files: Candidate[];
  report: ScopeReport;
}

/** What following the imports met. */
interface Reach {
  files: Set<Candidate>;
  /** The importers of each file that an import names exactly. */
  pinned: Map<Candidate, Set<Candidate>>;
  missing: Map<string, MissingImport['importedBy']>;
}

/** The best choice by what is known of the headers. Choose again after one has been corrected. */
export async function select(library: Library): Promise<Selection> {
  const { corrections } = library.surveys;
  const members = new Set<Candidate>();
  for (const file of library.found)
    if (!(await library.opening(file)).isContext || library.named.has(file)) members.add(file);
  const resolver = new ImportResolver(library);
  let reach: Reach = { files: members, pinned: new Map(), missing: new Map() };
  for (let round = 1; ; round++) {
    const { files, pinned } = reach;
    const choice = await chooseVersions([...files], judge(library, members, pinned));
    reach = await follow(library, members, resolver, choice);
    if (library.surveys.corrections !== corrections) return select(library);
    if (round === MAX_ROUNDS || (haveSameKeys(files, reach.files) && haveSameKeys(pinned, reach.pinned)))
      return selection(library, reach, choice);
  }
}

function judge(library: Library, members: Set<Candidate>, pinned: Reach['pinned']): Judge {
  const { catalogs, named, opening, whole } = library;
  /** A release's own catalog always names that release, so only one above all the rivals has a say. */
  async function isCatalogued(file: Candidate, folder: string): Promise<boolean> {
    const iri = ontologiesOf((await opening(file)).header).at(0);
    const impartial = (await catalogs.above(file)).filter(({ path }) => isWithin(dirname(path), folder));
    return iri !== undefined && (await catalogs.lookUp(iri, impartial)) === file;
  }
  return {
    opening,
    whole,
    isNamed: (file) => named.has(file),
    imports: (importer, file) => pinned.get(file)?.has(importer) ?? false,
    async claim(file, folder) {
      const strongestFirst = [
        named.has(file),
        pinned.has(file),
        members.has(file),
        await isCatalogued(file, folder),
      ];
      return strongestFirst.reduce((claim, holds) => 2 * claim + Number(holds), 0);
    },
  };
}

/** The imports of a version that is left out do not count, and those of the one in its place do. */
async function follow(
  library: Library,
  members: Set<Candidate>,
  resolver: ImportResolver,
  { leftOut }: Choice,
): Promise<Reach> {
  const pinned: Reach['pinned'] = new Map();
  const missing: Reach['missing'] = new Map();
  // Each file comes with its importer's catalogs. The loop also visits what it adds.
  const reached = new Map<Candidate, Candidate[]>([...members].map((file) => [file, []]));
  for (const [file, inherited] of reached) {
    const chosen = leftOut.get(file)?.inFavourOf;
    if (chosen) {
      memo(reached, chosen, () => inherited);
      continue;
    }
    const catalogs = [...new Set([...(await library.catalogs.above(file)), ...inherited])];
    const { header } = await library.opening(file);
    for (const { iri, line } of header.imports) {
      const { files, isExact } = await resolver.resolve(iri, file, catalogs);
      if (files.length === 0)
        memo(missing, iri, () => []).push(line ? { path: file.path, line } : { path: file.path });
      for (const target of files) {
        memo(reached, target, () => catalogs);
        if (isExact) memo(pinned, target, () => new Set()).add(file);
      }
    }
  }
  return { files: new Set(reached.keys()), pinned, missing };
}

function selection(library: Library, { files, missing }: Reach, { leftOut, mixed }: Choice): Selection {
  return {
    files: [...files].filter((file) => !leftOut.has(file)),
    report: {
      missingImports: [...missing.keys()].sort().map((iri) => ({ iri, importedBy: missing.get(iri) ?? [] })),
      leftOut: [...leftOut].map(([{ path }, { inFavourOf, reason }]) => ({
        path,
        inFavourOf: inFavourOf.path,
        reason,
      })),
      mixed: [...mixed].map(([{ path }, other]) => ({ path, with: other.path })),
      brokenCatalogs: library.catalogs.broken,
    },
  };
}

function haveSameKeys<Keyed extends Set<Candidate> | Reach['pinned']>(a: Keyed, b: Keyed): boolean {
  return a.size === b.size && [...a.keys()].every((file) => b.has(file));
}
