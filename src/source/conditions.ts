// The conditions on offer at a focus.
import { parseLiteral, toTerm, toValue, type Graph } from '../graph';
import {
  anyOf,
  belongingByDefinition,
  BOOKKEEPING,
  BUILT_IN,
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

import type { Condition, Named, Offer } from '../plan';
import type { Mention } from '../terms';
import { conditionRoute } from './focus';
import type { Indexes } from './indexes';

const TESTED_NODES = 100;
const MAX_CONDITIONS = 8;
/** A relation sorts things into categories, as a rank or a status does, if it has this few values. */
const CATEGORY = { rows: 300, values: 25 };

const IS_CLASS = anyOf(
  into(rdf('type'), rdfs('subClassOf')),
  out(rdfs('subClassOf')),
  seq(out(rdf('type')), is(...CLASS_TYPES)),
);
/** People say "class", "property" and "thing" of much that the files do not declare to be one. */
const VAGUE = [...CLASS_TYPES, rdf('Property'), owl('Thing'), rdfs('Resource'), owl('NamedIndividual')];

/** One that all the nodes meet would change nothing, and is left out. */
export function keepOffers(indexes: Indexes, nodes: readonly number[], { mentions }: Named): Offer[] {
  const { graph, names } = indexes;
  const links = linksOf(graph);
  const sample = sampleOf(nodes, TESTED_NODES);
  if (sample.every((node) => graph.terms.kind(node) === 'literal')) return [];
  const isWhole = sample.length === nodes.length;
  return mentions
    .flatMap((mention) =>
      conditionsOf(indexes, mention, sample[0]).map((condition) => ({ mention, ...condition })),
    )
    .slice(0, MAX_CONDITIONS)
    .flatMap(({ mention, condition, isLikely }): Offer[] => {
      const stated = links.walker.from(sample, where(conditionRoute(links, condition)));
      const others = condition.relation ? [] : sample.filter((node) => !stated.has(node));
      const kept =
        stated.size +
        (others.length > 0
          ? belongingByDefinition(links, condition.terms.map(toTerm), others, 'sample').reach.size
          : 0);
      if (kept === nodes.length || (kept === 0 && (mention.isGuess || !isLikely))) return [];
      const label = condition.relation && names.phrase(condition.relation);
      return [{ does: { kind: 'keep', ...condition }, label, mention, isEmpty: kept === 0 && isWhole }];
    });
}

/** `isLikely` if nodes like this one could meet it. */
function conditionsOf(
  { graph, classes }: Indexes,
  { terms }: Mention,
  example: number,
): { condition: Condition; isLikely: boolean }[] {
  const nodes = graph.terms.idsOf(terms.map(toTerm));
  if (terms.some((value) => VAGUE.includes(toTerm(value)))) return [];
  const found = [];
  if (linksOf(graph).sampler.from(nodes.slice(0, 1), IS_CLASS).size > 0)
    found.push({ condition: { terms }, isLikely: classes.definitions[classes.of(example)].kind === 'named' });
  for (const node of nodes.slice(0, 1)) {
    graph.forEachPredicate(node, 'backward', (predicate, row) => {
      const relation = graph.terms.term(predicate);
      if (!BOOKKEEPING.has(relation) && !BUILT_IN.has(relation) && isCategory(graph, predicate))
        found.push({
          condition: { terms, relation },
          isLikely: classes.of(graph.triples.subject[row]) === classes.of(example),
        });
    });
  }
  return found;
}

function isCategory(graph: Graph, predicate: number): boolean {
  const rows = sampleOf(graph.withPredicate(predicate), CATEGORY.rows);
  const values = new Set(rows.map((row) => graph.triples.object[row]));
  return values.size <= Math.min(CATEGORY.values, rows.length / 2);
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
