import { lexicalForm, type Term } from '../../src/graph';
import { owl } from '../../src/links';
import type { Ontology } from './ontology';
import { written } from './triples';

const LISTS = { intersectionOf: 'IntersectionOf', unionOf: 'UnionOf', oneOf: 'OneOf' };
const FILLED = { someValuesFrom: 'SomeValuesFrom', allValuesFrom: 'AllValuesFrom', hasValue: 'HasValue' };
const COUNTED = {
  minCardinality: 'Min',
  minQualifiedCardinality: 'Min',
  maxCardinality: 'Max',
  maxQualifiedCardinality: 'Max',
  cardinality: 'Exact',
  qualifiedCardinality: 'Exact',
};

/** A term, or the expression that a blank node spells out, in functional syntax. */
export function functional(ontology: Ontology, node: Term): string {
  if (!ontology.isExpression(node)) return written(node);
  const { triples, sorts } = ontology;
  const part = (name: string): Term => triples.values(node, owl(name))[0];
  const all = (...terms: Term[]): string =>
    terms.flatMap((term) => (term ? functional(ontology, term) : [])).join(' ');

  const property = part('onProperty');
  const sort = sorts.isData(node) || sorts.properties.get(property) === 'Data' ? 'Data' : 'Object';
  for (const [name, form] of Object.entries(LISTS)) {
    if (!part(name)) continue;
    const members = triples.list(part(name));
    return members.length === 1 && name !== 'oneOf' ? all(...members) : `${sort}${form}(${all(...members)})`;
  }
  for (const [name, form] of Object.entries(FILLED))
    if (part(name)) return `${sort}${form}(${all(property, part(name))})`;
  for (const [name, form] of Object.entries(COUNTED))
    if (part(name))
      return `${sort}${form}Cardinality(${lexicalForm(part(name))} ${all(property, part('onClass'), part('onDataRange'))})`;
  if (part('hasSelf')) return `ObjectHasSelf(${all(property)})`;
  if (part('inverseOf')) return `ObjectInverseOf(${all(part('inverseOf'))})`;
  if (part('onDatatype')) {
    const facets = triples.list(part('withRestrictions')).flatMap((facet) => triples.about(facet));
    return `DatatypeRestriction(${all(part('onDatatype'), ...facets.flatMap(({ predicate, object }) => [predicate, object]))})`;
  }
  return `${sort}ComplementOf(${all(part('complementOf'), part('datatypeComplementOf'))})`;
}
