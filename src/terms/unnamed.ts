// Words for blank nodes: class expressions in the manner of Manchester syntax, and records by their fields.
import type { Graph } from '../graph';
import { isBuiltIn, LIST_MEMBERS, linksOf, out, owl, rdf, seq, sh } from '../links';

const QUANTIFIERS = new Map(
  Object.entries({
    someValuesFrom: 'some',
    allValuesFrom: 'only',
    hasValue: 'value',
    hasSelf: 'self',
    cardinality: 'exactly',
    qualifiedCardinality: 'exactly',
    minCardinality: 'min',
    minQualifiedCardinality: 'min',
    maxCardinality: 'max',
    maxQualifiedCardinality: 'max',
  }).map(([name, word]) => [owl(name), word]),
);

/** Fields that only repeat what a note is about. */
const REPEATS = new Set([
  ...['type', 'subject', 'predicate', 'object'].map(rdf),
  ...['annotatedSource', 'annotatedProperty', 'annotatedTarget'].map(owl),
  sh('path'),
]);

const MAX_DEPTH = 3;
const MAX_PARTS = 12;

export interface Labels {
  /** Undefined for a blank node with no label. */
  given(node: number): string | undefined;
  phrase(node: number): string;
  className(node: number): string | undefined;
}

export function describeUnnamed(graph: Graph, labels: Labels, node: number, depth = 0): string {
  if (depth > MAX_DEPTH) return '…';
  const { walker } = linksOf(graph);
  const word = (part: number): string => {
    const text = labels.given(part);
    return text ?? `(${describeUnnamed(graph, labels, part, depth + 1)})`;
  };
  const words = (parts: number[]): string[] => [
    ...parts.slice(0, MAX_PARTS).map(word),
    ...(parts.length > MAX_PARTS ? ['…'] : []),
  ];
  const values = (...predicates: string[]): string[] => words(walker.nodes(node, out(...predicates)));
  const members = (predicate: string): string[] =>
    words(walker.nodes(node, seq(out(predicate), LIST_MEMBERS)));

  const [property] = values(owl('onProperty'));
  if (property) {
    const amounts = [...QUANTIFIERS].flatMap(([predicate, name]) =>
      values(predicate).map((value) => `${name} ${value}`),
    );
    return [property, ...amounts, ...values(owl('onClass'), owl('onDataRange'))].join(' ');
  }
  const expression =
    members(owl('intersectionOf')).join(' and ') ||
    members(owl('unionOf')).join(' or ') ||
    prefixed('one of', members(owl('oneOf'))) ||
    prefixed('not', values(owl('complementOf'), owl('datatypeComplementOf'))) ||
    prefixed('inverse of', values(owl('inverseOf'))) ||
    words(walker.nodes(node, LIST_MEMBERS)).join(', ');
  if (expression) return expression;

  const fields: string[] = [];
  graph.forEachPredicate(node, 'forward', (predicate) => {
    const iri = graph.terms.term(predicate);
    if (!REPEATS.has(iri) && fields.length < MAX_PARTS)
      fields.push(prefixed(labels.phrase(predicate), values(iri)));
  });
  const [type] = walker.nodes(node, out(rdf('type')));
  const kind = type !== undefined && isBuiltIn(graph.terms.term(type)) ? undefined : labels.className(node);
  const title = values(sh('path')).at(0) ?? kind;
  return fields.length > 0 ? (title ? `${title}: ` : '') + fields.join('; ') : `unnamed ${title ?? 'node'}`;
}

function prefixed(prefix: string, words: string[]): string {
  return words.length > 0 ? `${prefix} ${words.join(', ')}` : '';
}
