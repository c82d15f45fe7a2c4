// SWRL rules, which are no part of OWL 2. They are mapped as Protégé saves them in RDF.
import { CLASS, DATA_PROPERTY, DATA_RANGE, entity, IRI, OBJECT_PROPERTY } from './owl-expressions';
import { sort, type Rule, type Sort } from './owl-writer';
import { RDF } from './terms';

const SWRL = 'http://www.w3.org/2003/11/swrl#';

const Variable: Rule = (out, operands) => out.type(entity(out, operands), `${SWRL}Variable`);
const INDIVIDUAL = sort('an individual or a variable', ['iri', 'anonymous'], {
  NamedIndividual: entity,
  Variable,
});
const VALUE = sort('a literal or a variable', ['literal'], { Variable });

function atom(type: string, places: Record<string, Sort>): Rule {
  return (out, operands) => {
    const node = out.node(operands.of.line, SWRL + type);
    for (const [place, sort] of Object.entries(places))
      out.add(node, SWRL + place, out.read(sort, operands.next()));
    return node;
  };
}

const pair = { argument1: INDIVIDUAL, argument2: INDIVIDUAL };
const ATOM = sort('an atom of a rule', [], {
  ClassAtom: atom('ClassAtom', { classPredicate: CLASS, argument1: INDIVIDUAL }),
  DataRangeAtom: atom('DataRangeAtom', { dataRange: DATA_RANGE, argument1: VALUE }),
  ObjectPropertyAtom: atom('IndividualPropertyAtom', { propertyPredicate: OBJECT_PROPERTY, ...pair }),
  DataPropertyAtom: atom('DatavaluedPropertyAtom', {
    propertyPredicate: DATA_PROPERTY,
    ...pair,
    argument2: VALUE,
  }),
  SameIndividualAtom: atom('SameIndividualAtom', pair),
  DifferentIndividualsAtom: atom('DifferentIndividualsAtom', pair),
  BuiltInAtom(out, operands) {
    const node = atom('BuiltinAtom', { builtin: IRI })(out, operands);
    out.add(node, `${SWRL}arguments`, out.list(out.readAll(VALUE, operands.rest()), node.line, `${RDF}List`));
    return node;
  },
});

const atoms: Rule = (out, operands) =>
  out.list(out.readAll(ATOM, operands.rest()), operands.of.line, `${SWRL}AtomList`);

export const safeRule = atom('Imp', {
  body: sort('Body', [], { Body: atoms }),
  head: sort('Head', [], { Head: atoms }),
});
