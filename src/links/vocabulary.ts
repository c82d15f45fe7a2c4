import { OWL, RDF, RDFS, SKOS } from '../ontology';

export const rdf = (name: string): string => RDF + name;
export const rdfs = (name: string): string => RDFS + name;
export const owl = (name: string): string => OWL + name;
export const skos = (name: string): string => SKOS + name;
export const skosXl = (name: string): string => `http://www.w3.org/2008/05/skos-xl#${name}`;
export const sh = (name: string): string => `http://www.w3.org/ns/shacl#${name}`;

/** Relations of Clew's own, for links that no one predicate states. */
export const clew = (name: string): string => `urn:clew:${name}`;

/** The predicates that spell axioms out. Links pass through them, so they are not relations themselves. */
export const BOOKKEEPING = new Set([
  ...['first', 'rest', 'subject', 'predicate', 'object', 'reifies'].map(rdf),
  ...`onProperty someValuesFrom allValuesFrom hasValue onClass onDataRange cardinality minCardinality
    maxCardinality qualifiedCardinality minQualifiedCardinality maxQualifiedCardinality intersectionOf unionOf
    oneOf disjointUnionOf members distinctMembers annotatedSource annotatedProperty annotatedTarget`
    .split(/\s+/)
    .map(owl),
  ...[
    'property',
    'path',
    'class',
    'datatype',
    'minCount',
    'maxCount',
    'hasValue',
    'in',
    'or',
    'xone',
    'and',
  ].map(sh),
]);

export const CLASS_TYPES = [owl('Class'), rdfs('Class')];
export const PROPERTY_TYPES = [
  rdf('Property'),
  ...['ObjectProperty', 'DatatypeProperty', 'AnnotationProperty'].map(owl),
];

/** Terms of RDF, RDFS and OWL themselves, and Clew's. */
export function isBuiltIn(iri: string): boolean {
  return [RDF, RDFS, OWL, clew('')].some((namespace) => iri.startsWith(namespace));
}
