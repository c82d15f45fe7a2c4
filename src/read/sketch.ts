// Tells how much two files share from a few hundred numbers each: the smallest hashes of their content.
import { parseLiteral, termKind, type Term } from '../graph';

const SAMPLE_SIZE = 512;
const VERSION_IN_IRI = /\/(v\d+(\.\d+)*|\d+(\.\d+)+)(?=[/#])/g;

export interface Sketch {
  /** Equal for files with the same triples, whatever their order and their blank nodes' labels. */
  digest: string;
  triples: number[];
  /**
   * What is spoken of: a subject, a predicate and the object's language. Two versions fill the same slots, perhaps
   * differently. The parts of a split ontology fill different ones.
   */
  slots: number[];
}

export class Sketcher {
  private readonly triples = new Sample();
  private readonly slots = new Sample();
  private count = 0;
  private sum = 0;

  /** Files with a copied header share it, which says nothing about the rest. */
  add(subject: Term, predicate: Term, object: Term, isHeader: boolean): void {
    const triple = hash(nameOf(subject), predicate, nameOf(object));
    this.count++;
    this.sum = (this.sum + triple) >>> 0;
    if (isHeader || termKind(subject) === 'blank') return;
    this.triples.add(triple);
    const language = termKind(object) === 'literal' ? parseLiteral(object).language : undefined;
    this.slots.add(
      hash(subject.replace(VERSION_IN_IRI, ''), predicate.replace(VERSION_IN_IRI, ''), language ?? ''),
    );
  }

  finish(): Sketch {
    return {
      digest: `${this.count} ${this.sum}`,
      triples: this.triples.smallest(),
      slots: this.slots.smallest(),
    };
  }
}

/** The share of `part` that `whole` has too: exact for small files, and otherwise an estimate. */
export function shareIn(part: readonly number[], whole: readonly number[]): number {
  const limit = whole.at(SAMPLE_SIZE - 1) ?? Infinity;
  const comparable = part.filter((each) => each <= limit);
  const members = new Set(whole);
  return comparable.filter((each) => members.has(each)).length / Math.max(comparable.length, 1);
}

class Sample {
  private hashes = new Set<number>();
  private limit = Infinity;

  add(value: number): void {
    if (value > this.limit || this.hashes.add(value).size < 2 * SAMPLE_SIZE) return;
    const kept = this.smallest();
    this.hashes = new Set(kept);
    this.limit = kept[SAMPLE_SIZE - 1];
  }

  smallest(): number[] {
    return [...this.hashes].sort((a, b) => a - b).slice(0, SAMPLE_SIZE);
  }
}

function nameOf(term: Term): string {
  return termKind(term) === 'blank' ? '_' : term;
}

/** FNV-1a, with a shift that keeps sums of hashes from cancelling. */
function hash(...texts: string[]): number {
  let value = 0x811c9dc5;
  for (const text of texts) {
    for (let at = 0; at < text.length; at++) value = Math.imul(value ^ text.charCodeAt(at), 0x01000193);
    value = Math.imul(value ^ (value >>> 15), 0x85ebca6b);
  }
  return (value ^ (value >>> 13)) >>> 0;
}
