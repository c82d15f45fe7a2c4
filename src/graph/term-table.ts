import { IntList } from './int-list';
import { LimitError, MAX_TERM_BYTES } from './limits';
import { termKind, type Term, type TermKind } from './term';

export interface SavedTerms {
  bytes: Uint8Array;
  starts: Int32Array;
  slots: Int32Array;
}

const EMPTY = 0;
const MAX_LOAD = 0.7;
/** Bytes are hashed and compared four at a time, so up to three past a term's end are read. */
const OVERREAD = 4;
const KIND_BY_FIRST_BYTE = Array.from({ length: 256 }, (_, byte) => termKind(String.fromCharCode(byte)));

/**
 * Numbers terms, and keeps them as UTF-8 in one buffer. A Map of strings would hold on to the
 * parser's whole chunks, and stops at 2^24 entries.
 */
export class TermTable {
  private bytes: Buffer;
  private quads: DataView;
  private readonly starts: IntList;
  /** Open addressing. A slot holds an id plus one, and above it the high bits of the term's hash. */
  private slots: Int32Array;

  constructor(saved?: SavedTerms) {
    const { buffer, byteOffset, length } = saved?.bytes ?? new Uint8Array(OVERREAD);
    this.bytes = Buffer.from(buffer, byteOffset, length);
    this.quads = new DataView(buffer, byteOffset, length);
    this.starts = new IntList(saved?.starts ?? new Int32Array(1));
    this.slots = saved?.slots ?? new Int32Array(64);
  }

  get size(): number {
    return this.starts.length - 1;
  }

  intern(term: Term): number {
    return this.internStaged(this.stage(term));
  }

  /** Interns another table's term without decoding it. */
  copy(source: TermTable, id: number): number {
    const [from, to] = [source.starts.get(id), source.starts.get(id + 1)];
    const start = this.reserve(to - from);
    for (let at = from; at < to; at += 4)
      this.quads.setInt32(start + at - from, source.quads.getInt32(at, true), true);
    return this.internStaged(start + to - from);
  }

  idOf(term: Term): number | undefined {
    const [end, start] = [this.stage(term), this.starts.get(this.size)];
    const entry = this.slots[this.slotOf(this.hash(start, end), start, end)];
    return entry === EMPTY ? undefined : (entry & (this.slots.length - 1)) - 1;
  }

  term(id: number): Term {
    return this.bytes.toString(undefined, this.starts.get(id), this.starts.get(id + 1));
  }

  kind(id: number): TermKind {
    return KIND_BY_FIRST_BYTE[this.bytes[this.starts.get(id)]];
  }

  /** Forgets all but the first `size` terms. Taking out the newest first leaves no gap in another's probe. */
  truncate(size: number): void {
    for (; this.size > size; this.starts.length--) {
      const [start, end] = [this.starts.get(this.size - 1), this.starts.get(this.size)];
      this.slots[this.slotOf(this.hash(start, end), start, end)] = EMPTY;
    }
  }

  /** The bytes take in some spare room, or the first look-up after loading would copy them all. */
  save(): SavedTerms {
    const spare = 1 << 12;
    const end = this.reserve(spare) + spare;
    return { bytes: this.bytes.subarray(0, end), starts: this.starts.view(), slots: this.slots };
  }

  /** Writes the term after the last one, where it stays if it is new. Returns its end. */
  private stage(term: Term): number {
    const start = this.reserve(term.length * 3);
    return start + this.bytes.write(term, start);
  }

  private internStaged(end: number): number {
    const { slots, size } = this;
    const start = this.starts.get(size);
    const hash = this.hash(start, end);
    const slot = this.slotOf(hash, start, end);
    const mask = slots.length - 1;
    if (slots[slot] !== EMPTY) return (slots[slot] & mask) - 1;
    slots[slot] = (hash & ~mask) | (size + 1);
    this.starts.push(end);
    if (size > slots.length * MAX_LOAD) this.rehash();
    return size;
  }

  private hash(start: number, end: number): number {
    const { quads } = this;
    let hash = end - start;
    let at = start;
    for (; at + 4 <= end; at += 4) hash = mix(hash, quads.getInt32(at, true));
    return mix(mix(hash, lowBytes(quads.getInt32(at, true), end - at)), 0);
  }

  private slotOf(hash: number, start: number, end: number): number {
    const { slots } = this;
    const mask = slots.length - 1;
    for (let slot = hash & mask; ; slot = (slot + 1) & mask) {
      const entry = slots[slot];
      if (entry === EMPTY || (((entry ^ hash) & ~mask) === 0 && this.holds((entry & mask) - 1, start, end)))
        return slot;
    }
  }

  private holds(id: number, start: number, end: number): boolean {
    const { quads } = this;
    let own = this.starts.get(id);
    if (this.starts.get(id + 1) - own !== end - start) return false;
    let at = start;
    for (; at + 4 <= end; at += 4, own += 4)
      if (quads.getInt32(at, true) !== quads.getInt32(own, true)) return false;
    return lowBytes(quads.getInt32(at, true) ^ quads.getInt32(own, true), end - at) === 0;
  }

  /** Makes room after the last term, and returns where the room starts. */
  private reserve(length: number): number {
    const start = this.starts.get(this.size);
    if (start + length + OVERREAD > this.bytes.length) this.grow(start, start + length + OVERREAD);
    return start;
  }

  private grow(used: number, needed: number): void {
    if (needed > MAX_TERM_BYTES) throw new LimitError('The files hold more than 2 GiB of distinct terms.');
    const larger = Buffer.alloc(Math.min(needed * 4, MAX_TERM_BYTES));
    this.bytes.copy(larger, 0, 0, used);
    this.bytes = larger;
    this.quads = new DataView(larger.buffer, larger.byteOffset, larger.length);
  }

  private rehash(): void {
    const slots = (this.slots = new Int32Array(this.slots.length * 2));
    const mask = slots.length - 1;
    for (let id = 0; id < this.size; id++) {
      const hash = this.hash(this.starts.get(id), this.starts.get(id + 1));
      let slot = hash & mask;
      while (slots[slot] !== EMPTY) slot = (slot + 1) & mask;
      slots[slot] = (hash & ~mask) | (id + 1);
    }
  }
}

function mix(hash: number, quad: number): number {
  const product = Math.imul(hash ^ quad, 0x9e3779b1);
  return product ^ (product >>> 15);
}

function lowBytes(quad: number, count: number): number {
  return quad & ((1 << (count * 8)) - 1);
}
