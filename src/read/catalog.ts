// OASIS XML catalogs, in which Protégé and ROBOT record the file for each imported IRI.
import { pathToFileURL } from 'node:url';
import { SaxesParser } from '@rubensworks/saxes';
import { diagnose, type Problem } from './diagnose';
import { memo } from './maps';
import type { FileInput } from './parse';
import { ParseError } from './syntax';
import { textOf } from './text';

/** All addresses are absolute URLs. */
export interface Catalog {
  uris: Map<string, string[]>;
  /** Longest start first. */
  rewrites: { start: string; prefix: string }[];
  next: string[];
  /** A catalog with a problem has no entries. */
  problem?: Problem;
}

export function emptyCatalog(problem?: Problem): Catalog {
  return { uris: new Map(), rewrites: [], next: [], problem };
}

export async function readCatalog({ path, text }: FileInput): Promise<Catalog> {
  const catalog = emptyCatalog();
  const sax = new SaxesParser();
  const bases = [pathToFileURL(path).href];
  sax.on('opentag', ({ name, attributes }) => {
    const element = name.replace(/^.*:/, '');
    if (bases.length === 1 && element !== 'catalog')
      throw new ParseError(`The root is <${name}>, not <catalog>.`, sax.line);
    const base = resolved(attributes['xml:base'] ?? '', bases[bases.length - 1]);
    bases.push(base);
    const value = (attribute: string): string => {
      if (attribute in attributes) return attributes[attribute];
      throw new ParseError(`<${name}> has no "${attribute}".`, sax.line);
    };
    if (element === 'uri') memo(catalog.uris, value('name'), () => []).push(resolved(value('uri'), base));
    else if (element === 'rewriteURI')
      catalog.rewrites.push({
        start: value('uriStartString'),
        prefix: resolved(value('rewritePrefix'), base),
      });
    else if (element === 'nextCatalog') catalog.next.push(resolved(value('catalog'), base));
  });
  sax.on('closetag', () => bases.pop());
  sax.on('error', ({ message }) => {
    throw new ParseError(`The XML is not well formed: ${message.replace(/^\d+:\d+: /, '')}`, sax.line);
  });
  try {
    for await (const chunk of text === undefined ? textOf(path, () => undefined) : [text]) sax.write(chunk);
    sax.close();
  } catch (error) {
    return emptyCatalog(diagnose(error));
  }
  catalog.rewrites.sort((a, b) => b.start.length - a.start.length);
  return catalog;
}

/** The addresses that a catalog's own entries give for an IRI, best first. */
export function addressesIn({ uris, rewrites }: Catalog, iri: string): string[] {
  const rewritten = rewrites.filter(({ start }) => iri.startsWith(start));
  return [
    ...(uris.get(iri) ?? []),
    ...rewritten.map(({ start, prefix }) => prefix + iri.slice(start.length)),
  ];
}

/** An address that is no URL leads to no file, like one whose file is gone. */
function resolved(reference: string, base: string): string {
  return URL.canParse(reference, base) ? new URL(reference, base).href : '';
}
