import { members, type Grouping } from './counting-sort';
import { IntList } from './int-list';

/** For each file, pairs of ids: the first of a stretch, and one past its last. */
export type SavedTermOrder = Grouping;

/**
 * The order in which each file first uses its terms. Ids follow it, and the order of answers follows ids,
 * so a file that is copied from an older graph must bring its terms in this order too.
 */
export class TermOrder {
  private readonly stretches = new IntList();
  private readonly starts = new IntList(new Int32Array(1));
  /** For the terms of earlier files, the last attempt at a file that used them. */
  private lastUse = new Int32Array(0);
  private attempt = 1;
  private nextNew = 0;
  /** The number of terms that the committed files use. */
  committed = 0;

  note(id: number): number {
    if (id === this.nextNew) this.nextNew++;
    else if (id >= this.committed || !this.isFirstUse(id)) return id;
    const { stretches, starts } = this;
    const last = stretches.length - 1;
    if (last > starts.get(starts.length - 1) && stretches.get(last) === id) stretches.set(last, id + 1);
    else {
      stretches.push(id);
      stretches.push(id + 1);
    }
    return id;
  }

  commitFile(): void {
    this.starts.push(this.stretches.length);
    this.committed = this.nextNew;
    this.attempt++;
  }

  discardFile(): void {
    this.stretches.length = this.starts.get(this.starts.length - 1);
    this.nextNew = this.committed;
    this.attempt++;
  }

  save(): SavedTermOrder {
    return { rows: this.stretches.view(), starts: this.starts.view() };
  }

  private isFirstUse(id: number): boolean {
    if (id >= this.lastUse.length) {
      const larger = new Int32Array(this.committed * 2);
      larger.set(this.lastUse);
      this.lastUse = larger;
    }
    if (this.lastUse[id] === this.attempt) return false;
    this.lastUse[id] = this.attempt;
    return true;
  }
}

export function forEachTermOf(order: SavedTermOrder, file: number, visit: (id: number) => void): void {
  const stretches = members(order, file);
  for (let at = 0; at < stretches.length; at += 2)
    for (let id = stretches[at]; id < stretches[at + 1]; id++) visit(id);
}
