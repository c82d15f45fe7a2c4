// The part of a graph that OWL gives a meaning, as the reasoner gets it.
import { termKind, type Graph, type Term } from '../../src/graph';
import { isBuiltIn, owl, rdf, rdfs } from '../../src/links';
import {
  BETWEEN_CLASSES,
  BETWEEN_PROPERTIES,
  CHARACTERISTICS,
  CLASS_LISTS,
  owls,
  Sorts,
  TYPE,
  XSD,
} from './sorts';
import { keyOf, Triples, written, type Statement } from './triples';

/** These spell out an unnamed expression or a list. */
const STRUCTURE = new Set([
  rdf('first'),
  rdf('rest'),
  ...CLASS_LISTS,
  ...owls(`onProperty someValuesFrom allValuesFrom hasValue hasSelf onClass onDataRange cardinality minCardinality
    maxCardinality qualifiedCardinality minQualifiedCardinality maxQualifiedCardinality oneOf complementOf
    inverseOf members distinctMembers onDatatype withRestrictions datatypeComplementOf`),
]);
const isStructure = ({ predicate }: Statement): boolean =>
  STRUCTURE.has(predicate) || predicate.startsWith(XSD);

const AXIOMS = new Set([...BETWEEN_CLASSES, ...CLASS_LISTS, ...owls('oneOf hasKey sameAs differentFrom')]);
const AXIOM_TYPES = owls('AllDisjointClasses AllDisjointProperties AllDifferent Thing NamedIndividual');
const ON_PROPERTIES = [rdfs('domain'), rdfs('range'), owl('propertyChainAxiom')];
const SWRL = 'http://www.w3.org/2003/11/swrl#';

export class Ontology {
  readonly triples: Triples;
  readonly sorts: Sorts;
  readonly individuals = new Set<Term>();
  private readonly logical: Statement[];
  private readonly logicalKeys: Set<string>;

  constructor(graph: Graph) {
    this.triples = new Triples(graph);
    this.sorts = new Sorts(this.triples);
    this.logical = this.completed(this.triples.all.filter((triple) => this.isAxiom(triple)));
    this.logicalKeys = new Set(this.logical.map(keyOf));
    for (const term of this.logical.flatMap((triple) => this.individualsIn(triple)))
      if (termKind(term) !== 'literal' && !this.isExpression(term)) this.individuals.add(term);
  }

  namedIndividuals(): Term[] {
    return [...this.individuals].filter((term) => termKind(term) === 'iri');
  }

  isLogical(triple: Statement): boolean {
    return this.logicalKeys.has(keyOf(triple));
  }

  isExpression(term: Term): boolean {
    return termKind(term) === 'blank' && this.triples.about(term).some(isStructure);
  }

  /** N-Triples of the whole ontology, or of the axioms that some triples are part of. */
  text(some = this.logical): string {
    const triples = this.completed(some);
    const node = (term: Term): string =>
      this.isExpression(term) ? term.replace(/[^\w:]/g, 'x') : written(term);
    const terms = new Set(triples.flatMap(({ subject, predicate, object }) => [subject, predicate, object]));
    return [
      ...[...terms].flatMap((term) => this.declarations(term).map((type) => [term, TYPE, type])),
      ...triples.map(({ subject, predicate, object }) => [subject, predicate, object]),
    ]
      .map((triple) => `${triple.map(node).join(' ')} .\n`)
      .join('');
  }

  private declarations(term: Term): Term[] {
    const { classes, properties, datatypes } = this.sorts;
    return [
      classes.has(term) && owl('Class'),
      properties.get(term) === 'Object' && owl('ObjectProperty'),
      properties.get(term) === 'Data' && owl('DatatypeProperty'),
      this.individuals.has(term) && owl('NamedIndividual'),
      datatypes.has(term) && rdfs('Datatype'),
    ].filter((type) => type !== false);
  }

  /** With the rest of each expression and list that they touch. */
  private completed(some: Statement[]): Statement[] {
    const triples = new Map(some.map((triple) => [keyOf(triple), triple]));
    const seen = new Set<Term>();
    for (const { subject, object } of triples.values()) {
      for (const node of [subject, object]) {
        if (seen.has(node) || !this.isExpression(node)) continue;
        seen.add(node);
        for (const part of this.triples.about(node))
          if (isStructure(part) || part.predicate === TYPE) triples.set(keyOf(part), part);
      }
    }
    return [...triples.values()];
  }

  private isAxiom({ subject, predicate, object }: Statement): boolean {
    const { sorts } = this;
    const sortOf = (term: Term): string | undefined =>
      this.isExpression(term) ? 'Object' : sorts.properties.get(term);
    if (sorts.properties.has(predicate))
      return !this.isExpression(object) && sorts.isData(object) === (sortOf(predicate) === 'Data');
    if (BETWEEN_PROPERTIES.includes(predicate))
      return sortOf(subject) !== undefined && sortOf(subject) === sortOf(object);
    if (predicate === rdfs('range') && sorts.isData(object) !== (sortOf(subject) === 'Data')) return false;
    if (ON_PROPERTIES.includes(predicate)) return sortOf(subject) !== undefined;
    if (predicate !== TYPE) return AXIOMS.has(predicate);
    if (object === owl('FunctionalProperty')) return sortOf(subject) !== undefined;
    if (CHARACTERISTICS.includes(object)) return sortOf(subject) === 'Object';
    if (AXIOM_TYPES.includes(object)) return true;
    return (
      !isBuiltIn(object) && !object.startsWith(SWRL) && !sorts.isData(object) && !this.isExpression(subject)
    );
  }

  private individualsIn({ subject, predicate, object }: Statement): Term[] {
    if (this.sorts.properties.has(predicate) || owls('sameAs differentFrom').includes(predicate))
      return [subject, object];
    if (predicate === TYPE) return CHARACTERISTICS.includes(object) ? [] : [subject];
    if (predicate === owl('oneOf')) return this.triples.list(object);
    return predicate === owl('hasValue') ? [object] : [];
  }
}
