/** A growable Int32Array, which keeps millions of integers off the JavaScript heap. */
export class IntList {
  length: number;

  constructor(private items: Int32Array = new Int32Array(0)) {
    this.length = items.length;
  }

  push(value: number): void {
    if (this.length === this.items.length) this.grow();
    this.items[this.length++] = value;
  }

  get(index: number): number {
    return this.items[index];
  }

  set(index: number, value: number): void {
    this.items[index] = value;
  }

  view(): Int32Array {
    return this.items.subarray(0, this.length);
  }

  /** Makes room for this many more. */
  reserve(count: number): void {
    if (this.length + count > this.items.length) this.grow(this.length + count);
  }

  /** Room that is never written takes no memory, while each outgrown array does until it is collected. */
  private grow(least = 16): void {
    const larger = new Int32Array(Math.max(least, this.length * 4));
    larger.set(this.view());
    this.items = larger;
  }
}
