import { ParseError } from './turtle';

export interface Problem {
  message: string;
  /** Counts from 1. Absent where the cause has no position. */
  line?: number;
}

const CONVERT = 'which Clew does not read. Save it as Turtle.';

const OTHER_CONTENT: [opening: RegExp, message: string][] = [
  [/^version https:\/\/git-lfs/, 'This is a Git LFS pointer. Run "git lfs pull" to get the file.'],
  [/^\s*<(!doctype html|html)/i, 'This is an HTML page, not RDF.'],
  [/^\s*<(\?xml|!--|!DOCTYPE|[\w:]+\s)/, `This is XML (RDF/XML or OWL/XML), ${CONVERT}`],
  [/^\s*(\[\s*)?\{\s*"/, `This is JSON-LD, ${CONVERT}`],
  [/^(Prefix|Ontology)\s*\(/m, `This is OWL functional syntax, ${CONVERT}`],
  [/^(Prefix|Ontology):/m, `This is Manchester syntax, ${CONVERT}`],
];

const CAUSE_BY_CODE: Partial<Record<string, string>> = {
  ENOENT: 'There is no such file or folder.',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'The file is not UTF-8 text. Save it as UTF-8.',
  Z_BUF_ERROR: 'The gzip data is cut short.',
  Z_DATA_ERROR: 'The file is damaged, or is not gzip data.',
};

/** Names the cause of a failed read. `opening` is the first text of the file. */
export function diagnose(error: unknown, opening: string): Problem {
  if (error instanceof ParseError) {
    const other = OTHER_CONTENT.find(([pattern]) => pattern.test(opening));
    return other ? { message: other[1] } : { message: error.message, line: error.line };
  }
  const { code = '', message } = error as NodeJS.ErrnoException;
  return { message: CAUSE_BY_CODE[code] ?? message };
}
