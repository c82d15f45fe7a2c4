import { lexicalForm, type Term } from '../graph';
import { owl } from '../links';
import type { StatedTriple } from '../plan';

/** The strongest quantifier that a link's restrictions still bear out after its inferences. Undefined for a plain fact. */
export function quantifierOf(
  triples: readonly StatedTriple[],
  relation: Term,
  object: Term,
): string | undefined {
  const valuesOf = (...names: string[]): Term[] =>
    triples
      .filter(({ predicate }) => names.some((name) => predicate === owl(name)))
      .map((triple) => triple.object);
  const fillers = valuesOf('someValuesFrom', 'hasValue', 'onClass', 'onDataRange');
  if (fillers.length === 0) return undefined;
  if (valuesOf('hasValue').includes(object)) return 'value';
  const [count] = valuesOf('qualifiedCardinality', 'minQualifiedCardinality');
  // Through a chain or a definition, only "some" is certain.
  const isChained =
    fillers.length > 1 || triples.some((triple) => triple.object === owl('TransitiveProperty'));
  if (count === undefined || isChained) return 'some';
  // A wider class or relation may have more.
  const isExact =
    valuesOf('qualifiedCardinality').length > 0 &&
    fillers[0] === object &&
    valuesOf('onProperty')[0] === relation;
  return `${isExact ? 'exactly' : 'min'} ${lexicalForm(count)}`;
}
