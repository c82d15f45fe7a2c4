/**
 * An RDF term as text, in N3.js's notation: a bare IRI, `_:label`, `"text"`, `"text"@en`,
 * `"text"^^datatype`, or a JSON array for a triple term. Literals are not escaped.
 */
export type Term = string;

export type TermKind = 'iri' | 'blank' | 'literal' | 'triple';

export interface Literal {
  text: string;
  language?: string;
  datatype?: string;
}

const KIND_BY_FIRST_CHARACTER: Partial<Record<string, TermKind>> = {
  '"': 'literal',
  _: 'blank',
  '[': 'triple',
};

export function termKind(term: Term): TermKind {
  return KIND_BY_FIRST_CHARACTER[term[0]] ?? 'iri';
}

export function parseLiteral(term: Term): Literal {
  const end = term.lastIndexOf('"');
  const text = term.slice(1, end);
  if (term[end + 1] === '@') return { text, language: term.slice(end + 2) };
  if (term[end + 1] === '^') return { text, datatype: term.slice(end + 3) };
  return { text };
}

/** A literal's text, or any other term unchanged. */
export function lexicalForm(term: Term): string {
  return termKind(term) === 'literal' ? parseLiteral(term).text : term;
}

/** An IRI or a literal, as plans hold them. */
export type Value = string | Literal;

export function toValue(term: Term): Value {
  return termKind(term) === 'literal' ? parseLiteral(term) : term;
}

export function toTerm(value: Value): Term {
  if (typeof value === 'string') return value;
  const { text, language, datatype } = value;
  return `"${text}"${language ? `@${language}` : datatype ? `^^${datatype}` : ''}`;
}
