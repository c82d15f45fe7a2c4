// Finds the file for an imported IRI. Nothing is ever fetched.
import { basename, dirname, join } from 'node:path';
import { CATALOG_NAME, isUntitled } from '../protocol';
import type { Candidate } from './candidates';
import { localPaths } from './catalogs';
import { looseIri } from './kinship';
import type { Library } from './library';
import { groupBy, memo } from './maps';
import { ontologiesOf, type Survey } from './survey';
import { marksOf } from './version-marks';

/** A file this small is searched to its end for a header. */
const SMALL_FILE_BYTES = 2 ** 19;
/** JSON has no opening that can be read alone, so a larger file is looked at only if its name fits. */
const MAX_JSON_BYTES = 2 ** 23;

export interface Resolution {
  /** Several if the ontology is split or has versions, and none if it is missing. */
  files: Candidate[];
  /** Whether the import names this very file or version, and not just the ontology. */
  isExact: boolean;
}

type Declared = { file: Candidate; survey: Survey };

export class ImportResolver {
  private readonly indexes = new Map<'scope' | 'around', Promise<Map<string, Declared[]>>>();
  private namesakes?: Map<string, Candidate[]>;
  private readonly inScope: ReadonlySet<Candidate>;

  constructor(private readonly library: Library) {
    this.inScope = new Set(library.found);
  }

  async resolve(iri: string, importer: Candidate, catalogs: readonly Candidate[]): Promise<Resolution> {
    const { library } = this;
    const exactly = (file?: Candidate): Resolution | undefined => file && { files: [file], isExact: true };
    const aroundCatalogs = async (): Promise<Candidate[]> => (await library.around()).filter(isCatalog);
    return (
      exactly(await library.catalogs.lookUp(iri, catalogs)) ??
      exactly(await this.atAddress(iri, importer)) ??
      declaring(iri, importer, (await this.index('scope')).get(looseIri(iri))) ??
      declaring(iri, importer, (await this.index('around')).get(looseIri(iri))) ??
      exactly(await library.catalogs.lookUp(iri, await aroundCatalogs())) ??
      declaring(iri, importer, await this.namedAfter(iri)) ??
      (await this.mergedIn(iri, importer)) ?? { files: [], isExact: false }
    );
  }

  /** A `file:` address is often that of its author's machine, and the file then lies beside the importer. */
  private async atAddress(iri: string, importer: Candidate): Promise<Candidate | undefined> {
    const paths = localPaths([iri], importer.path);
    const beside = isUntitled(importer.path)
      ? []
      : paths.map((path) => join(dirname(importer.path), basename(path)));
    return (await this.library.candidates.all([...paths, ...beside])).find(({ isFile }) => isFile);
  }

  private index(where: 'scope' | 'around'): Promise<Map<string, Declared[]>> {
    return memo(this.indexes, where, async () => {
      const declared: Declared[] = [];
      for (const file of where === 'scope' ? this.library.found : await this.library.around()) {
        if (!file.isFile || isCatalog(file)) continue;
        if (where === 'around' && /\.jsonld/i.test(basename(file.path)) && file.size > MAX_JSON_BYTES)
          continue;
        if (file.size <= SMALL_FILE_BYTES && (await this.hidesHeader(file))) await this.library.whole(file);
        declared.push(await this.declared(file));
      }
      return groupBy(declared, ({ survey }) => irisOf(survey).map(looseIri));
    });
  }

  /** A large file is searched to its end only if its name is part of the IRI. */
  private async namedAfter(iri: string): Promise<Declared[]> {
    this.namesakes ??= groupBy(await this.library.around(), ({ path }) => [marksOf(path).stem]);
    const stems = new Set(
      iri
        .split(/[/#]/)
        .slice(3)
        .map((part) => marksOf(part).stem),
    );
    const files = [...stems].flatMap((stem) => (stem && this.namesakes?.get(stem)) || []);
    const declared: Declared[] = [];
    for (const file of files) {
      // A lone namesake is most likely the import, so its triples are worth keeping.
      if (await this.hidesHeader(file)) await this.library[files.length === 1 ? 'readAhead' : 'whole'](file);
      declared.push(await this.declared(file));
    }
    return declared;
  }

  /** A merged file still imports what it now holds itself. Others declare an import, and say no more of it. */
  private async mergedIn(iri: string, importer: Candidate): Promise<Resolution | undefined> {
    const others = (await this.index('scope')).get(looseIri(iri)) ?? [];
    const merged = [await this.declared(importer), ...others].find(({ survey }) =>
      survey.header.described.includes(iri),
    );
    return merged && { files: [merged.file], isExact: false };
  }

  private async declared(file: Candidate): Promise<Declared> {
    return { file, survey: await this.library.opening(file) };
  }

  /** The scope's own files hide nothing: they will be read, and the choice is made again if that shows more. */
  private async hidesHeader(file: Candidate): Promise<boolean> {
    const { isComplete, header } = await this.library.opening(file);
    return !isComplete && header.ontologies.length === 0 && !this.inScope.has(file);
  }
}

function declaring(
  iri: string,
  importer: Candidate,
  declared: readonly Declared[] = [],
): Resolution | undefined {
  const others = declared.filter(({ file }) => file !== importer);
  const isLike = (each: string): boolean => looseIri(each) === looseIri(iri);
  const tests: [isExact: boolean, (survey: Survey) => boolean][] = [
    [false, ({ header }) => ontologiesOf(header)[0] === iri],
    [true, ({ header }) => header.versions.includes(iri)],
    [false, ({ header }) => ontologiesOf(header).slice(0, 1).some(isLike)],
    [true, ({ header }) => header.versions.some(isLike)],
    [false, ({ header }) => ontologiesOf(header).some(isLike)],
  ];
  for (const [isExact, test] of tests) {
    const files = others.filter(({ survey }) => test(survey)).map(({ file }) => file);
    // A release imports the modules that were released with it.
    const fellows = files.filter((file) => releaseOf(file) === releaseOf(importer));
    if (files.length > 0) return { files: fellows.length > 0 ? fellows : files, isExact };
  }
  return undefined;
}

function releaseOf({ path }: Candidate): string {
  const { label, dates } = marksOf(join(dirname(path), '_'));
  return `${label} ${dates}`;
}

function irisOf({ header }: Survey): string[] {
  return [...header.ontologies, ...header.versions];
}

function isCatalog({ path }: Candidate): boolean {
  return basename(path) === CATALOG_NAME;
}
