// What a link tells its reader, as an OWL axiom.
import { termKind, type Term } from '../../src/graph';
import { clew, isBuiltIn, owl, rdf, rdfs, sh, skos } from '../../src/links';
import { functional } from './expressions';
import { KEPT, type Link } from './links';
import type { Ontology } from './ontology';

export interface Claim {
  link: Link;
  kind: string;
  /** One of these must be entailed. A term that is both class and individual gives several, and one of the wrong sort none. */
  readings: string[];
}

/** Why a link claims no entailment in OWL, if it does not. */
export function exemption(
  ontology: Ontology,
  { relation, object, quantifier, rules, triples }: Link,
): string | undefined {
  const uses = (predicate: Term): boolean => triples.some((triple) => triple.predicate === predicate);
  const isDeclared = (term: Term): boolean => ontology.triples.values(term, rdf('type')).length > 0;
  if (triples.some(({ predicate }) => predicate.startsWith(sh('')))) return 'SHACL';
  if (rules.includes('repeated step')) return 'repeated step';
  if (relation.startsWith(skos('')) && rules.length > 0 && !isDeclared(relation)) return 'built-in SKOS';
  if ([rdfs('domain'), rdfs('range')].includes(relation) && uses(rdf('first')))
    return 'union in a domain or range';
  if (ontology.sorts.properties.has(relation) && !quantifier && [rdf('first'), rdf('value')].some(uses))
    return 'value behind a list or a node';
  if (isBuiltIn(object) && [rdf('type'), KEPT].includes(relation)) return 'declaration';
  return triples.every((triple) => ontology.isLogical(triple)) ? undefined : 'annotation or plain RDF';
}

export function claimOf(ontology: Ontology, link: Link): Claim {
  const { sorts, individuals } = ontology;
  const { subject, relation, object, quantifier } = link;
  const [s, r, o] = [subject, relation, object].map((term) => functional(ontology, term));
  const sortOf = (property: Term): string => sorts.properties.get(property) ?? 'Object';
  const isClass = (term: Term): boolean =>
    sorts.classes.has(term) || ontology.isExpression(term) || [owl('Thing'), owl('Nothing')].includes(term);
  const claim = (kind: string, ...readings: string[]): Claim => ({ link, kind, readings });
  const under = (whole: string, term = subject): string[] => [
    ...(isClass(term) ? [`SubClassOf(${functional(ontology, term)} ${whole})`] : []),
    ...(individuals.has(term) ? [`ClassAssertion(${whole} ${functional(ontology, term)})`] : []),
  ];

  switch (relation) {
    case rdfs('subClassOf'):
      return claim('subclass', `SubClassOf(${s} ${o})`);
    case rdf('type'):
      return claim('type', `ClassAssertion(${o} ${s})`);
    case KEPT:
      return claim('kept for a class', ...under(o));
    case clew('member'):
      return claim('member', ...under(s, object));
    case owl('disjointWith'):
      return claim('disjointness', `SubClassOf(ObjectIntersectionOf(${s} ${o}) owl:Nothing)`);
    case rdfs('subPropertyOf'):
      return claim('subproperty', `Sub${sortOf(subject)}PropertyOf(${s} ${o})`);
    case clew('requiredProperty'):
      return claim('required property', ...under(`${sortOf(object)}MinCardinality(1 ${o})`));
    case clew('singleValuedProperty'):
      return claim('single-valued property', ...under(`${sortOf(object)}MaxCardinality(1 ${o})`));
    case rdfs('domain'):
      return claim('domain or range', `${sortOf(subject)}PropertyDomain(${s} ${o})`);
    case rdfs('range'):
      return claim('domain or range', `${sortOf(subject)}PropertyRange(${s} ${o})`);
    case owl('equivalentClass'):
      return claim('equivalence', `EquivalentClasses(${s} ${o})`);
    case owl('equivalentProperty'):
      return claim('equivalence', `Equivalent${sortOf(subject)}Properties(${s} ${o})`);
    case owl('inverseOf'):
      return claim('equivalence', `InverseObjectProperties(${s} ${o})`);
    case owl('sameAs'):
      return claim('equivalence', `ClassAssertion(ObjectOneOf(${o}) ${s})`);
  }

  const sort = sortOf(relation);
  const isValue = termKind(object) === 'literal' || individuals.has(object);
  if (!quantifier)
    return isValue && individuals.has(subject)
      ? claim('fact', `${sort}PropertyAssertion(${r} ${s} ${o})`)
      : claim('fact');
  const fillers = [
    ...(isValue ? [`${sort}OneOf(${o})`] : []),
    ...(quantifier === 'value' || (isValue && !isClass(object)) ? [] : [o]),
  ];
  // A link says that the subject has such a value, and its count says more.
  const [word, count] = quantifier.split(' ');
  const bound = { min: 'Min', max: 'Max', exactly: 'Exact' }[word];
  const shown = (filler: string): string => {
    const some = `${sort}SomeValuesFrom(${r} ${filler})`;
    if (word === 'only') return `ObjectIntersectionOf(${some} ${sort}AllValuesFrom(${r} ${filler}))`;
    return bound ? `ObjectIntersectionOf(${some} ${sort}${bound}Cardinality(${count} ${r} ${filler}))` : some;
  };
  return claim(
    bound ? 'restriction with a count' : 'restriction',
    ...fillers.flatMap((filler) => under(shown(filler))),
  );
}
