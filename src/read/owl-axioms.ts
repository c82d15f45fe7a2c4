// Axioms, from table 1 of "OWL 2 Web Ontology Language: Mapping to RDF Graphs".
import type { Term } from '../graph';
import {
  ANNOTATION_PROPERTY,
  CLASS,
  DATA_PROPERTY,
  DATA_RANGE,
  entity,
  INDIVIDUAL,
  IRI,
  LITERAL,
  NAMED_DATATYPE,
  NAMED_PROPERTY,
  OBJECT_PROPERTY,
} from './owl-expressions';
import { safeRule } from './owl-swrl';
import { isNamed, unexpected, type Located } from './owl-tree';
import { sort, type Rule, type Sort } from './owl-writer';
import { OWL, RDF, RDFS } from './terms';

export type MainTriple = [subject: Located, predicate: Located, object: Located];

/** Gives what the axiom's annotations go on: its main triples, still to be written, or its own node. */
type Axiom = Rule<MainTriple[] | Located>;

export const ANNOTATION_VALUE = sort('an IRI or a literal', ['iri', 'anonymous', 'literal']);
const ANNOTATION_SUBJECT = sort('an IRI', ['iri', 'anonymous']);
const KEY = sort('a property', ['iri'], {
  ...Object.fromEntries(OBJECT_PROPERTY.rules),
  DataProperty: entity,
});

const ENTITY_TYPES = new Map([
  ['Datatype', `${RDFS}Datatype`],
  ...['Class', 'ObjectProperty', 'DataProperty', 'AnnotationProperty', 'NamedIndividual'].map(
    (name) => [name, OWL + name.replace('Data', 'Datatype')] as const,
  ),
]);

const main = (subject: Located, term: Term, object: Located): MainTriple => [
  subject,
  { term, line: subject.line },
  object,
];

const binary =
  (left: Sort, predicate: Term, right = left): Axiom =>
  (out, operands) => [main(out.read(left, operands.next()), predicate, out.read(right, operands.next()))];

const typed =
  (subject: Sort, type: string): Axiom =>
  (out, operands) => [
    main(out.read(subject, operands.next()), `${RDF}type`, { term: OWL + type, line: operands.of.line }),
  ];

const withList =
  (predicate: string, members: Sort): Axiom =>
  (out, operands) => [
    main(
      out.read(CLASS, operands.next()),
      OWL + predicate,
      out.list(out.readAll(members, operands.rest()), operands.of.line),
    ),
  ];

/** Each member is tied to the next. */
const chained =
  (members: Sort, predicate: string): Axiom =>
  (out, operands) => {
    const all = out.readAll(members, [operands.next(), ...operands.rest()]);
    return all.slice(1).map((member, at) => main(all[at], OWL + predicate, member));
  };

const pairwise =
  (members: Sort, predicate: string, groupType: string): Axiom =>
  (out, operands) => {
    if (operands.left <= 2) return chained(members, predicate)(out, operands);
    const node = out.node(operands.of.line, OWL + groupType);
    out.add(node, `${OWL}members`, out.list(out.readAll(members, operands.rest()), node.line));
    return node;
  };

const assertion =
  (property: Sort, subject: Sort, object: Sort): Axiom =>
  (out, operands) => {
    const predicate = out.read(property, operands.next());
    return [[out.read(subject, operands.next()), predicate, out.read(object, operands.next())]];
  };

const negative =
  (property: Sort, target: string, object: Sort): Axiom =>
  (out, operands) => {
    const node = out.node(operands.of.line, `${OWL}NegativePropertyAssertion`);
    out.add(node, `${OWL}assertionProperty`, out.read(property, operands.next()));
    out.add(node, `${OWL}sourceIndividual`, out.read(INDIVIDUAL, operands.next()));
    out.add(node, OWL + target, out.read(object, operands.next()));
    return node;
  };

const CHAIN = sort('a chain', [], {
  ObjectPropertyChain: (out, operands) =>
    out.list(out.readAll(OBJECT_PROPERTY, operands.rest()), operands.of.line),
});
const INVERSE = sort('an inverse', [], {
  ObjectInverseOf: (out, operands) => out.read(NAMED_PROPERTY, operands.next()),
});

