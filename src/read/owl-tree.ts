// The tree that functional syntax and OWL/XML are both read into, one axiom at a time.
import type { Term } from '../graph';
import { ParseError } from './syntax';

export interface Located {
  term: Term;
  line: number;
}

export interface Leaf extends Located {
  kind: 'iri' | 'anonymous' | 'literal' | 'number';
}

/** `Name(operands…)`, with functional syntax's names and order. */
export interface Construct {
  kind: 'construct';
  name: string;
  operands: Tree[];
  line: number;
}

export type Tree = Leaf | Construct;

const LEAF_NAMES = {
  iri: 'an IRI',
  anonymous: 'an anonymous individual',
  literal: 'a literal',
  number: 'a number',
};

export function unexpected(tree: Tree, expected: string): ParseError {
  const found = tree.kind === 'construct' ? tree.name : LEAF_NAMES[tree.kind];
  return new ParseError(`Expected ${expected}, but found ${found}.`, tree.line);
}

export function isNamed(tree: Tree | undefined, name: string): tree is Construct {
  return tree?.kind === 'construct' && tree.name === name;
}

/** Takes a construct's operands in order, and fails if there are too few or too many. */
export class Operands {
  private at = 0;

  constructor(readonly of: Construct) {}

  get left(): number {
    return this.of.operands.length - this.at;
  }

  peek(): Tree | undefined {
    return this.of.operands[this.at];
  }

  next(): Tree {
    if (this.left === 0) throw new ParseError(`${this.of.name} has too few operands.`, this.of.line);
    return this.of.operands[this.at++];
  }

  /** All but the last `spare`. */
  rest(spare = 0): Tree[] {
    return this.of.operands.slice(this.at, (this.at += Math.max(0, this.left - spare)));
  }

  /** The annotations that an axiom or annotation starts with. */
  annotations(): Construct[] {
    const found: Construct[] = [];
    while (isNamed(this.peek(), 'Annotation')) found.push(this.next() as Construct);
    return found;
  }

  end(): void {
    if (this.left > 0) throw unexpected(this.next(), `the end of ${this.of.name}`);
  }
}
