// Sorts stated triples into the arrays that a graph searches. Each array is as long as the file is large,
// so none is made only to be thrown away: the two that sorting needs go on to hold the two indexes.
import { countingSort, type Grouping } from './counting-sort';

export type Columns = Record<'subject' | 'predicate' | 'object' | 'file' | 'line', Int32Array>;

export interface Layout {
  /** The distinct triples in order of subject, predicate and object, then later files' repeats of them. */
  stated: Columns;
  size: number;
  /** The first row of each subject. */
  subjectStarts: Int32Array;
  /** In ascending order. `byPredicate` is keyed by the position here, since few terms are predicates. */
  predicates: number[];
  byPredicate: Grouping;
  /** Each object's rows are in order of predicate. */
  byObject: Grouping;
}

/** Up to this many rows, inserting one at a time beats the library's sort. */
const FEW_ROWS = 32;

/** Takes over the columns. Of equal triples, the one that comes first in them is kept. */
export function layOut(columns: Columns, termCount: number): Layout {
  const { rows: order, starts: subjectStarts } = countingSort(columns.subject, termCount);
  const spare = new Int32Array(order.length);
  const { size, repeats } = keepDistinct(columns, order, subjectStarts, spare);
  const stated = { ...columns };
  for (const name of ['subject', 'predicate', 'object', 'file', 'line'] as const)
    stated[name] = permute(columns[name], order.subarray(0, size + repeats), spare);

  const predicateColumn = stated.predicate.subarray(0, size);
  const { predicates, byPredicate } = groupByPredicate(predicateColumn, termCount, order);
  const byObject = countingSort(stated.object.subarray(0, size), termCount, byPredicate.rows, spare);
  return { stated, size, subjectStarts, predicates, byPredicate, byObject };
}

/** Sorts each subject's rows and moves repeats to the end of `order`. A file's repeats of itself are dropped. */
function keepDistinct(
  columns: Columns,
  order: Int32Array,
  starts: Int32Array,
  spare: Int32Array,
): { size: number; repeats: number } {
  const { predicate, object, file } = columns;
  let [size, repeats] = [0, 0];
  for (let subject = 0; subject < starts.length - 1; subject++) {
    const from = starts[subject];
    const to = starts[subject + 1];
    if (to - from > 1) sortRows(columns, order, from, to);
    starts[subject] = size;
    for (let at = from, last = -1; at < to; at++) {
      const row = order[at];
      if (last < 0 || object[row] !== object[last] || predicate[row] !== predicate[last]) order[size++] = row;
      else if (file[row] !== file[last]) spare[repeats++] = row;
      last = row;
    }
  }
  order.set(spare.subarray(0, repeats), size);
  return { size, repeats };
}

function sortRows({ predicate, object }: Columns, order: Int32Array, from: number, to: number): void {
  if (to - from > FEW_ROWS) {
    order.subarray(from, to).sort((a, b) => predicate[a] - predicate[b] || object[a] - object[b]);
    return;
  }
  for (let next = from + 1; next < to; next++) {
    const row = order[next];
    let at = next;
    for (; at > from; at--) {
      const other = order[at - 1];
      if ((predicate[other] - predicate[row] || object[other] - object[row]) <= 0) break;
      order[at] = other;
    }
    order[at] = row;
  }
}

function permute(column: Int32Array, order: Int32Array, spare: Int32Array): Int32Array {
  let anyBit = 0;
  for (let at = 0; at < order.length; at++) anyBit |= spare[at] = column[order[at]];
  // A lone file's column is all zeros, which take no memory until they are written.
  if (anyBit === 0) return new Int32Array(order.length);
  column.set(spare.subarray(0, order.length));
  return column.subarray(0, order.length);
}

function groupByPredicate(
  column: Int32Array,
  termCount: number,
  rows: Int32Array,
): Pick<Layout, 'predicates' | 'byPredicate'> {
  const next = new Int32Array(termCount);
  const predicates: number[] = [];
  for (let row = 0; row < column.length; row++) if (next[column[row]]++ === 0) predicates.push(column[row]);
  predicates.sort((a, b) => a - b);
  const starts = new Int32Array(predicates.length + 1);
  predicates.forEach((predicate, at) => {
    starts[at + 1] = starts[at] + next[predicate];
    next[predicate] = starts[at];
  });
  for (let row = 0; row < column.length; row++) rows[next[column[row]]++] = row;
  return { predicates, byPredicate: { rows: rows.subarray(0, column.length), starts } };
}
