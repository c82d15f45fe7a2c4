import { Diagnostic, DiagnosticSeverity, type Uri } from 'vscode';
import type { IndexReport } from '../protocol';
import { uriOf } from './documents';
import { wholeLine } from './evidence';

/** A report as the Problems view takes it. The view joins the entries of one file. */
export function diagnosticsOf({ files, brokenCatalogs, missingImports }: IndexReport): [Uri, Diagnostic[]][] {
  return [
    ...files.flatMap(({ path, problems }) =>
      problems.map(({ message, line }) => entry(path, line, `Clew skipped this file. ${message}`)),
    ),
    ...brokenCatalogs.map(({ path, message, line }) =>
      entry(path, line, `Clew skipped this catalog. ${message}`),
    ),
    ...missingImports.flatMap(({ iri, importedBy }) =>
      importedBy.map(({ path, line }) =>
        entry(
          path,
          line,
          `Missing import ${iri}. Add its file to the workspace, or name it in catalog-v001.xml.`,
          DiagnosticSeverity.Warning,
        ),
      ),
    ),
  ];
}

function entry(
  path: string,
  line: number | undefined,
  message: string,
  severity = DiagnosticSeverity.Error,
): [Uri, Diagnostic[]] {
  const diagnostic = new Diagnostic(wholeLine(line || 1), message, severity);
  diagnostic.source = 'Clew';
  return [uriOf(path), [diagnostic]];
}
