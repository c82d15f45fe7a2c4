import { isBuiltIn, rdf, rdfs } from '../links';
import type { Sense } from '../terms';
import type { Indexes } from './indexes';

const MAX_CLASSES = 16;

const known = new WeakMap<Indexes, Sense[]>();

/** The classes with the most instances, their own or their children's. */
export function prominentClasses(indexes: Indexes): Sense[] {
  const senses = known.get(indexes) ?? find(indexes);
  known.set(indexes, senses);
  return senses;
}

function find({ graph, classes, names }: Indexes): Sense[] {
  const { terms, triples } = graph;
  const [type = -1, subClassOf = -1] = [rdf('type'), rdfs('subClassOf')].map((iri) => terms.idOf(iri));
  const sizes = new Map<number, number>();
  for (const node of terms.idsOf(
    classes.definitions.flatMap((each) => (each.kind === 'named' ? each.iri : [])),
  )) {
    const size = graph.run(node, type, 'backward').length;
    const parents = Array.from(graph.run(node, subClassOf, 'forward'), (row) => triples.object[row]);
    for (const owner of [node, ...parents]) sizes.set(owner, (sizes.get(owner) ?? 0) + size);
  }
  return [...sizes]
    .filter(([node, size]) => size > 1 && terms.kind(node) === 'iri' && !isBuiltIn(terms.term(node)))
    .sort((a, b) => b[1] - a[1])
    .slice(0, MAX_CLASSES)
    .map(([node]) => ({
      terms: [terms.term(node)],
      name: names.phrase(node),
      label: names.label(node),
      className: names.kinds.of(node).name,
      match: 'exact',
      isGuess: false,
    }));
}
