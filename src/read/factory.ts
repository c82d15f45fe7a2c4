// The least of RDF/JS that the parser libraries use. Each term holds Clew's text for it, made once.
import type { DataFactory } from '@rdfjs/types';
import type { Term } from '../graph';
import type { Document } from './syntax';
import { blankNodes, textTerm, typedTerm } from './terms';

export class Atom {
  constructor(
    readonly id: Term,
    readonly line: number,
  ) {}

  /** The libraries ask this only of IRIs. */
  get value(): string {
    return this.id;
  }

  equals(other: Atom): boolean {
    return this.id === other.id;
  }
}

export class Statement {
  readonly line = 0;

  constructor(
    readonly subject: Atom | Statement,
    readonly predicate: Atom,
    readonly object: Atom | Statement,
  ) {}

  /** As a triple term. */
  get id(): Term {
    return JSON.stringify(this.parts());
  }

  private parts(): unknown[] {
    return [this.subject, this.predicate, this.object].map((part) =>
      part instanceof Atom ? part.id : part.parts(),
    );
  }
}

type Tag = string | Atom | { language: string; direction?: string };

/** What a parser has read last. */
export interface Position {
  line: number;
  literalLine: number;
  /** If set, it overrides the tag that the library passes. */
  language?: string;
}

/** Each term takes its line from `position` when it is made. */
export function leanFactory(
  { blankPrefix, firstBlank }: Pick<Document, 'blankPrefix' | 'firstBlank'>,
  position: Position = { line: 0, literalLine: 0 },
): DataFactory {
  const blank = blankNodes(blankPrefix, firstBlank);
  const literal = (text: string, tag?: Tag): Term => {
    if (tag instanceof Atom) return typedTerm(text, tag.id);
    if (typeof tag === 'object') return textTerm(text, position.language ?? tag.language, tag.direction);
    return textTerm(text, tag && (position.language ?? tag));
  };
  return {
    namedNode: (iri: string) => new Atom(iri, position.line),
    blankNode: (label?: string) => new Atom(blank(label), position.line),
    literal: (text: string, tag?: Tag) => new Atom(literal(text, tag), position.literalLine),
    defaultGraph: () => new Atom('', 0),
    quad: (subject: Atom, predicate: Atom, object: Atom) => new Statement(subject, predicate, object),
  } as unknown as DataFactory;
}
