import type { Scope, Work } from '../protocol';
import { Candidates, type Candidate } from './candidates';
import { Catalogs } from './catalogs';
import { absolute, discover, discoverAround } from './discover';
import type { Header } from './header';
import type { Survey } from './survey';
import type { Surveys } from './surveys';

/** The files in and around a scope, as they are at one moment. */
export interface Library {
  candidates: Candidates;
  catalogs: Catalogs;
  surveys: Surveys;
  found: readonly Candidate[];
  /** The files that the user named one by one. */
  named: ReadonlySet<Candidate>;
  /** The files and catalogs around the scope. Asked for only when an import is not found nearer. */
  around: () => Promise<Candidate[]>;
  opening: (file: Candidate) => Promise<Survey>;
  whole: (file: Candidate) => Promise<Survey>;
  /** Completes a file's header by a reading that also serves if the file is then chosen. */
  readAhead: (file: Candidate) => Promise<unknown>;
}

/** Lists the scope's files, and reads none yet. `peek` stores a file and gives its header, if it can. */
export async function openLibrary(
  { paths, roots = [], unsaved }: Scope,
  surveys: Surveys,
  work: Work,
  peek: (file: Candidate) => Promise<Header | undefined>,
): Promise<Library> {
  const candidates = new Candidates(unsaved);
  let around: Promise<Candidate[]> | undefined;
  return {
    candidates,
    catalogs: new Catalogs(candidates),
    surveys,
    found: await candidates.all(await discover(paths, roots, work.signal)),
    named: new Set(await candidates.all(paths.map(absolute))),
    around: () =>
      (around ??= discoverAround(paths, roots, work.signal).then(async (each) => [
        ...new Set(await candidates.all(each)),
      ])),
    opening: (file) => surveys.opening(file, work.signal),
    whole: (file) => surveys.whole(file, work),
    async readAhead(file) {
      const header = await peek(file);
      return header ? surveys.confirm(file, header) : surveys.whole(file, work);
    },
  };
}
