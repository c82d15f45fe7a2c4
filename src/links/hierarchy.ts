// Subclasses, types, lists and disjointness.
import type { Direction } from '../graph';
import {
  anyOf,
  BLANK,
  by,
  directed,
  eitherWay,
  into,
  is,
  maybe,
  NAMED,
  out,
  repeat,
  reverse,
  seq,
  shortcut,
  test,
  where,
  type Route,
} from './route';
import { owl, rdf, rdfs } from './vocabulary';

const SUBCLASS = out(rdfs('subClassOf'));
const REST = out(rdf('rest'));

export const LIST_MEMBERS = seq(repeat(REST), out(rdf('first')));
export const CONJUNCTS = seq(out(owl('intersectionOf')), LIST_MEMBERS);
export const ALTERNATIVES = seq(out(owl('unionOf'), owl('disjointUnionOf')), LIST_MEMBERS);
export const ENUMERATED = seq(out(owl('oneOf')), LIST_MEMBERS);
export const EQUIVALENT = eitherWay(owl('equivalentClass'));

const STRICTLY_ABOVE = anyOf(SUBCLASS, CONJUNCTS, reverse(ALTERNATIVES));

/** From a class or an expression to itself and to all that it is stated to lie under. */
export const ABOVE = repeat(anyOf(STRICTLY_ABOVE, EQUIVALENT));
export const BELOW = reverse(ABOVE);
export const TYPE = anyOf(out(rdf('type')), reverse(ENUMERATED));

/** Named, and not true of everything or of nothing. */
export const TELLING = seq(
  NAMED,
  test({ isNot: [owl('Thing'), owl('Nothing'), owl('NamedIndividual'), rdfs('Resource')] }),
);

const PARENT = anyOf(
  SUBCLASS,
  seq(maybe(anyOf(SUBCLASS, EQUIVALENT), BLANK), CONJUNCTS),
  seq(reverse(ALTERNATIVES), maybe(BLANK, EQUIVALENT)),
);

// One strict step keeps a class's equivalents, and so the class itself, out of its own hierarchy.
const ANCESTOR = anyOf(
  shortcut(PARENT),
  by('subclass chain', seq(repeat(EQUIVALENT), STRICTLY_ABOVE, ABOVE)),
);

export function subclassLink(direction: Direction, isDeep: boolean): Route {
  return seq(directed(isDeep ? ANCESTOR : PARENT, direction), TELLING);
}

export function subpropertyLink(direction: Direction, isDeep: boolean): Route {
  const parent = out(rdfs('subPropertyOf'));
  const further = repeat(by('subproperty chain', anyOf(parent, eitherWay(owl('equivalentProperty')))));
  const tops = test({ isNot: [owl('topObjectProperty'), owl('topDataProperty')] });
  return seq(directed(isDeep ? seq(parent, further) : parent, direction), NAMED, tops);
}

export function typeLink(direction: Direction, isDeep: boolean): Route {
  const link = isDeep ? anyOf(shortcut(TYPE), by('type through a subclass', seq(TYPE, ABOVE))) : TYPE;
  return direction === 'forward' ? seq(link, TELLING) : reverse(link);
}

/** The members of a union or an enumeration. */
export const MEMBERS = seq(maybe(EQUIVALENT), anyOf(ALTERNATIVES, ENUMERATED));

const DISJOINT_LIST = anyOf(
  into(owl('disjointUnionOf')),
  seq(into(owl('members')), out(rdf('type')), is(owl('AllDisjointClasses'))),
);

const DISJOINT = anyOf(
  eitherWay(owl('disjointWith')),
  // Going along the list, and not through its head, keeps a class from meeting itself.
  seq(
    into(rdf('first')),
    where(repeat(reverse(REST)), DISJOINT_LIST),
    anyOf(seq(REST, repeat(REST)), seq(reverse(REST), repeat(reverse(REST)))),
    out(rdf('first')),
  ),
);

export function disjointLink(isInherited: boolean): Route {
  const inherited = anyOf(shortcut(DISJOINT), by('inherited disjointness', seq(ABOVE, DISJOINT, BELOW)));
  return seq(isInherited ? inherited : DISJOINT, TELLING);
}
