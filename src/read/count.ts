// Shows that files are too large many times sooner than parsing them would. The count may be too low,
// and is never too high, so no guess leads to a refusal.
import { textOf } from './text';

const quoted = (q: string): string =>
  String.raw`${q}{3}(?:[^${q}\\]|\\[^]|${q}(?!${q}${q}))*${q}{3}|${q}(?!${q}${q})[^${q}\\\n]*(?:\\.[^${q}\\\n]*)*${q}`;
const DIRECTIVE = String.raw`@(?:prefix|base|version)\b`;

/** Text up to the next object that is followed by its punctuation. */
const TURTLE_TRIPLE = new RegExp(
  String.raw`(?:[^<"'#@\\]|<(?!<)[^>]*>|<<|${quoted('"')}|${quoted("'")}|#[^\n\r]*[\n\r]|\\.|(?!${DIRECTIVE})@|` +
    String.raw`${DIRECTIVE}[^<"'\n]*(?:<[^>]*>|["'][\w.-]*["'])\s*\.)+?(?<=[\w>"']) ?[.;,](?=\s)`,
  'y',
);

/** Text up to the next element that names a resource or holds only text. It stops at an XML literal. */
const XML_TRIPLE = new RegExp(
  String.raw`(?:[^<]*<(?:!--(?:[^-]|-(?!->))*-->|!\[CDATA\[(?:[^\]]|\](?!\]>))*\]\]>|(?!!--|!\[)(?=[^<>]*[<>])(?![^<>]*parseType\s*=\s*["'](?!Resource|Collection))))*?` +
    String.raw`[^<]*<\w(?![^<>]*parseType)(?:[^<>]*\srdf:resource=|[^<>]*[^<>/]>\s*[^<\s][^<]*<\/)`,
  'y',
);

/** Files that open in any other way are not counted. */
const PATTERNS: [opening: RegExp, triple: RegExp][] = [
  [/^(\s|#.*\n)*(@prefix\s|@base\s|PREFIX\s|BASE\s|_:|<\w+:[^\s<>]*>)/, TURTLE_TRIPLE],
  [/^\s*(<[?!][^]*?)?<rdf:RDF\s/, XML_TRIPLE],
];

const SAMPLE_BYTES = 1 << 20;
/** A pattern that has not matched in this much text has met something that it does not know. */
const MAX_UNMATCHED_LENGTH = 1 << 18;
/** Counting ends once the rate so far leads to less than this share of the limit. */
const DOUBTFUL_SHARE = 0.8;

/** Whether the files certainly state more than `limit` triples. Most inputs are passed after a glance. */
export async function surelyExceed(
  files: readonly { path: string; size: number }[],
  limit: number,
  signal?: AbortSignal,
): Promise<boolean> {
  const totalBytes = files.reduce((sum, { size }) => sum + size, 0);
  // Even gzip seldom packs a triple into less than a byte.
  if (totalBytes <= limit) return false;
  let [triples, bytesBefore, bytes] = [0, 0, 0];
  for (const { path, size } of files.toSorted((a, b) => b.size - a.size)) {
    if (size === 0) break;
    for await (const count of countsIn(path, (read) => (bytes = bytesBefore + read))) {
      signal?.throwIfAborted();
      if ((triples += count) > limit) return true;
      if (bytes > SAMPLE_BYTES && (triples / bytes) * totalBytes < limit * DOUBTFUL_SHARE) return false;
    }
    bytesBefore += size;
  }
  return false;
}

/** The triples in each chunk of a file. */
export async function* countsIn(path: string, onBytesRead?: (bytes: number) => void): AsyncGenerator<number> {
  let pattern: RegExp | undefined;
  let text = '';
  try {
    for await (const chunk of textOf(path, onBytesRead)) {
      pattern ??= PATTERNS.find(([opening]) => opening.test(chunk))?.[1];
      if (!pattern || text.length > MAX_UNMATCHED_LENGTH) return;
      text += chunk;
      let [count, end] = [0, 0];
      for (pattern.lastIndex = 0; pattern.test(text); end = pattern.lastIndex) count++;
      text = text.slice(end);
      yield count;
    }
  } catch {
    // Parsing the file will name what is wrong with it.
  }
}
