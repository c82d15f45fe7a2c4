// Terms as UTF-8, read four bytes at a time. Every buffer has that much to spare at its end.
import { LimitError, MAX_TERM_BYTES } from './limits';

const SPARE = 4;

export class TermBytes {
  buffer: Buffer;
  quads: DataView;

  constructor({ buffer, byteOffset, length }: Uint8Array = new Uint8Array(SPARE)) {
    this.buffer = Buffer.from(buffer, byteOffset, length);
    this.quads = new DataView(buffer, byteOffset, length);
  }

  /** Makes room for `length` bytes, and keeps the first `used`. */
  reserve(used: number, length: number): void {
    if (used + length + SPARE <= this.buffer.length) return;
    if (used + length + SPARE > MAX_TERM_BYTES)
      throw new LimitError('The files hold more than 2 GiB of distinct terms.');
    this.grow(used, (used + length + SPARE) * 4);
  }

  /** As `reserve`, for a guess, which may pass the limit. */
  expect(used: number, length: number): void {
    if (used + length > this.buffer.length) this.grow(used, Math.max(used + length, used * 4) + SPARE);
  }

  private grow(used: number, size: number): void {
    const larger = Buffer.alloc(Math.min(size, MAX_TERM_BYTES));
    this.buffer.copy(larger, 0, 0, used);
    this.buffer = larger;
    this.quads = new DataView(larger.buffer, larger.byteOffset, larger.length);
  }

  upTo(end: number): Uint8Array {
    return this.buffer.subarray(0, end + SPARE);
  }
}

export function hashOf(quads: DataView, start: number, end: number): number {
  let even = end - start;
  let odd = 0;
  let at = start;
  for (; at + 8 <= end; at += 8) {
    even = mix(even, quads.getInt32(at, true));
    odd = mix(odd, quads.getInt32(at + 4, true));
  }
  if (at + 4 <= end) {
    even = mix(even, quads.getInt32(at, true));
    at += 4;
  }
  return mix(mix(mix(even, lowBytes(quads.getInt32(at, true), end - at)), odd), 0);
}

export function areEqual(a: DataView, start: number, end: number, b: DataView, startInB: number): boolean {
  let at = start;
  // Eight bytes of UTF-8 never spell NaN or -0, the only numbers that compare unlike their bytes.
  for (; at + 8 <= end; at += 8, startInB += 8)
    if (a.getFloat64(at, true) !== b.getFloat64(startInB, true)) return false;
  for (; at + 4 <= end; at += 4, startInB += 4)
    if (a.getInt32(at, true) !== b.getInt32(startInB, true)) return false;
  return lowBytes(a.getInt32(at, true) ^ b.getInt32(startInB, true), end - at) === 0;
}

export function isAscii(quads: DataView, start: number, end: number): boolean {
  let bits = 0;
  let at = start;
  for (; at + 4 <= end; at += 4) bits |= quads.getInt32(at, true);
  return ((bits | lowBytes(quads.getInt32(at, true), end - at)) & 0x80808080) === 0;
}

function mix(hash: number, quad: number): number {
  const product = Math.imul(hash ^ quad, 0x9e3779b1);
  return product ^ (product >>> 15);
}

function lowBytes(quad: number, count: number): number {
  return quad & ((1 << (count * 8)) - 1);
}
