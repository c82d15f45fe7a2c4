// The pieces of a SPARQL query, as lines.
import { termKind, type Term } from '../graph';
import { printTerm } from './sparql-terms';

/** The pattern needs a closure over more than a path, or names a blank node. */
export class Inexpressible extends Error {}

export const NEVER = 'FILTER (false)';

/** The first result or, if SPARQL cannot say that, the second. */
export async function orElse<T>(write: () => Promise<T>, instead: () => Promise<T>): Promise<T> {
  try {
    return await write();
  } catch (error) {
    if (error instanceof Inexpressible) return instead();
    throw error;
  }
}

export function isConstant(term: Term): boolean {
  return termKind(term) === 'iri' || termKind(term) === 'literal';
}

export function constant(term: Term): string {
  if (!isConstant(term)) throw new Inexpressible();
  return printTerm(term);
}

export function values(variable: string, terms: readonly Term[]): string {
  return `VALUES ${variable} { ${terms.map(constant).join(' ')} }`;
}

export function rows(variables: readonly string[], table: readonly (Term | undefined)[][]): string[] {
  const cell = (term?: Term): string => (term === undefined ? 'UNDEF' : constant(term));
  return block(
    `VALUES (${variables.join(' ')})`,
    table.map((row) => `(${row.map(cell).join(' ')})`),
  );
}

const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);

export function block(head: string, lines: readonly string[]): string[] {
  return [head ? `${head} {` : '{', ...indented(lines), '}'];
}

/** A block that is one line, if it holds only one. */
export function group(head: string, lines: readonly string[]): string[] {
  return lines.length === 1 ? [`${head} { ${lines[0]} }`] : block(head, lines);
}

export function absent(lines: readonly string[]): string[] {
  return lines.length > 0 ? group('FILTER NOT EXISTS', lines) : [NEVER];
}

export function union(branches: readonly string[][]): string[] {
  return [...branches.flatMap((lines, at) => [at > 0 ? '} UNION {' : '{', ...indented(lines)]), '}'];
}

/** Holds if one of the patterns does. */
export function anyExists(branches: readonly string[][]): string[] {
  const tests = branches.map((lines) => {
    const test = lines.length === 1 ? /^FILTER (\(.*\)|NOT EXISTS .*)$/.exec(lines[0]) : null;
    return test ? [test[1]] : group('EXISTS', lines);
  });
  const lines = tests.flatMap(([first, ...rest], at) => [at > 0 ? `|| ${first}` : first, ...rest]);
  return ['FILTER (', ...indented(lines), ')'];
}

/** `modifiers` are such as `GROUP BY ?x`. */
export function subquery(selected: string, lines: readonly string[], modifiers = ''): string[] {
  return [`{ SELECT ${selected} WHERE {`, ...indented(lines), modifiers ? `} ${modifiers} }` : '} }'];
}

/** A subquery as a query of its own. */
export function unwrapped(lines: readonly string[]): string[] {
  return lines.map((line, at) =>
    at === 0 ? line.slice(2) : at === lines.length - 1 ? line.slice(0, -2) : line,
  );
}

const VARIABLES = /"(?:[^"\\]|\\.)*"|<[^<>\s]*>|(\?\w+)/g;

/** What a subquery does not select gets a new name, since in an OPTIONAL some engines confuse it with its namesake outside. */
export function optional(lines: readonly string[], renamed: (variable: string) => string): string[] {
  let inside: { end: string; names: Map<string, string> } | undefined;
  const scoped = lines.map((line) => {
    const [, indent, selected] = /^( *)\{ SELECT (.*) WHERE \{$/.exec(line) ?? [];
    if (!inside && selected) {
      const kept = selected.replace(/\(.* AS /, '').match(/\?\w+/g) ?? [];
      inside = { end: `${indent}}`, names: new Map(kept.map((variable) => [variable, variable])) };
    }
    if (!inside) return line;
    const { end, names } = inside;
    if (line.startsWith(end)) inside = undefined;
    return line.replace(VARIABLES, (text, variable?: string) => {
      if (variable && !names.has(variable)) names.set(variable, renamed(variable));
      return names.get(text) ?? text;
    });
  });
  return group('OPTIONAL', scoped);
}

/** Engines disagree on what a subquery, a MINUS or a list sees of the row around an EXISTS, so none is put in one. */
export function fitsInExists(lines: readonly string[]): boolean {
  return !lines.some((line) => /^ *(\{ SELECT|MINUS|VALUES) /.test(line));
}
