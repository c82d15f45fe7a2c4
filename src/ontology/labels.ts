import { unescape } from 'node:querystring';
import type { Graph, Term } from '../graph';
import { RDFS, SKOS } from './vocabulary';

const PREFERRED_LABELS = [`${SKOS}prefLabel`, `${RDFS}label`];

// By local name, which covers FOAF, schema.org, Dublin Core, SKOS, OBO and home-made vocabularies.
const LABEL = /^(has_?)?(label|name|title|full_?name)$/i;
const SYNONYM =
  /^(altLabel|hiddenLabel|alternateName|alternative|notation|IAO_0000118|(has_?)?(exact|related|narrow|broad)?_?(synonym|alias|acronym|abbreviation|nickname))$/i;

/** The relations that give a node its name, the preferred first. */
export function labelRelations(graph: Graph): number[] {
  const preferred = graph.terms.idsOf(PREFERRED_LABELS);
  return [...new Set([...preferred, ...relationsNamed(graph, LABEL)])];
}

export function synonymRelations(graph: Graph): number[] {
  return relationsNamed(graph, SYNONYM);
}

/**
 * Tells records, such as a marriage or a measurement, from things with a name. A record has no label, and
 * is blank or has a number for an IRI. In a graph with few labels, such an IRI is taken as the name.
 */
export function namelessTest(graph: Graph): (node: number) => boolean {
  const { terms, triples } = graph;
  const isLabelled = new Uint8Array(terms.size);
  for (const relation of labelRelations(graph)) {
    for (const row of graph.withPredicate(relation)) isLabelled[triples.subject[row]] = 1;
  }
  let majority = 0;
  for (let node = 0; node < terms.size; node++)
    if (terms.kind(node) === 'iri') majority += isLabelled[node] ? 1 : -1;
  return (node) =>
    !isLabelled[node] &&
    (terms.kind(node) !== 'iri' || (majority > 0 && /\d/.test(localName(terms.term(node)))));
}

export function localName(iri: Term): string {
  let end = iri.length;
  while (end > 1 && '/#'.includes(iri[end - 1])) end--;
  const cut = Math.max(iri.lastIndexOf('#', end - 1), iri.lastIndexOf('/', end - 1));
  const name = iri.slice((cut < 0 ? iri.lastIndexOf(':', end - 1) : cut) + 1, end);
  return name.includes('%') ? unescape(name) : name;
}

function relationsNamed(graph: Graph, pattern: RegExp): number[] {
  return graph.predicates().filter((id) => pattern.test(localName(graph.terms.term(id))));
}
