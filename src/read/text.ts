import { createReadStream } from 'node:fs';
import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { cutShort } from './syntax';

const CHUNK_BYTES = 1 << 18;
/** V8 maps fresh memory for each string of over 128 KiB, which costs more than decoding it. */
const TEXT_BYTES = 1 << 15;

/** A file's text in chunks, without its BOM. Bytes that are not UTF-8 throw, and are never replaced. */
export async function* textOf(path: string, onBytesRead?: (bytes: number) => void): AsyncGenerator<string> {
  const file = createReadStream(path, { highWaterMark: CHUNK_BYTES });
  const bytes: Readable = /\.gz$/i.test(path)
    ? // The pipeline's errors reach the loop below, through the stream that it destroys.
      pipeline(file, createGunzip({ chunkSize: CHUNK_BYTES }), () => undefined)
    : file;
  const decoder = new TextDecoder('utf-8', { fatal: true });
  for await (const chunk of bytes) {
    onBytesRead?.(file.bytesRead);
    for (let at = 0; at < (chunk as Buffer).length; at += TEXT_BYTES)
      yield decoder.decode((chunk as Buffer).subarray(at, at + TEXT_BYTES), { stream: true });
  }
  try {
    decoder.decode();
  } catch {
    throw cutShort();
  }
}

/** CRLF becomes LF, so that a literal of several lines is the same in a checkout made on Windows. */
export async function* withPlainLineEnds(
  chunks: AsyncIterable<string> | Iterable<string>,
): AsyncGenerator<string> {
  let carried = '';
  for await (const chunk of chunks) {
    const text = carried + chunk;
    carried = text.endsWith('\r') ? '\r' : '';
    yield (carried ? text.slice(0, -1) : text).replaceAll('\r\n', '\n');
  }
  yield carried;
}
