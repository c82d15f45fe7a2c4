import { counted, reportSummary, type FileReport, type IndexReport } from '../protocol';
import { shortPath } from './text';

export function indexLines(report: IndexReport): string[] {
  const { files, missingImports, leftOut, mixed, brokenCatalogs } = report;
  const read = files.filter(({ problems }) => problems.length === 0);
  return [
    ...read.map((file) => `${shortPath(file.path)}: ${counted(file.triples, 'triple')}`),
    ...files.flatMap(problemLines),
    ...brokenCatalogs.flatMap(({ path, ...problem }) => problemLines({ path, problems: [problem] })),
    ...leftOut.map(
      ({ path, inFavourOf, reason }) =>
        `${shortPath(path)}: left out: ${reason === 'copy' ? 'a copy' : 'another version'} of ${shortPath(inFavourOf)}`,
    ),
    ...mixed.map(
      (file) => `${shortPath(file.path)}: read, but may be another version of ${shortPath(file.with)}`,
    ),
    ...missingImports.map(({ iri, importedBy: [first, ...others] }) => {
      const more = others.length > 0 ? ` (and in ${counted(others.length, 'other place')})` : '';
      return `${place(first.path, first.line)}: missing import: ${iri}${more}`;
    }),
    reportSummary(report),
  ];
}

export function problemLines({ path, problems }: Omit<FileReport, 'triples'>): string[] {
  return problems.map(({ message, line }) => `${place(path, line)}: skipped: ${message}`);
}

function place(path: string, line: number | undefined): string {
  return shortPath(path) + (line ? `:${line}` : '');
}
