// Loads one file into Oxigraph: PATH streamed|whole transaction|direct
import { openSync, readFileSync, readSync } from 'node:fs';
import { extname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Store } from 'oxigraph';

const [path, input, mode] = process.argv.slice(-3);

function* chunks(): Generator<Uint8Array> {
  const file = openSync(path, 'r');
  const buffer = new Uint8Array(1 << 16);
  for (let length; (length = readSync(file, buffer)) > 0;) yield buffer.subarray(0, length);
}

const store = new Store();
store.load(input === 'streamed' ? chunks() : readFileSync(path), {
  format: extname(path).slice(1),
  base_iri: pathToFileURL(path).href,
  no_transaction: mode === 'direct',
  lenient: true,
});
