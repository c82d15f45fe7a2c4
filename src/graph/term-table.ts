import { IntList } from './int-list';
import { LimitError, MAX_TERM_BYTES } from './limits';
import { termKind, type Term, type TermKind } from './term';

const EMPTY = -1;

/**
 * Numbers terms, and keeps them as UTF-8 in one buffer. A Map of strings would hold on to the
 * parser's whole chunks, and stops at 2^24 entries.
 */
export class TermTable {
  private bytes = Buffer.allocUnsafe(1 << 10);
  private readonly starts = new IntList();
  private readonly hashes = new IntList();
  private slots = new Int32Array(1 << 6).fill(EMPTY);
  private staged = { end: 0, hash: 0 };

  constructor() {
    this.starts.push(0);
  }

  get size(): number {
    return this.hashes.length;
  }

  intern(term: Term): number {
    const slot = this.slotOf(term);
    if (this.slots[slot] !== EMPTY) return this.slots[slot];
    const id = this.size;
    this.slots[slot] = id;
    this.starts.push(this.staged.end);
    this.hashes.push(this.staged.hash);
    if (this.size * 2 > this.slots.length) this.rehash();
    return id;
  }

  idOf(term: Term): number | undefined {
    const id = this.slots[this.slotOf(term)];
    return id === EMPTY ? undefined : id;
  }

  term(id: number): Term {
    return this.bytes.toString('utf8', this.starts.get(id), this.starts.get(id + 1));
  }

  kind(id: number): TermKind {
    return termKind(String.fromCharCode(this.bytes[this.starts.get(id)]));
  }

  /** Writes the term after the last one, where it stays if it is new, and finds its slot. */
  private slotOf(term: Term): number {
    const start = this.starts.get(this.size);
    this.reserve(start + term.length * 3);
    const { bytes, slots } = this;
    const end = start + bytes.write(term, start);
    let hash = 0x811c9dc5 | 0;
    for (let at = start; at < end; at++) hash = Math.imul(hash ^ bytes[at], 0x01000193);
    hash ^= hash >>> 15;
    this.staged.end = end;
    this.staged.hash = hash;

    const mask = slots.length - 1;
    for (let slot = hash & mask; ; slot = (slot + 1) & mask) {
      const id = slots[slot];
      if (id === EMPTY || (this.hashes.get(id) === hash && this.holds(id, start, end))) return slot;
    }
  }

  private holds(id: number, start: number, end: number): boolean {
    let own = this.starts.get(id);
    if (this.starts.get(id + 1) - own !== end - start) return false;
    for (let at = start; at < end; at++) if (this.bytes[at] !== this.bytes[own++]) return false;
    return true;
  }

  private reserve(size: number): void {
    if (size <= this.bytes.length) return;
    if (size > MAX_TERM_BYTES) throw new LimitError('The files hold more than 2 GiB of distinct terms.');
    const larger = Buffer.allocUnsafe(Math.min(size * 2, MAX_TERM_BYTES));
    this.bytes.copy(larger);
    this.bytes = larger;
  }

  private rehash(): void {
    this.slots = new Int32Array(this.slots.length * 2).fill(EMPTY);
    const mask = this.slots.length - 1;
    for (let id = 0; id < this.size; id++) {
      let slot = this.hashes.get(id) & mask;
      while (this.slots[slot] !== EMPTY) slot = (slot + 1) & mask;
      this.slots[slot] = id;
    }
  }
}
