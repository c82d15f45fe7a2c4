import { join, relative } from 'node:path';
import { Workspace } from '../../src/engine/workspace';
import { EX, folderWith, PREFIXES } from './fixtures';

/** Turtle with a header on line 1, then an import a line, then the body. */
export function ontology(name, { imports = [], version = '', info = '' } = {}, body = '') {
  const iri = (each) => `<${/[:.]\D/.test(each) ? each : EX + each}>`;
  const versions =
    (version && `; owl:versionIRI <${EX}${name}/${version}>`) + (info && `; owl:versionInfo "${info}"`);
  const lines = imports.map((each) => `${iri(name)} owl:imports ${iri(each)} .\n`);
  return `${PREFIXES}${iri(name)} a owl:Ontology ${versions} .\n${lines.join('')}${body}\n`;
}

export function catalog(entries) {
  return `<?xml version="1.0"?>\n<catalog xmlns="urn:oasis:names:tc:entity:xmlns:xml:catalog">\n${entries}\n</catalog>`;
}

/** The report on some paths of a new repository, with short paths and IRIs. */
export function chosen(files, ...paths) {
  return reportOn(folderWith({ '.git/HEAD': '', ...files }), { paths });
}

export async function reportOn(
  folder,
  { paths = [], unsaved = {}, workspace = new Workspace(), onProgress } = {},
) {
  const scope = {
    paths: (paths.length > 0 ? paths : ['.']).map((path) => join(folder, path)),
    unsaved: Object.entries(unsaved).map(([path, text]) => ({ path: join(folder, path), text })),
  };
  const { report } = await workspace.load(scope, { onProgress });
  const short = (path) => relative(folder, path);
  return {
    report,
    files: report.files.map(({ path }) => short(path)).sort(),
    missing: report.missingImports.map(({ iri }) => iri.replace(EX, '')),
    leftOut: report.leftOut
      .map(({ path, reason, inFavourOf }) => `${short(path)}: ${reason} of ${short(inFavourOf)}`)
      .sort(),
    mixed: report.mixed.map((pair) => [pair.path, pair.with].map(short).sort().join(' + ')),
  };
}
