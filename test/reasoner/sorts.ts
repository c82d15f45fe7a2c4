// OWL DL needs each term declared. Files often leave that out, or to an import, so it is read off the term's use.
import { termKind, type Term } from '../../src/graph';
import { isBuiltIn, owl, rdf, rdfs } from '../../src/links';
import type { Triples } from './triples';

export const owls = (names: string): Term[] => names.split(/\s+/).map(owl);

export const XSD = 'http://www.w3.org/2001/XMLSchema#';
export const TYPE = rdf('type');
export const BETWEEN_PROPERTIES = [
  rdfs('subPropertyOf'),
  ...owls('equivalentProperty inverseOf propertyDisjointWith'),
];
export const BETWEEN_CLASSES = [rdfs('subClassOf'), ...owls('equivalentClass disjointWith complementOf')];
const TO_RANGE = [rdfs('range'), ...owls('someValuesFrom allValuesFrom')];
const TO_CLASS = [TYPE, rdfs('domain'), owl('onClass'), ...TO_RANGE];
export const CLASS_LISTS = owls('intersectionOf unionOf disjointUnionOf');
export const CHARACTERISTICS = owls(
  `TransitiveProperty SymmetricProperty AsymmetricProperty ReflexiveProperty IrreflexiveProperty
  FunctionalProperty InverseFunctionalProperty`,
);
const FILLERS = owls('someValuesFrom allValuesFrom hasValue onDataRange');

export class Sorts {
  readonly classes = new Set<Term>();
  /** Those with a meaning in OWL. Any other predicate is an annotation. */
  readonly properties = new Map<Term, 'Object' | 'Data'>();
  readonly datatypes = new Set<Term>();

  constructor(private readonly triples: Triples) {
    for (const { subject, predicate, object } of triples.all) {
      if (predicate === TYPE && object === rdfs('Datatype')) this.datatypes.add(subject);
      if (predicate === owl('onDataRange')) this.datatypes.add(object);
      const [property = subject] = triples.values(subject, owl('onProperty'));
      if (TO_RANGE.includes(predicate) && this.has(property, owl('DatatypeProperty')))
        this.datatypes.add(object);
    }
    const properties = new Set<Term>();
    const withData = new Set<Term>();
    const addClasses = (...terms: Term[]): void => {
      for (const term of terms) if (isOwn(term) && !this.isData(term)) this.classes.add(term);
    };
    for (const { subject, predicate, object } of triples.all) {
      if (BETWEEN_CLASSES.includes(predicate)) addClasses(subject, object);
      if (TO_CLASS.includes(predicate)) addClasses(object);
      if (CLASS_LISTS.includes(predicate)) addClasses(subject, ...triples.list(object));
      if (predicate === TYPE && [owl('Class'), rdfs('Class')].includes(object)) addClasses(subject);

      if (BETWEEN_PROPERTIES.includes(predicate)) properties.add(subject).add(object);
      if (predicate === rdfs('domain') || predicate === rdfs('range')) properties.add(subject);
      if (predicate === TYPE && CHARACTERISTICS.includes(object)) properties.add(subject);
      if (predicate === owl('propertyChainAxiom'))
        for (const each of [subject, ...triples.list(object)]) properties.add(each);
      if (predicate === owl('onProperty')) {
        properties.add(object);
        if (FILLERS.some((each) => triples.values(subject, each).some((filler) => this.isData(filler))))
          withData.add(object);
      }
      if (predicate === owl('sameAs'))
        for (const fact of [subject, object].flatMap((each) => triples.about(each)))
          properties.add(fact.predicate);
      if (termKind(object) === 'literal') withData.add(predicate);
      if (predicate === rdfs('range') && this.isData(object)) withData.add(subject);
      if (predicate === TYPE && object === owl('ObjectProperty')) this.properties.set(subject, 'Object');
      if (predicate === TYPE && object === owl('DatatypeProperty')) this.properties.set(subject, 'Data');
    }
    const pairs = triples.all.filter(({ predicate }) => BETWEEN_PROPERTIES.includes(predicate));
    for (const [property, sort] of this.properties) if (sort === 'Data') withData.add(property);
    for (const property of withData)
      for (const { subject, object } of pairs)
        if (subject === property || object === property) withData.add(subject).add(object);
    for (const property of properties)
      if (isOwn(property) && !this.properties.has(property) && !this.has(property, owl('AnnotationProperty')))
        this.properties.set(property, withData.has(property) ? 'Data' : 'Object');
  }

  /** A literal or a data range. */
  isData(term: Term): boolean {
    return (
      termKind(term) === 'literal' ||
      term.startsWith(XSD) ||
      [rdfs('Literal'), rdf('langString'), rdf('PlainLiteral'), owl('real'), owl('rational')].includes(
        term,
      ) ||
      this.datatypes.has(term)
    );
  }

  private has(term: Term, type: Term): boolean {
    return this.triples.values(term, TYPE).includes(type);
  }
}

const isOwn = (term: Term): boolean => termKind(term) === 'iri' && !isBuiltIn(term);
