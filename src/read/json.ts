import { checkDepth, cutShort, lineBreaksIn, ParseError } from './syntax';

/** JSON is parsed whole, so its size is bounded by the heap. */
const MAX_MILLIONS = 200;

export function checkJsonLength(length: number): void {
  if (length > MAX_MILLIONS * 1e6)
    throw new ParseError(
      `JSON-LD is read up to ${MAX_MILLIONS} million characters. Convert the file to Turtle.`,
    );
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function parseJson(text: string): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    const { message } = error as SyntaxError;
    // For some errors V8 quotes the text around the place, and gives no position.
    const position = message.startsWith('Unexpected end')
      ? text.length
      : Number(/at position (\d+)/.exec(message)?.[1]);
    const line = Number.isNaN(position) ? undefined : 1 + lineBreaksIn(text.slice(0, position));
    if (position >= text.length) throw cutShort(line);
    throw new ParseError(`The JSON is not well formed: ${message.replace(/\s+/g, ' ')}`, line);
  }
  checkNesting(value, 1);
  return value;
}

function checkNesting(value: unknown, depth: number): void {
  if (typeof value !== 'object' || value === null) return;
  checkDepth(depth);
  for (const child of Object.values(value)) checkNesting(child, depth + 1);
}
