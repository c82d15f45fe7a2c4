import type { Graph } from '../graph';
import { labelRelations, synonymRelations } from '../ontology';
import { Lexicon, type Catalogue } from './lexicon';

/** Longer strings are prose, which nobody types as a name. */
const MAX_VALUE_LENGTH = 60;

/** A lexicon of every label, synonym, local name and short value. */
export function indexNames(graph: Graph, catalogue: Catalogue): Lexicon {
  const labels = labelRelations(graph);
  const { terms, triples } = graph;
  const lexicon = new Lexicon(catalogue);
  const naming = new Set([...labels, ...synonymRelations(graph)]);
  const isValue = new Uint8Array(terms.size);
  for (let row = 0; row < graph.size; row++) {
    const [subject, object] = [triples.subject[row], triples.object[row]];
    if (terms.kind(object) !== 'literal') continue;
    const isName = naming.has(triples.predicate[row]) && terms.kind(subject) === 'iri';
    if (isName) lexicon.add(subject, object);
    // A synonym may be asked for as a value ("which has the acronym…").
    // So is a blank node's label, since SPARQL cannot name the node itself.
    if (!isName || !labels.includes(triples.predicate[row])) isValue[object] = 1;
  }
  for (let node = 0; node < terms.size; node++) {
    const isIri = terms.kind(node) === 'iri' && graph.degree(node) > 0;
    if (!isIri && !isValue[node]) continue;
    const name = catalogue.name(node);
    if (isIri || name.length <= MAX_VALUE_LENGTH) lexicon.add(node, node, name);
  }
  lexicon.seal();
  return lexicon;
}