const axioms: Record<string, Axiom> = {
  Declaration(out, operands) {
    const declared = operands.next();
    const term = declared.kind === 'construct' && ENTITY_TYPES.get(declared.name);
    if (!term) throw unexpected(declared, 'an entity, such as Class');
    return [main(out.apply(entity, declared), `${RDF}type`, { term, line: declared.line })];
  },

  SubClassOf: binary(CLASS, `${RDFS}subClassOf`),
  EquivalentClasses: chained(CLASS, 'equivalentClass'),
  DisjointClasses: pairwise(CLASS, 'disjointWith', 'AllDisjointClasses'),
  DisjointUnion: withList('disjointUnionOf', CLASS),
  HasKey: withList('hasKey', KEY),
  DatatypeDefinition: binary(NAMED_DATATYPE, `${OWL}equivalentClass`, DATA_RANGE),

  SubObjectPropertyOf(out, operands) {
    if (!isNamed(operands.peek(), 'ObjectPropertyChain'))
      return binary(OBJECT_PROPERTY, `${RDFS}subPropertyOf`)(out, operands);
    const chain = out.read(CHAIN, operands.next());
    return [main(out.read(OBJECT_PROPERTY, operands.next()), `${OWL}propertyChainAxiom`, chain)];
  },
  SubDataPropertyOf: binary(DATA_PROPERTY, `${RDFS}subPropertyOf`),
  SubAnnotationPropertyOf: binary(ANNOTATION_PROPERTY, `${RDFS}subPropertyOf`),
  EquivalentObjectProperties: chained(OBJECT_PROPERTY, 'equivalentProperty'),
  EquivalentDataProperties: chained(DATA_PROPERTY, 'equivalentProperty'),
  DisjointObjectProperties: pairwise(OBJECT_PROPERTY, 'propertyDisjointWith', 'AllDisjointProperties'),
  DisjointDataProperties: pairwise(DATA_PROPERTY, 'propertyDisjointWith', 'AllDisjointProperties'),
  InverseObjectProperties: binary(OBJECT_PROPERTY, `${OWL}inverseOf`),
  ObjectPropertyDomain: binary(OBJECT_PROPERTY, `${RDFS}domain`, CLASS),
  ObjectPropertyRange: binary(OBJECT_PROPERTY, `${RDFS}range`, CLASS),
  DataPropertyDomain: binary(DATA_PROPERTY, `${RDFS}domain`, CLASS),
  DataPropertyRange: binary(DATA_PROPERTY, `${RDFS}range`, DATA_RANGE),
  AnnotationPropertyDomain: binary(ANNOTATION_PROPERTY, `${RDFS}domain`, IRI),
  AnnotationPropertyRange: binary(ANNOTATION_PROPERTY, `${RDFS}range`, IRI),
  FunctionalDataProperty: typed(DATA_PROPERTY, 'FunctionalProperty'),
  ...Object.fromEntries(
    [
      'Functional',
      'InverseFunctional',
      'Reflexive',
      'Irreflexive',
      'Symmetric',
      'Asymmetric',
      'Transitive',
    ].map((trait) => [`${trait}ObjectProperty`, typed(OBJECT_PROPERTY, `${trait}Property`)]),
  ),

  SameIndividual: chained(INDIVIDUAL, 'sameAs'),
  DifferentIndividuals: pairwise(INDIVIDUAL, 'differentFrom', 'AllDifferent'),
  ClassAssertion(out, operands) {
    const type = out.read(CLASS, operands.next());
    return [main(out.read(INDIVIDUAL, operands.next()), `${RDF}type`, type)];
  },
  ObjectPropertyAssertion(out, operands) {
    const inverted = isNamed(operands.peek(), 'ObjectInverseOf');
    const property = out.read(inverted ? INVERSE : NAMED_PROPERTY, operands.next());
    const [from, to] = out.readAll(INDIVIDUAL, [operands.next(), operands.next()]);
    return [inverted ? [to, property, from] : [from, property, to]];
  },
  DataPropertyAssertion: assertion(DATA_PROPERTY, INDIVIDUAL, LITERAL),
  AnnotationAssertion: assertion(ANNOTATION_PROPERTY, ANNOTATION_SUBJECT, ANNOTATION_VALUE),
  NegativeObjectPropertyAssertion: negative(OBJECT_PROPERTY, 'targetIndividual', INDIVIDUAL),
  NegativeDataPropertyAssertion: negative(DATA_PROPERTY, 'targetValue', LITERAL),

  DLSafeRule: safeRule,
};

export const AXIOMS = new Map(Object.entries(axioms));
