import { once } from 'node:events';

const CHARACTERS_PER_WRITE = 1 << 16;

export async function print(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

export function printJson(value: object): Promise<void> {
  return print(`${JSON.stringify(value)}\n`);
}

/** For output that may be longer than the longest string, as a million answers are. */
export async function printPieces(pieces: Iterable<string>): Promise<void> {
  let text = '';
  for (const piece of pieces) {
    text += piece;
    if (text.length < CHARACTERS_PER_WRITE) continue;
    await print(text);
    text = '';
  }
  await print(text);
}

/** The fields of a result that may hold a million items, or lead to them. */
const LONG = new Set(['answers', 'rows', 'cells', 'members', 'listed']);

export function* jsonLine(result: object): Generator<string> {
  yield* jsonPieces(result);
  yield '\n';
}

function* jsonPieces(value: unknown): Generator<string> {
  if (Array.isArray(value)) {
    yield '[';
    for (const [at, item] of value.entries()) {
      if (at > 0) yield ',';
      yield* jsonPieces(item);
    }
    yield ']';
  } else if (typeof value !== 'object' || value === null || ('members' in value && !value.members)) {
    yield JSON.stringify(value);
  } else {
    yield '{';
    for (const [at, [key, field]] of Object.entries(value)
      .filter(([, each]) => each !== undefined)
      .entries()) {
      yield `${at > 0 ? ',' : ''}${JSON.stringify(key)}:`;
      yield* LONG.has(key) ? jsonPieces(field) : [JSON.stringify(field)];
    }
    yield '}';
  }
}
