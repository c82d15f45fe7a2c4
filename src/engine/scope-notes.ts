import { relative } from 'node:path';
import type { Lack } from '../plan';
import { commonFolder } from '../read';
import { counted, type IndexReport } from '../protocol';

const MAX_NAMED_FILES = 5;

/** What a result must say about files that are not behind it, or that perhaps should not be. */
export function scopeNotes({ files, missingImports, leftOut, mixed, brokenCatalogs }: IndexReport): string[] {
  const skipped = [
    ...files.flatMap(({ path, problems }) => problems.map(({ message }) => `Skipped ${path}: ${message}`)),
    ...brokenCatalogs.map(({ path, message }) => `Skipped the catalog ${path}: ${message}`),
  ];
  const notes = skipped.slice(0, MAX_NAMED_FILES);
  if (skipped.length > notes.length)
    notes.push(`Skipped ${counted(skipped.length - notes.length, 'other file')}.`);

  if (missingImports.length > 0) {
    const others = missingImports.length > 1 ? ` and ${counted(missingImports.length - 1, 'other')}` : '';
    notes.push(
      `Answers may be incomplete, with ${counted(missingImports.length, 'missing import')}: ${missingImports[0].iri}${others}.`,
    );
  }
  if (leftOut.length > 0) {
    const { path, inFavourOf, reason } = leftOut.find((each) => each.reason === 'version') ?? leftOut[0];
    const [other, read] = toldApart(path, inFavourOf);
    const more = leftOut.length > 1 ? `, and ${counted(leftOut.length - 1, 'more file')} of that kind` : '';
    notes.push(`Left out ${other}, ${reason === 'copy' ? 'a copy' : 'another version'} of ${read}${more}.`);
  }
  if (mixed.length > 0) {
    const [second, first] = toldApart(mixed[0].path, mixed[0].with);
    const more = mixed.length > 1 ? `, and ${counted(mixed.length - 1, 'more file')} of that kind` : '';
    notes.push(`Read both ${first} and ${second}, which may be versions of one ontology${more}.`);
  }
  return notes;
}

/** Names a term that a fruitless search relied on, if a missing import may say more of it. */
export function importNote(terms: Lack['terms'], { missingImports }: IndexReport): string | undefined {
  for (const { term, label } of terms) {
    const home = missingImports.find(
      ({ iri }) => term.startsWith(/[#/]$/.test(iri) ? iri : `${iri}#`) || term.startsWith(`${iri}/`),
    );
    if (home) return `“${label}” belongs to the missing import ${home.iri}, which may hold the answer.`;
  }
  const used = missingImports.length > 0 ? terms.find(({ isDeclared }) => !isDeclared) : undefined;
  return (
    used && `The files use “${used.label}” but never declare it, so a missing import may hold the answer.`
  );
}

/** The parts of two paths that differ. */
function toldApart(...paths: [string, string]): string[] {
  const folder = commonFolder(paths);
  return paths.map((path) => (folder ? relative(folder, path) : path));
}
