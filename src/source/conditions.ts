// The conditions on offer at a focus.
import { parseLiteral, toTerm, toValue } from '../graph';
import {
  anyOf,
  belongingByDefinition,
  CLASS_TYPES,
  into,
  is,
  linksOf,
  out,
  owl,
  rdf,
  rdfs,
  sampleOf,
  seq,
  where,
} from '../links';
import type { Offer } from '../plan';
import type { Mention } from '../terms';
import type { Indexes } from './indexes';

const TESTED_NODES = 100;
const MAX_CONDITIONS = 8;

const IS_CLASS = anyOf(
  into(rdf('type'), rdfs('subClassOf')),
  out(rdfs('subClassOf')),
  seq(out(rdf('type')), is(...CLASS_TYPES)),
);
/** People say "class", "property" and "thing" of much that the files do not declare to be one. */
const VAGUE = [...CLASS_TYPES, rdf('Property'), owl('Thing'), rdfs('Resource'), owl('NamedIndividual')];

/** A class that all the nodes are of would change nothing, and is left out. */
export function keepOffers(
  indexes: Indexes,
  nodes: readonly number[],
  mentions: readonly Mention[],
): Offer[] {
  const { graph, classes } = indexes;
  const links = linksOf(graph);
  const sample = sampleOf(nodes, TESTED_NODES);
  const isWhole = sample.length === nodes.length;
  const mayBelong = classes.definitions[classes.of(sample[0])].kind === 'named';

  function offersFor(mention: Mention): Offer[] {
    const terms = mention.terms.map(toTerm);
    const ids = graph.terms.idsOf(terms);
    const does = { kind: 'keep' as const, terms: mention.terms };
    if (terms.some((term) => VAGUE.includes(term))) return [];
    if (links.sampler.from(ids.slice(0, 1), IS_CLASS).size === 0)
      return ids.some((id) => nodes.includes(id)) ? [{ does, mention, isItself: true, isEmpty: false }] : [];
    if (sample.every((node) => graph.terms.kind(node) === 'literal')) return [];
    const stated = links.walker.from(sample, where(links.belonging(terms)));
    const others = sample.filter((node) => !stated.has(node));
    const kept =
      stated.size +
      (others.length > 0 ? belongingByDefinition(links, terms, others, 'sample').reach.size : 0);
    if (kept === nodes.length || (kept === 0 && (mention.isGuess || !mayBelong))) return [];
    return [{ does, mention, isEmpty: kept === 0 && isWhole }];
  }
  const offers: Offer[] = [];
  for (const mention of mentions) if (offers.length < MAX_CONDITIONS) offers.push(...offersFor(mention));
  return offers;
}

/** Answers "which term is called this" with the triple that gives the name. */
export function identityOffers(
  { graph, names }: Indexes,
  nodes: readonly number[],
  { name }: Mention,
): Offer[] {
  for (const predicate of names.naming()) {
    for (const row of graph.run(nodes[0], predicate, 'forward')) {
      const object = graph.triples.object[row];
      const text = graph.terms.term(object);
      if (graph.terms.kind(object) === 'literal' && parseLiteral(text).text === name)
        return [
          {
            does: { kind: 'keep', terms: [toValue(text)], relation: graph.terms.term(predicate) },
            isEmpty: false,
          },
        ];
    }
  }
  return [];
}
