// The entities of a DOCTYPE. Only those written in the file are read, never one that names another file or URL.
import { ParseError } from './syntax';

/** Entities may add this many characters, and `MAX_GROWTH` more for each character of the file. */
const FREE_CHARACTERS = 1_000_000;
const MAX_GROWTH = 20;
const MAX_ENTITY_DEPTH = 20;

// Comments and other quoted text are matched too, so that a declaration inside them is passed over.
const DECLARATION =
  /<!--.*?(?:-->|$)|<!ENTITY\s+([^\s%"']+)\s+(?:"([^"]*)"|'([^']*)'|SYSTEM|PUBLIC)|"[^"]*"|'[^']*'/gs;
const REFERENCE = /&(?:#x([0-9a-f]{1,6})|#(\d{1,7})|([^\s&;]+));/gi;

interface EntityReader {
  ENTITIES: Record<string, string>;
  readonly line: number;
  readonly position: number;
}

export function defineEntities(doctype: string, reader: EntityReader): void {
  const { ENTITIES } = reader;
  let added = 0;
  let depth = 0;

  const expand = (text: string): string =>
    text.replace(REFERENCE, (reference, hex?: string, decimal?: string, name?: string) => {
      const code = hex ? parseInt(hex, 16) : Number(decimal);
      if (code <= 0x10ffff) return String.fromCodePoint(code);
      if (name && name in ENTITIES) return ENTITIES[name];
      throw new ParseError(`The entity ${reference} is not defined.`, reader.line);
    });

  for (const match of doctype.matchAll(DECLARATION)) {
    const [, name, doubleQuoted, singleQuoted] = match as (string | undefined)[];
    if (!name || name in ENTITIES) continue;
    const written = doubleQuoted ?? singleQuoted;
    const refusal = (cause: string): ParseError =>
      new ParseError(`The entity &${name}; ${cause}.`, reader.line);
    let expanded: string | undefined;
    Object.defineProperty(ENTITIES, name, {
      get(): string {
        if (written === undefined) throw refusal('is in another file, and Clew reads no external entities');
        if (expanded === undefined) {
          if (written.includes('<')) throw refusal('holds markup, and Clew expands only text');
          if (++depth > MAX_ENTITY_DEPTH) throw refusal('refers to itself, or nests too deeply');
          expanded = expand(written);
          depth--;
        }
        added += expanded.length;
        if (added > FREE_CHARACTERS + MAX_GROWTH * reader.position)
          throw refusal(`expands the file to more than ${MAX_GROWTH} times its size`);
        return expanded;
      },
    });
  }
}
