// Random OWL axioms, each written in both syntaxes.
import fc from 'fast-check';
import { EX } from './fixtures';

export interface Written {
  functional: string;
  xml: string;
}
type Source = fc.Arbitrary<Written>;

export const escapeXml = (text: string) => text.replace(/[&<>"]/g, (found) => `&#${found.charCodeAt(0)};`);
export const quoted = (text: string) => `"${text.replace(/["\\]/g, '\\$&')}"`;

/** Rich in what has a meaning in some syntax. */
export const text = fc.string({ unit: fc.constantFrom(...'ab "\\\n\t#()<>&@^=;:]é😀'), maxLength: 12 });
const name = fc.string({ unit: fc.constantFrom(...'abé_1'), minLength: 1, maxLength: 3 });
const gap = fc.constantFrom([' ', ''], ['\n\t', '\n'], [' # a (comment "\n', '<!-- a <comment> -->']);

const entity = (kind: string): Source =>
  fc
    .tuple(name, fc.boolean(), fc.constantFrom('IRI="', `IRI="${EX}`, 'abbreviatedIRI=":'))
    .map(([local, full, start]) => ({
      functional: full ? `<${EX}${local}>` : `:${local}`,
      xml: `<${kind} ${start}${local}"/>`,
    }));

const literal: Source = fc
  .tuple(text, fc.constantFrom(['', ''], ['@en', ' xml:lang="en"'], ['^^:t', ` datatypeIRI="${EX}t"`]))
  .map(([value, [suffix, attribute]]) => ({
    functional: quoted(value) + suffix,
    xml: `<Literal${attribute}>${escapeXml(value)}</Literal>`,
  }));

const some = (source: Source, minLength: number, maxLength: number): Source =>
  fc.array(source, { minLength, maxLength }).map((parts) => ({
    functional: parts.map((part) => part.functional).join(' '),
    xml: parts.map((part) => part.xml).join(''),
  }));

const construct = (keyword: string, ...operands: Source[]): Source =>
  fc.tuple(gap, ...operands).map(([[space, between], ...parts]) => ({
    functional: `${keyword}(${parts.map((part) => part.functional).join(space)})`,
    xml: `<${keyword}>${parts.map((part) => part.xml).join(between)}</${keyword}>`,
  }));

const counted = (keyword: string, ...operands: Source[]): Source =>
  fc.tuple(fc.nat(9), construct(keyword, ...operands)).map(([count, { functional, xml }]) => ({
    functional: functional.replace('(', `(${count} `),
    xml: xml.replace('>', ` cardinality="${count}">`),
  }));

const individual = fc.oneof(
  entity('NamedIndividual'),
  name.map((label) => ({ functional: `_:${label}`, xml: `<AnonymousIndividual nodeID="${label}"/>` })),
);
const property = fc.oneof(entity('ObjectProperty'), construct('ObjectInverseOf', entity('ObjectProperty')));
const dataProperty = entity('DataProperty');
const range = fc.oneof(entity('Datatype'), construct('DataOneOf', some(literal, 1, 3)));

function classes(depth: number): Source {
  if (depth === 0) return entity('Class');
  const inner = classes(depth - 1);
  return fc.oneof(
    inner,
    construct('ObjectIntersectionOf', some(inner, 2, 3)),
    construct('ObjectComplementOf', inner),
    construct('ObjectOneOf', some(individual, 1, 3)),
    construct('ObjectSomeValuesFrom', property, inner),
    construct('ObjectHasSelf', property),
    construct('DataAllValuesFrom', some(dataProperty, 1, 2), range),
    construct('DataHasValue', dataProperty, literal),
    counted('ObjectMinCardinality', property, some(inner, 0, 1)),
    counted('DataExactCardinality', dataProperty, some(range, 0, 1)),
  );
}

const annotation = (nested: Source[]) =>
  construct('Annotation', ...nested, entity('AnnotationProperty'), literal);
const annotations = some(annotation([some(annotation([]), 0, 1)]), 0, 2);
const expression = classes(2);

export const axioms: Source = some(
  fc.oneof(
    construct('SubClassOf', annotations, expression, expression),
    construct('EquivalentClasses', annotations, some(expression, 2, 3)),
    construct('DisjointClasses', annotations, some(expression, 2, 3)),
    construct(
      'SubObjectPropertyOf',
      annotations,
      construct('ObjectPropertyChain', some(property, 2, 3)),
      property,
    ),
    construct('DataPropertyRange', annotations, dataProperty, range),
    construct('ClassAssertion', annotations, expression, individual),
    construct('ObjectPropertyAssertion', annotations, property, individual, individual),
    construct('NegativeDataPropertyAssertion', annotations, dataProperty, individual, literal),
    construct('DifferentIndividuals', annotations, some(individual, 2, 3)),
  ),
  1,
  3,
);
