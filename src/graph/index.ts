// Triples as integer arrays, each with its file and line. Knows nothing of syntaxes or vocabularies.
export { GraphBuilder } from './builder';
export { Graph, opposite, type Direction, type Run } from './graph';
export { countingSort, type Grouping } from './counting-sort';
export { IntList } from './int-list';
export { LimitError } from './limits';
export { TermTable } from './term-table';
export { lexicalForm, parseLiteral, termKind, toTerm, toValue, type Term, type Value } from './term';
