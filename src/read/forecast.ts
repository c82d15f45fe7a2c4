import type { GraphBuilder } from '../graph';

const SAMPLE_BYTES = 2 ** 20;
/** Room that is never written takes no memory. */
const MARGIN = 1.5;

/** Takes the bytes read so far, and tells the builder once how much the rest of `size` will bring. */
export function forecaster(builder: GraphBuilder, size: number): (bytesRead: number) => void {
  let isDone = false;
  return (bytesRead) => {
    if (isDone || bytesRead < SAMPLE_BYTES) return;
    isDone = true;
    builder.expect(MARGIN * (size / bytesRead));
  };
}
