// The content decides the syntax, since a .owl file may hold any of them.
import { ParseError, type Syntax } from './syntax';
import { turtle } from './turtle';
import { xml } from './xml';

/** The choice is made on this many characters, after leading comments and white space. */
export const OPENING_LENGTH = 4096;

const convert = (format: string): string =>
  `This is ${format}, which Clew does not read. Save it from Protégé as Turtle or RDF/XML, ` +
  'or run "robot convert --input FILE --output FILE.ttl".';

/** The first match wins. A text is the reason why the file is not read. */
const OPENINGS: [RegExp, Syntax | string][] = [
  [/^version https:\/\/git-lfs/, 'This is a Git LFS pointer. Run "git lfs pull" to get the file.'],
  [/^<(!doctype\s+html|html|head|body)[\s>]/i, 'This is an HTML page, not RDF.'],
  // An IRI holds no white space, so a name followed by an attribute is a tag.
  [/^<(\?xml|!--|!DOCTYPE\s|[^\s<>]+\s+[^\s<>=]+\s*=\s*["'])/, xml],
  [/^(Prefix:\s+[^\s<]*:\s*<|Ontology:)/, convert('Manchester syntax')],
  [
    /^(![^\n]*\s+)*((format-version|data-version|ontology): |\[(Term|Typedef)\])/,
    convert('an OBO flat file'),
  ],
];

/** The text from its first token on. Turtle and functional syntax both have comments that start with #. */
export function openingOf(text: string): string {
  const ignored = /\s+|#[^\n\r]*/y;
  let start = 0;
  while (ignored.test(text)) start = ignored.lastIndex;
  return text.slice(start, start + OPENING_LENGTH);
}

export function chooseSyntax(opening: string): Syntax {
  const choice = OPENINGS.find(([pattern]) => pattern.test(opening))?.[1] ?? turtle;
  if (typeof choice === 'string') throw new ParseError(choice, 1);
  return choice;
}
