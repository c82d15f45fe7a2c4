// OWL restrictions as links between classes. Inverses and symmetry never apply to them.
import type { Direction, Term } from '../graph';
import { ABOVE, BELOW, CONJUNCTS, ENUMERATED, EQUIVALENT, TYPE } from './hierarchy';
import {
  anyOf,
  BLANK,
  by,
  eitherWay,
  ifAble,
  into,
  is,
  maybe,
  NAMED,
  out,
  repeat,
  reverse,
  seq,
  shortcut,
  STAY,
  test,
  where,
  type Route,
} from './route';
import { owl, rdf, rdfs } from './vocabulary';

export const ON_PROPERTY = out(owl('onProperty'));
export const VALUE = out(owl('hasValue'));
export const AT_LEAST_ONE = test({ atLeast: 1 });

/** To the class that a restriction demands one of. `only`, `max` and `min 0` demand none. */
export const SOME = anyOf(
  out(owl('someValuesFrom')),
  seq(
    where(out(owl('minQualifiedCardinality'), owl('qualifiedCardinality')), AT_LEAST_ONE),
    out(owl('onClass'), owl('onDataRange')),
  ),
);

const OWN = seq(maybe(anyOf(out(rdfs('subClassOf'), rdf('type')), EQUIVALENT), BLANK), repeat(CONJUNCTS));
const INHERITED = anyOf(OWN, by('inherited restriction', ABOVE));
export const OF_ITS_CLASS = by('value that its class demands', seq(TYPE, ABOVE));

/** From a class or an individual to the expressions that hold of it. */
export function expressionsOf(isInherited: boolean): Route {
  return isInherited ? INHERITED : OWN;
}

const SUPERPROPERTY = anyOf(out(rdfs('subPropertyOf')), eitherWay(owl('equivalentProperty')));

/** Stays at the restrictions on a relation, or on one that implies it. */
export function restricting(relation: Term, hasSubproperties: boolean): Route {
  return where(ON_PROPERTY, hasSubproperties ? repeat(by('subproperty', SUPERPROPERTY)) : STAY, is(relation));
}

export const FILLER = anyOf(SOME, VALUE);

const FILLED_BY = seq(maybe(reverse(CONJUNCTS), BLANK), reverse(FILLER));

/** From a class to the restrictions whose filler lies under it. */
export const FILLED_FROM_BELOW = anyOf(
  shortcut(seq(maybe(reverse(CONJUNCTS), BLANK), reverse(SOME))),
  reverse(VALUE),
  by('filler under the class', seq(BELOW, anyOf(reverse(SOME), seq(into(rdf('type')), reverse(VALUE))))),
);

export function restrictionLink(on: Route, direction: Direction, isInherited: boolean): Route {
  if (direction === 'forward') {
    const ofClass = seq(expressionsOf(isInherited), on, FILLER, ifAble(BLANK, CONJUNCTS, NAMED));
    return isInherited ? anyOf(ofClass, seq(OF_ITS_CLASS, on, VALUE)) : ofClass;
  }
  if (!isInherited) return seq(FILLED_BY, on, reverse(OWN), NAMED);
  const individuals = seq(reverse(VALUE), on, reverse(OF_ITS_CLASS), NAMED);
  return anyOf(seq(FILLED_FROM_BELOW, restrictedClasses(on)), individuals);
}

/** From restrictions to all that they hold of. */
export function restrictedClasses(on: Route): Route {
  return seq(on, reverse(INHERITED), NAMED, test({ isNot: [owl('Nothing')] }));
}

/** Stays at the terms that a relation's chain could enter as an individual and leave as a class, or the reverse. */
export function punned(facts: Route, on: Route): Route {
  const asIndividual = anyOf(
    facts,
    reverse(facts),
    eitherWay(owl('sameAs')),
    reverse(VALUE),
    reverse(ENUMERATED),
    seq(out(rdf('type')), ABOVE, on),
  );
  const asClass = anyOf(
    eitherWay(rdfs('subClassOf')),
    EQUIVALENT,
    CONJUNCTS,
    reverse(CONJUNCTS),
    reverse(SOME),
  );
  return seq(where(asIndividual), where(asClass));
}
