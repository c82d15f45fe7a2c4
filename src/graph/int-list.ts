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

  /** Room that is never written takes no memory, while each outgrown array does until it is collected. */
  private grow(): void {
    const larger = new Int32Array(Math.max(16, this.length * 4));
    larger.set(this.items);
    this.items = larger;
  }
}
