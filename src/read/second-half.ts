// The second thread of ./halves. It gives up by throwing, and the first thread then finds the cause.
import { parentPort, workerData } from 'node:worker_threads';
import { GraphBuilder } from '../graph';
import { ConflictWatch } from './conflicts';
import { CUTTABLE, preambleOf } from './cut';
import { forecaster } from './forecast';
import type { SecondHalf, Task } from './halves';
import { baseOf } from './terms';
import { textOf, withPlainLineEnds } from './text';

/** More blank nodes than the first half can have made. */
const FIRST_BLANK = 1e9;

async function parseSecondHalf(task: Task): Promise<SecondHalf> {
  const { path, blankPrefix, start, maxTriples } = task;
  const builder = new GraphBuilder();
  const prefixes: SecondHalf['prefixes'] = [];
  let triples = 0;
  const parser = CUTTABLE[task.syntax](
    { baseIRI: baseOf(path), blankPrefix, firstBlank: FIRST_BLANK },
    {
      triple(subject, predicate, object, line) {
        if (++triples > maxTriples) throw new Error('There are too many triples.');
        builder.add(subject, predicate, object, line);
      },
      prefix: (prefix, namespace) => void prefixes.push([prefix, namespace]),
    },
  );
  for await (const chunk of withPlainLineEnds([await preambleOf(path, task)])) parser.write(chunk);
  // The first half reports its own.
  prefixes.length = 0;
  const seam = parser.seam?.();
  if (!seam) throw new Error('The file cannot be cut.');
  const forecast = forecaster(builder, task.size - start);
  const conflicts = new ConflictWatch();
  for await (const chunk of withPlainLineEnds(textOf(path, (at) => forecast(at - start), { start }))) {
    conflicts.scan(chunk);
    if (conflicts.hasMarker) throw new Error('The other marker may be in the first half.');
    parser.write(chunk);
  }
  await parser.end();
  return { seam, prefixes, part: builder.savePart() };
}

void parseSecondHalf(workerData as Task).then((half) => {
  const { terms, ...columns } = half.part;
  const arrays = [terms.bytes, terms.starts, terms.slots, ...Object.values(columns)];
  parentPort?.postMessage(
    half,
    arrays.map(({ buffer }) => buffer as ArrayBuffer),
  );
});
