// Entities and expressions, from table 1 of "OWL 2 Web Ontology Language: Mapping to RDF Graphs".
import type { Term } from '../graph';
import { sort, type Rule, type Sort } from './owl-writer';
import { OWL, RDFS, typedTerm, XSD } from './terms';

const [OWL_CLASS, DATATYPE] = [`${OWL}Class`, `${RDFS}Datatype`];

export const IRI = sort('an IRI', ['iri']);
export const LITERAL = sort('a literal', ['literal']);
const NUMBER = sort('a number', ['number']);

/** OWL/XML wraps each IRI in its kind, as functional syntax does only in declarations. */
export const entity: Rule = (out, operands) => out.read(IRI, operands.next());

export const INDIVIDUAL = sort('an individual', ['iri', 'anonymous'], { NamedIndividual: entity });
export const DATA_PROPERTY = sort('a data property', ['iri'], { DataProperty: entity });
export const ANNOTATION_PROPERTY = sort('an annotation property', ['iri'], { AnnotationProperty: entity });
export const NAMED_DATATYPE = sort('a datatype', ['iri'], { Datatype: entity });
export const NAMED_PROPERTY = sort('a named object property', ['iri'], { ObjectProperty: entity });

export const OBJECT_PROPERTY = sort('an object property', ['iri'], {
  ObjectProperty: entity,
  ObjectInverseOf(out, operands) {
    const node = out.node(operands.of.line);
    out.add(node, `${OWL}inverseOf`, out.read(NAMED_PROPERTY, operands.next()));
    return node;
  },
});

// Classes and data ranges hold their own sort, so their rules are added after both exist.
export const CLASS = sort('a class', ['iri'], { Class: entity });
export const DATA_RANGE = sort('a data range', ['iri'], { Datatype: entity });

function ofList(type: Term, predicate: string, members: Sort): Rule {
  return (out, operands) => {
    const node = out.node(operands.of.line, type);
    out.add(node, OWL + predicate, out.list(out.readAll(members, operands.rest()), node.line));
    return node;
  };
}

function complement(type: Term, predicate: string, operand: Sort): Rule {
  return (out, operands) => {
    const node = out.node(operands.of.line, type);
    out.add(node, OWL + predicate, out.read(operand, operands.next()));
    return node;
  };
}

function restriction(property: Sort, predicate: string, filler: Sort): Rule {
  return (out, operands) => {
    const node = out.node(operands.of.line, `${OWL}Restriction`);
    if (filler === DATA_RANGE && operands.left > 2)
      out.add(node, `${OWL}onProperties`, out.list(out.readAll(property, operands.rest(1)), node.line));
    else out.add(node, `${OWL}onProperty`, out.read(property, operands.next()));
    out.add(node, OWL + predicate, out.read(filler, operands.next()));
    return node;
  };
}

function cardinality(property: Sort, plain: string, qualified: string): Rule {
  const [on, filler] = property === OBJECT_PROPERTY ? ['onClass', CLASS] : ['onDataRange', DATA_RANGE];
  return (out, operands) => {
    const node = out.node(operands.of.line, `${OWL}Restriction`);
    const { term, line } = out.read(NUMBER, operands.next());
    out.add(node, `${OWL}onProperty`, out.read(property, operands.next()));
    const count = { term: typedTerm(term, `${XSD}nonNegativeInteger`), line };
    out.add(node, OWL + (operands.left > 0 ? qualified : plain), count);
    if (operands.left > 0) out.add(node, OWL + on, out.read(filler, operands.next()));
    return node;
  };
}

const hasSelf: Rule = (out, operands) => {
  const node = out.node(operands.of.line, `${OWL}Restriction`);
  out.add(node, `${OWL}onProperty`, out.read(OBJECT_PROPERTY, operands.next()));
  out.add(node, `${OWL}hasSelf`, { term: typedTerm('true', `${XSD}boolean`), line: node.line });
  return node;
};

const datatypeRestriction: Rule = (out, operands) => {
  const node = out.node(operands.of.line, DATATYPE);
  out.add(node, `${OWL}onDatatype`, out.read(NAMED_DATATYPE, operands.next()));
  const facets = [];
  do {
    const { term, line } = out.read(IRI, operands.next());
    const facet = out.node(line);
    out.add(facet, term, out.read(LITERAL, operands.next()));
    facets.push(facet);
  } while (operands.left > 0);
  out.add(node, `${OWL}withRestrictions`, out.list(facets, node.line));
  return node;
};

for (const [kind, property, filler, value, type, complementOf] of [
  ['Object', OBJECT_PROPERTY, CLASS, INDIVIDUAL, OWL_CLASS, 'complementOf'],
  ['Data', DATA_PROPERTY, DATA_RANGE, LITERAL, DATATYPE, 'datatypeComplementOf'],
] as const) {
  filler.rules
    .set(`${kind}IntersectionOf`, ofList(type, 'intersectionOf', filler))
    .set(`${kind}UnionOf`, ofList(type, 'unionOf', filler))
    .set(`${kind}OneOf`, ofList(type, 'oneOf', value))
    .set(`${kind}ComplementOf`, complement(type, complementOf, filler));
  CLASS.rules
    .set(`${kind}SomeValuesFrom`, restriction(property, 'someValuesFrom', filler))
    .set(`${kind}AllValuesFrom`, restriction(property, 'allValuesFrom', filler))
    .set(`${kind}HasValue`, restriction(property, 'hasValue', value))
    .set(`${kind}MinCardinality`, cardinality(property, 'minCardinality', 'minQualifiedCardinality'))
    .set(`${kind}MaxCardinality`, cardinality(property, 'maxCardinality', 'maxQualifiedCardinality'))
    .set(`${kind}ExactCardinality`, cardinality(property, 'cardinality', 'qualifiedCardinality'));
}
CLASS.rules.set('ObjectHasSelf', hasSelf);
DATA_RANGE.rules.set('DatatypeRestriction', datatypeRestriction);
