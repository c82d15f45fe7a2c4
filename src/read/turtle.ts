import { EventEmitter } from 'node:events';
import { DataFactory, Parser, termToId, type Quad, type Term as N3Term } from 'n3';
import type { Term } from '../graph';

export interface TripleSink {
  triple(subject: Term, predicate: Term, object: Term, line: number): void;
  prefix(prefix: string, namespace: string): void;
}

export class ParseError extends Error {
  constructor(
    message: string,
    readonly line: number | undefined,
  ) {
    super(message);
  }
}

/** The form of `Parser.parse` that reports tokens, which @types/n3 leaves out. */
interface ObservableParser {
  parse(
    input: EventEmitter,
    callbacks: {
      onToken(token: { type: string; line: number }): void;
      onPrefix(prefix: string, namespace: N3Term): void;
      onQuad(error: (Error & { context?: { line?: number } }) | null, quad: Quad | null): void;
    },
  ): void;
}

type Located = N3Term & { line?: number };

/**
 * Reads Turtle, TriG, N-Triples or N-Quads: with no format given, N3.js accepts all four.
 * Named graphs are merged. `blankPrefix` keeps this file's blank nodes apart from other files'.
 */
export async function parseTurtle(
  chunks: AsyncIterable<string>,
  { baseIRI, blankPrefix }: { baseIRI: string; blankPrefix: string },
  sink: TripleSink,
): Promise<void> {
  // Zero until the first token: terms made in advance, such as rdf:nil, have no line of their own.
  let tokenLine = 0;
  let literalLine = 0;
  let anonymous = 0;
  let failure: ParseError | undefined;

  // A triple is reported at its closing punctuation, so each term notes its own line when it is made.
  const locate = <T extends Located>(term: T, line: number): T => ((term.line = line), term);
  const factory: typeof DataFactory = {
    ...DataFactory,
    namedNode: (iri) => locate(DataFactory.namedNode(iri), tokenLine),
    blankNode: (name) => locate(DataFactory.blankNode(name ?? `${blankPrefix}n${anonymous++}`), tokenLine),
    literal: (text, tag) => locate(DataFactory.literal(text, tag), literalLine),
  };
  const parser = new Parser({ baseIRI, factory, blankNodePrefix: `${blankPrefix}_` });
  const input = new EventEmitter();
  (parser as unknown as ObservableParser).parse(input, {
    onToken({ type, line }) {
      tokenLine = line;
      if (type === 'literal') literalLine = line;
    },
    onPrefix: (prefix, namespace) => sink.prefix(prefix, namespace.value),
    onQuad(error, quad) {
      if (error) failure = new ParseError(error.message, error.context?.line);
      if (!quad) return;
      const object: Located = quad.object;
      sink.triple(termToId(quad.subject), quad.predicate.id, termToId(object), object.line || tokenLine);
    },
  });

  for await (const chunk of chunks) {
    input.emit('data', chunk);
    if (failure) throw failure;
  }
  input.emit('end');
  if (failure) throw failure;
}
