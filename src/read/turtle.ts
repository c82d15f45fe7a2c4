import { EventEmitter } from 'node:events';
import { Parser } from 'n3';
import { leanFactory, type Atom, type Statement } from './factory';
import { cutShort, ParseError, type Syntax } from './syntax';

/** The form of `Parser.parse` that reports tokens, which @types/n3 leaves out. */
interface ObservableParser {
  parse(
    input: EventEmitter,
    callbacks: {
      onToken(token: { type: string; line: number }): void;
      onPrefix(prefix: string, namespace: Atom): void;
      onQuad(error: (Error & { context?: { line?: number } }) | null, quad?: Statement | null): void;
    },
  ): void;
}

/** Turtle, TriG, N-Triples or N-Quads: with no format given, N3.js accepts all four. Named graphs are merged. */
export const turtle: Syntax = ({ baseIRI, blankPrefix }, sink) => {
  // A triple is reported at its closing punctuation, so each term notes its own line when it is made.
  // Zero until the first token: terms made in advance, such as rdf:nil, have no line of their own.
  const position = { line: 0, literalLine: 0 };
  let atEnd = false;

  const parser = new Parser({ baseIRI, factory: leanFactory(blankPrefix, position), blankNodePrefix: '_:' });
  const input = new EventEmitter();
  (parser as unknown as ObservableParser).parse(input, {
    onToken({ type, line }) {
      position.line = line;
      if (type === 'literal') position.literalLine = line;
      else if (type === 'eof') atEnd = true;
    },
    onPrefix: (prefix, namespace) => sink.prefix(prefix, namespace.id),
    onQuad(error, quad) {
      if (error)
        throw atEnd ? cutShort(error.context?.line) : new ParseError(error.message, error.context?.line);
      if (quad)
        sink.triple(quad.subject.id, quad.predicate.id, quad.object.id, quad.object.line || position.line);
    },
  });
  return {
    write: (chunk) => void input.emit('data', chunk),
    end: () => void input.emit('end'),
  };
};
