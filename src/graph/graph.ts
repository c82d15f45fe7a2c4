import { countingSort, type Grouping } from './counting-sort';
import type { Term } from './term';
import type { TermTable } from './term-table';

export type Direction = 'forward' | 'backward';

export function opposite(direction: Direction): Direction {
  return direction === 'forward' ? 'backward' : 'forward';
}

/** One entry a triple, sorted by subject, predicate and object. */
export type Columns = Record<'subject' | 'predicate' | 'object' | 'file' | 'line', Int32Array>;

/** Row numbers of triples that share a predicate. It is a view, so a run of any length is free. */
export type Run = Int32Array;

const NO_ROWS: Run = new Int32Array(0);

/** An immutable set of triples, indexed by subject, by object and by predicate. */
export class Graph {
  private readonly byNode: Record<Direction, Grouping>;
  private readonly byPredicate: Grouping;

  constructor(
    readonly terms: TermTable,
    readonly files: readonly string[],
    readonly triples: Columns,
  ) {
    this.byPredicate = countingSort(triples.predicate, terms.size);
    this.byNode = {
      forward: countingSort(triples.subject, terms.size),
      backward: countingSort(triples.object, terms.size, this.byPredicate.rows),
    };
  }

  get size(): number {
    return this.triples.subject.length;
  }

  /** The column that a step in this direction arrives at. */
  ends(direction: Direction): Int32Array {
    return direction === 'forward' ? this.triples.object : this.triples.subject;
  }

  predicates(): number[] {
    const { starts } = this.byPredicate;
    const found: number[] = [];
    for (let id = 0; id < this.terms.size; id++) if (starts[id + 1] > starts[id]) found.push(id);
    return found;
  }

  withPredicate(predicate: number | Term): Run {
    const id = typeof predicate === 'string' ? this.terms.idOf(predicate) : predicate;
    const { rows, starts } = this.byPredicate;
    return id === undefined ? NO_ROWS : rows.subarray(starts[id], starts[id + 1]);
  }

  degree(node: number): number {
    const { forward, backward } = this.byNode;
    return (
      forward.starts[node + 1] - forward.starts[node] + backward.starts[node + 1] - backward.starts[node]
    );
  }

  /** The triples that leave (forward) or enter (backward) a node by one predicate. */
  run(node: number, predicate: number, direction: Direction): Run {
    const { rows, starts } = this.byNode[direction];
    const from = this.firstAtLeast(predicate, rows, starts[node], starts[node + 1]);
    return rows.subarray(from, this.firstAtLeast(predicate + 1, rows, from, starts[node + 1]));
  }

  /** Visits the first triple of each predicate at a node. A hub costs one binary search a predicate. */
  forEachPredicate(
    node: number,
    direction: Direction,
    visit: (predicate: number, row: number) => void,
  ): void {
    const { rows, starts } = this.byNode[direction];
    const end = starts[node + 1];
    for (let at = starts[node]; at < end;) {
      const predicate = this.triples.predicate[rows[at]];
      visit(predicate, rows[at]);
      at = this.firstAtLeast(predicate + 1, rows, at + 1, end);
    }
  }

  /** The row of a triple that is given as text. */
  find(subject: Term, predicate: Term, object: Term): number | undefined {
    const [s, p, o] = [subject, predicate, object].map((term) => this.terms.idOf(term));
    if (s === undefined || p === undefined || o === undefined) return undefined;
    const run = this.run(s, p, 'forward');
    const at = lowerBound(this.triples.object, o, run, 0, run.length);
    return at < run.length && this.triples.object[run[at]] === o ? run[at] : undefined;
  }

  private firstAtLeast(predicate: number, rows: Int32Array, from: number, to: number): number {
    return lowerBound(this.triples.predicate, predicate, rows, from, to);
  }
}

function lowerBound(column: Int32Array, value: number, rows: Int32Array, from: number, to: number): number {
  while (from < to) {
    const middle = (from + to) >>> 1;
    if (column[rows[middle]] < value) from = middle + 1;
    else to = middle;
  }
  return from;
}
