/** Row numbers in order of a key. The rows with key `k` are `rows[starts[k]]` up to `rows[starts[k + 1]]`. */
export interface Grouping {
  rows: Int32Array;
  starts: Int32Array;
}

/**
 * Stable, so that sorting by one column after another sorts by all of them, in linear time.
 * Rows with a negative key are left out. `room` is an array to write the rows into.
 */
export function countingSort(
  keys: Int32Array,
  keyCount: number,
  order?: Int32Array,
  room?: Int32Array,
): Grouping {
  const starts = new Int32Array(keyCount + 2);
  for (let row = 0; row < keys.length; row++) if (keys[row] >= 0) starts[keys[row] + 2]++;
  for (let key = 2; key < starts.length; key++) starts[key] += starts[key - 1];
  const rows = room?.subarray(0, starts[keyCount + 1]) ?? new Int32Array(starts[keyCount + 1]);
  for (let at = 0; at < keys.length; at++) {
    const row = order ? order[at] : at;
    if (keys[row] >= 0) rows[starts[keys[row] + 1]++] = row;
  }
  return { rows, starts };
}

export function members({ rows, starts }: Grouping, key: number): Int32Array {
  return rows.subarray(starts[key], starts[key + 1]);
}
