// Guesses where a file can be cut in two, and what the second half must be told of the first.
import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { syntaxOf } from './choose-syntax';
import { textOf } from './text';
import { turtle, turtleOrQuads } from './turtle';
import { xml } from './xml';

export const CUTTABLE = { turtle, turtleOrQuads, xml };

export interface Cut {
  syntax: keyof typeof CUTTABLE;
  /** The first byte of the second half. */
  start: number;
}

/** The first thread has a head start. */
const FIRST_SHARE = 0.54;
const WINDOW_BYTES = 1 << 18;

/** Each match ends a line, and the one with the least indentation is most likely to end a statement. */
const TURTLE_END = /()\.\r?\n(?=[\r\n]*[<\w:@[])/g;
const XML_END = /\n([ \t]*)<\/[^\s<>]+>\r?\n(?=[\s<])/g;
const XML_HEAD = /^[^]*?<rdf:RDF\s[^>]*>/;
/** It looks behind only after the keyword, so that the search skips ahead as for plain text. */
const DIRECTIVE =
  /(?:@prefix|@base|PREFIX|BASE)(?<=(?:^|\.)[ \t]{0,9}@?\w{4,6})[ \t]+(?:[\w.-]*:\s*)?<[^\s<>]*>(?:[ \t]*\.)?/gm;

export async function findCut(path: string, size: number): Promise<Cut | undefined> {
  if (/\.gz$/i.test(path)) return undefined;
  const middle = Math.floor(size * FIRST_SHARE);
  try {
    const chosen = syntaxOf(new TextDecoder().decode(await windowAt(path, 0)));
    const syntax = (Object.keys(CUTTABLE) as Cut['syntax'][]).find((name) => CUTTABLE[name] === chosen);
    const text = (await windowAt(path, middle)).toString('latin1');
    const ends = [...text.matchAll(syntax === 'xml' ? XML_END : TURTLE_END)];
    const end = ends.sort((a, b) => a[1].length - b[1].length).at(0);
    return syntax && end && { syntax, start: middle + end.index + end[0].length };
  } catch {
    // Parsing the file will name what is wrong with it.
    return undefined;
  }
}

/** The text that should bring a parser into the state that it has at the cut. */
export async function preambleOf(path: string, { syntax, start }: Cut): Promise<string> {
  if (syntax === 'turtleOrQuads') return '';
  if (syntax === 'xml') return XML_HEAD.exec(new TextDecoder().decode(await windowAt(path, 0)))?.[0] ?? '';
  let directives = '';
  for await (const lines of textOf(path, undefined, { end: start }))
    for (const directive of lines.match(DIRECTIVE) ?? []) directives += `${directive}\n`;
  return directives;
}

function windowAt(path: string, start: number): Promise<Buffer> {
  return buffer(createReadStream(path, { start, end: start + WINDOW_BYTES }));
}
