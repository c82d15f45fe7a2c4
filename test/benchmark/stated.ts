import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { parse } from 'oxigraph';
import type { Triple } from '../../src/protocol';

/** Looks triples up in the files as Oxigraph parses them, which shares no code with Clew's reader. */
export class StatedTriples {
  private readonly keysByFile = new Map<string, Set<string>>();

  has({ s, p, o, file }: Triple): boolean {
    return (this.keysByFile.get(file) ?? this.read(file)).has(`${s} ${p} ${o}`);
  }

  private read(file: string): Set<string> {
    const bytes = readFileSync(file);
    const quads = parse((file.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString(), {
      format: 'text/turtle',
    });
    const keys = new Set(
      quads.map(({ subject, predicate, object }) => `${subject.value} ${predicate.value} ${object.value}`),
    );
    this.keysByFile.set(file, keys);
    return keys;
  }
}
