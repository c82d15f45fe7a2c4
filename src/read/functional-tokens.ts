// The tokens of OWL functional syntax, from text that arrives in chunks.
import { cutShort, lineBreaksIn, ParseError, type TextParser } from './syntax';

/** A word is a keyword, an abbreviated IRI, a blank node or a number. */
export type TokenType = '(' | ')' | '=' | '^^' | 'iri' | 'string' | 'language' | 'word';

const WORD = /[^\s()=<>"^@]+/y;
const COMMENT = /[^\n\r]*/y;
const IRI = /<[^<>\n]*>?/y;

function endOf(pattern: RegExp, text: string, start: number): number {
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex : start;
}

/** The place after the closing quote, or Infinity if it has not come. */
function endOfString(text: string, start: number): number {
  for (let quote = text.indexOf('"', start + 1); quote >= 0; quote = text.indexOf('"', quote + 1)) {
    let backslashes = 0;
    while (text[quote - 1 - backslashes] === '\\') backslashes++;
    if (backslashes % 2 === 0) return quote + 1;
  }
  return Infinity;
}

function endOfToken(text: string, start: number): number {
  switch (text[start]) {
    case '(':
    case ')':
    case '=':
      return start + 1;
    case '^':
      return start + 2;
    case '"':
      return endOfString(text, start);
    case '<':
      return endOf(IRI, text, start);
    case '#':
      return endOf(COMMENT, text, start);
    default:
      return endOf(WORD, text, start + 1);
  }
}

export function tokenizer(emit: (type: TokenType, value: string, line: number) => void): TextParser {
  let pending = '';
  let line = 1;
  // A token longer than a chunk is tried again only when its text has doubled, which keeps the cost linear.
  let retryLength = 0;

  function token(text: string): void {
    const first = text[0];
    if (first === '(' || first === ')' || first === '=') emit(first, text, line);
    else if (first === '"') {
      const written = text.slice(1, -1);
      emit('string', written.includes('\\') ? written.replace(/\\(["\\])/g, '$1') : written, line);
      line += lineBreaksIn(written);
    } else if (first === '<' && text.endsWith('>')) emit('iri', text.slice(1, -1), line);
    else if (first === '@') emit('language', text.slice(1), line);
    else if (first === '^' && text === '^^') emit(text, text, line);
    else if (first === '<' || first === '>' || first === '^')
      throw new ParseError(`Unexpected "${text}".`, line);
    else if (first !== '#') emit('word', text, line);
  }

  function scan(text: string, isLast: boolean): void {
    let at = 0;
    while (at < text.length) {
      const code = text.charCodeAt(at);
      if (code <= 32) {
        if (code === 10 || code === 13) line++;
        at++;
        continue;
      }
      const end = endOfToken(text, at);
      if (end >= text.length && !isLast) break;
      // The last token of a whole file is a parenthesis or a comment.
      if (end >= text.length && !')#'.includes(text[at])) throw cutShort(line);
      token(text.slice(at, end));
      at = end;
    }
    pending = text.slice(at);
    retryLength = 2 * pending.length;
  }

  return {
    write(chunk) {
      pending += chunk;
      if (pending.length >= retryLength) scan(pending, false);
    },
    end: () => scan(pending, true),
  };
}
