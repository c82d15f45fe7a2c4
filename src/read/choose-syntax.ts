// The content decides the syntax, since a .owl file may hold any of them.
import { HTML_PAGE, NOT_UTF8 } from './diagnose';
import { functional } from './functional';
import { jsonLd } from './json-ld';
import { ParseError, type Syntax, type TextParser } from './syntax';
import { turtle, turtleOrQuads } from './turtle';
import { xml } from './xml';

/** The choice is made on this many characters, after leading comments and white space. */
const OPENING_LENGTH = 4096;

const convert = (format: string): string =>
  `This is ${format}, which Clew does not read. Save it from Protégé as Turtle or RDF/XML, ` +
  'or run "robot convert --input FILE --output FILE.ttl".';

/** The first match wins, and Turtle takes the rest. A text is the reason why the file is not read. */
const OPENINGS: [RegExp, Syntax | string][] = [
  [/^.?\0/, NOT_UTF8],
  [/^version https:\/\/git-lfs/, 'This is a Git LFS pointer. Run "git lfs pull" to get the file.'],
  [/^(<\?xml[^>]*>\s*)?(<!--([^-]|-(?!->))*-->\s*)*<(!doctype\s+)?html[\s>]/i, HTML_PAGE],
  // An IRI holds no white space, so a name followed by an attribute is a tag.
  [/^<(\?xml|!--|!DOCTYPE\s|[^\s<>]+\s+[^\s<>="']+\s*=\s*["'])/, xml],
  // TriG may start with a brace too, but never with a string inside it.
  [/^(\[\s*)?\{\s*"|^\[\s*(\{|\]\s*$)/, jsonLd],
  [/^(Prefix|Ontology)\s*(#.*\n\s*)*\(/, functional],
  [/^(Prefix:\s+[^\s<]*:\s*<[^>]*>(?!\s*[.,;])|Ontology:(\s*$|\s+[<A-Z]))/, convert('Manchester syntax')],
  [
    /^(!.*\n\s*)*((format-version|data-version|ontology): +\w[^:\n]*(\n|$)|\[(Term|Typedef)\])/,
    convert('an OBO flat file'),
  ],
  [/^(<|_:|VERSION)/, turtleOrQuads],
];

/** Turtle and functional syntax both have comments that start with #. */
function firstToken(text: string): number {
  const ignored = /\s+|#[^\n\r]*/y;
  let start = 0;
  while (ignored.test(text)) start = ignored.lastIndex;
  return start;
}

export function syntaxOf(text: string): Syntax {
  const at = firstToken(text);
  const opening = text.slice(at, at + OPENING_LENGTH);
  const choice = OPENINGS.find(([pattern]) => pattern.test(opening))?.[1] ?? turtle;
  if (typeof choice === 'string') throw new ParseError(choice, 1);
  return choice;
}

/** Holds the text back until its opening shows the syntax. */
export const anySyntax: Syntax = (document, sink) => {
  let parser: TextParser | undefined;
  let held = '';
  let retryLength = 0;

  function start(): TextParser {
    const chosen = syntaxOf(held)(document, sink);
    chosen.write(held);
    held = '';
    return chosen;
  }

  return {
    write(chunk) {
      if (parser) return parser.write(chunk);
      held += chunk;
      if (held.length < retryLength) return;
      retryLength = 2 * held.length;
      if (held.length >= firstToken(held) + OPENING_LENGTH) parser = start();
    },
    end: () => (parser ?? start()).end(),
    seam: () => parser?.seam?.(),
  };
};
