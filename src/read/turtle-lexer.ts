// N3.js's lexer, widened to the slips that Protégé opens. It has no option for them, so two patterns are replaced.
import { Lexer } from 'n3';

/** The lexer turns to this pattern when an IRI is not plain, and then checks the text that it captured. */
class EscapingPattern extends RegExp {
  override exec(text: string): RegExpExecArray | null {
    const match = super.exec(text);
    if (match) match[1] = match[1].replace(/[{}|^`]/g, encodeURIComponent);
    return match;
  }
}

export function tolerantLexer(): Lexer {
  return Object.assign(new Lexer({ n3: false }), {
    _iri: new EscapingPattern(/<((?:[^ \n<>"\\]|\\[uU])+)>[ \t]*/y),
    // As in en_US. In N-Quads, `_:` after a tag starts the graph's name.
    _langcode: /@([a-z]+(?:[-_][a-z0-9]+)*)(?=[^a-z0-9_]|_:)/iy,
  });
}
