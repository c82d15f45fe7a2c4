import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { Parser } from 'n3';
import { wordFor } from './generate';

/** The start of an IRI that is not the W3C's, the start of a blank node, or a text with its datatype mark. */
const OWN_TERM = /<https?:\/\/(?!www\.w3\.org)|_:|"(?:[^"\\]|\\.)*"\^?/g;

/** A folder's `.ttl.gz` files, repeated up to this many triples. Each copy has its own IRIs and texts. */
export function* copiesOf(folder: string, triples: number): Generator<string> {
  const files = readdirSync(folder)
    .filter((name) => name.endsWith('.ttl.gz'))
    .map((name) => gunzipSync(readFileSync(join(folder, name))).toString())
    .map((text) => ({ text, size: new Parser().parse(text).length }));
  if (files.length === 0) throw new Error(`${folder} has no .ttl.gz file.`);
  for (let at = 0, left = triples; left > 0; at++) {
    const { text, size } = files[at % files.length];
    const mark = wordFor(Math.floor(at / files.length));
    yield text.replace(OWN_TERM, (term) => {
      if (term === '_:') return `_:${at}_`;
      if (term.startsWith('<')) return `${term}${mark}.`;
      return term.endsWith('^') ? term : `"${mark} ${term.slice(1)}`;
    });
    left -= size;
  }
}
