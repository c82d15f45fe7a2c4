/** Row numbers in order of a key. The rows with key `k` are `rows[starts[k]]` up to `rows[starts[k + 1]]`. */
export interface Grouping {
  rows: Int32Array;
  starts: Int32Array;
}

/** Stable, so that sorting by one column after another sorts by all of them, in linear time. */
export function countingSort(keys: Int32Array, keyCount: number, order?: Int32Array): Grouping {
  const starts = new Int32Array(keyCount + 2);
  for (let row = 0; row < keys.length; row++) starts[keys[row] + 2]++;
  for (let key = 2; key < starts.length; key++) starts[key] += starts[key - 1];
  const rows = new Int32Array(keys.length);
  for (let at = 0; at < keys.length; at++) {
    const row = order ? order[at] : at;
    rows[starts[keys[row] + 1]++] = row;
  }
  return { rows, starts };
}
