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
