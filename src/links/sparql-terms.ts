import { parseLiteral, termKind, type Term } from '../graph';
import { XSD } from '../ontology';
import { owl, rdf, rdfs, sh, skos } from './vocabulary';

const PREFIXES = Object.entries({
  rdf: rdf(''),
  rdfs: rdfs(''),
  owl: owl(''),
  skos: skos(''),
  sh: sh(''),
  xsd: XSD,
});

/** JSON's escapes are all SPARQL's too. A parser may expand `\u` before all else, even after a backslash, so that `u` is itself escaped. */
export function printText(text: string): string {
  return JSON.stringify(text).replace(/\\\\([uU]?)/g, (escape, letter) =>
    letter ? `\\\\\\u00${letter === 'u' ? 75 : 55}` : escape,
  );
}

/** An IRI or a literal. */
export function printTerm(term: Term): string {
  if (termKind(term) !== 'literal') return printIri(term);
  const { text, language, datatype } = parseLiteral(term);
  const tag = language?.replace(/[^a-z0-9-]/gi, '-');
  return printText(text) + (tag ? `@${tag}` : datatype ? `^^${printIri(datatype)}` : '');
}

/** Some syntaxes let in characters that would end an IRI here. */
function printIri(iri: Term): string {
  for (const [prefix, namespace] of PREFIXES) {
    const name = iri.startsWith(namespace) ? iri.slice(namespace.length) : '';
    if (/^\w+$/.test(name)) return `${prefix}:${name}`;
  }
  return `<${iri.replace(/[\p{Cc} <>"{}|^`\\]/gu, encodeURIComponent)}>`;
}

export function withPrefixes(lines: string[]): string {
  const body = lines.join('\n');
  const used = PREFIXES.filter(([prefix]) => new RegExp(`\\b${prefix}:`).test(body));
  return [...used.map(([prefix, namespace]) => `PREFIX ${prefix}: <${namespace}>`), body].join('\n');
}
