import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { parse, type Term } from 'oxigraph';
import type { Triple } from '../../src/protocol';

type Pair = [subject: string, object: string];
/** Each triple of a file stands under its own key, and under those that leave its blank nodes open. */
type Index = Map<string, Pair[]>;

const XML_START = /^\s*<(\?xml|!|(\w+:)?RDF\s)/;

const isBlank = (term: string): boolean => term.startsWith('_:');
const blanksOf = ({ s, o }: Triple): string[] => [s, o].filter(isBlank);
const textOf = (term: Term): string => (term.termType === 'BlankNode' ? `_:${term.value}` : term.value);
/** A result gives a literal by its text alone, and so does the key. */
const keyOf = (s: string | undefined, p: string, o: string | undefined): string => JSON.stringify([s, p, o]);

/** Looks triples up in Turtle and RDF/XML files as Oxigraph parses them, which shares no code with Clew's reader. */
export class StatedTriples {
  private readonly indexes = new Map<string, Index>();

  /**
   * How many of one step's triples are not in their files. Parsers label blank nodes differently, so the triples
   * that share them are matched together, as a pattern. If that fails, they all count.
   */
  unstated(triples: Triple[]): number {
    const missing = patternsOf(triples).filter((pattern) => !this.matches(pattern, new Map()));
    return missing.flat().length;
  }

  /** `bound` gives some of Clew's blank nodes one of Oxigraph's each. */
  private matches(pattern: Triple[], bound: ReadonlyMap<string, string>): boolean {
    if (pattern.length === 0) return true;
    const known = (term: string): string | undefined => (isBlank(term) ? bound.get(term) : term);
    const [{ triple, pairs }] = pattern
      .map((triple) => ({
        triple,
        pairs: this.indexOf(triple.file).get(keyOf(known(triple.s), triple.p, known(triple.o))) ?? [],
      }))
      .sort((a, b) => a.pairs.length - b.pairs.length);
    const rest = pattern.filter((other) => other !== triple);
    return pairs.some((pair) => {
      const next = new Map(bound);
      const fits = [triple.s, triple.o].every((term, end) => {
        if (!isBlank(term)) return true;
        if (next.has(term)) return next.get(term) === pair[end];
        const isFree = ![...next.values()].includes(pair[end]);
        next.set(term, pair[end]);
        return isFree;
      });
      return fits && this.matches(rest, next);
    });
  }

  private indexOf(file: string): Index {
    const index = this.indexes.get(file) ?? read(file);
    this.indexes.set(file, index);
    return index;
  }
}

/** Groups the triples that blank nodes join. */
function patternsOf(triples: Triple[]): Triple[][] {
  let patterns: Triple[][] = [];
  for (const triple of triples) {
    const joined = patterns.filter((pattern) =>
      pattern.flatMap(blanksOf).some((blank) => blanksOf(triple).includes(blank)),
    );
    patterns = [...patterns.filter((pattern) => !joined.includes(pattern)), [...joined.flat(), triple]];
  }
  return patterns;
}

/** Oxigraph's store rewrites literals, such as `1852.0`, and its parser alone does not. */
function read(file: string): Index {
  const bytes = readFileSync(file);
  const text = new TextDecoder().decode(file.endsWith('.gz') ? gunzipSync(bytes) : bytes);
  const quads = parse(text, {
    format: XML_START.test(text) ? 'application/rdf+xml' : 'text/turtle',
    base_iri: pathToFileURL(file).href,
    // Real files have language tags such as `es-a`.
    lenient: true,
  });
  const index: Index = new Map();
  for (const { subject, predicate, object } of quads) {
    const pair: Pair = [textOf(subject), textOf(object)];
    const p = predicate.value;
    const [subjects, objects] = pair.map((term) => (isBlank(term) ? [term, undefined] : [term]));
    for (const key of subjects.flatMap((s) => objects.map((o) => keyOf(s, p, o))))
      if (!index.get(key)?.push(pair)) index.set(key, [pair]);
  }
  return index;
}
