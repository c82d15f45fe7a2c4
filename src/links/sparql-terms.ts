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

/** An IRI or a literal. JSON's string escapes are all SPARQL's too. */
export function printTerm(term: Term): string {
  if (termKind(term) !== 'literal') return printIri(term);
  const { text, language, datatype } = parseLiteral(term);
  const tag = language?.replace(/[^a-z0-9-]/gi, '-');
  return JSON.stringify(text) + (tag ? `@${tag}` : datatype ? `^^${printIri(datatype)}` : '');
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
