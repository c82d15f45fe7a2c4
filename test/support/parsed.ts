import { DataFactory, termFromId } from 'n3';
import { isomorphic } from 'rdf-isomorphic';
import { parseFile } from '../../src/read/parse';

export type Row = [subject: string, predicate: string, object: string, line?: number];

/** One file through Clew's loader. With `text`, the path need not exist. */
export async function parsed(input: { path: string; text?: string }, options = {}) {
  const rows: Row[] = [];
  const prefixes: Record<string, string> = {};
  const problem = await parseFile(
    input,
    { blankPrefix: 'f', ...options },
    { triple: (...row) => rows.push(row), prefix: (name, namespace) => (prefixes[name] = namespace) },
  );
  return { rows, prefixes, problem };
}

export function sameGraph(left: Row[], right: Row[]) {
  const quads = (rows: Row[]) =>
    [...new Map(rows.map((row) => [JSON.stringify(row.slice(0, 3)), row])).values()].map(([s, p, o]) =>
      DataFactory.quad(...([s, p, o].map((id) => termFromId(id, DataFactory)) as [never, never, never])),
    );
  return isomorphic(quads(left), quads(right));
}

/** An editor's text, under a name that says nothing of its syntax. */
export const parsedText = (text: string) => parsed({ path: '/clew/file.owl', text });

/** Rows without the namespaces and blank node labels, as `line: subject predicate object`. */
export function brief(rows: Row[]) {
  const short = (term: string) => term.replace(/^_:.*/s, '_').replace(/(^|\^\^)http:[^"]*[#/]/, '$1');
  return rows.map(([s, p, o, line]) => `${line}: ${[s, p, o].map(short).join(' ')}`).sort();
}

/** What the rest of Clew relies on: each IRI is absolute, and can stand between < and > in SPARQL. */
export function isSound([subject, predicate, object]: Row): boolean {
  // eslint-disable-next-line no-control-regex
  const iri = (term: string) => /^[a-z][a-z0-9+.-]*:[^\x00-\x20<>"{}|^`\\]*$/i.test(term);
  const node = (term: string) => term.startsWith('_:') || iri(term);
  const suffix = object.slice(object.lastIndexOf('"') + 1);
  const literal = /^(@[a-z]+(-[a-z0-9]+)*(--(ltr|rtl))?)?$/.test(suffix) || iri(suffix.replace(/^\^\^/, ''));
  const parts = () => JSON.parse(object).map((part) => (Array.isArray(part) ? JSON.stringify(part) : part));
  const value = object.startsWith('"') ? literal : object.startsWith('[') ? isSound(parts()) : node(object);
  return node(subject) && iri(predicate) && value;
}
