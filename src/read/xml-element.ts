import type { SaxesAttributeNS, SaxesTagNS } from '@rubensworks/saxes';
import { ParseError } from './syntax';

export interface Attribute {
  parsed: SaxesAttributeNS;
  line: number;
}

export interface Element {
  tag: SaxesTagNS;
  attributes: Attribute[];
  /** Where the start tag begins. */
  line: number;
  /** Where the start tag ends. */
  contentLine: number;
}

/** An XML vocabulary. All the text between two tags comes in one call. */
export interface ElementReader {
  open(element: Element): void;
  text(text: string, endLine: number): void;
  close(line: number): void;
}

/** The prefix that an attribute binds, if it is a namespace declaration. */
export function declaredPrefix({
  name,
  prefix,
  local,
}: {
  name: string;
  prefix: string;
  local: string;
}): string | undefined {
  return prefix === 'xmlns' ? local : name === 'xmlns' ? '' : undefined;
}

/** Text where only elements belong is the trace of an accident, and must not be dropped unsaid. */
export function rejectStrayText(text: string, endLine: number): void {
  if (!/\S/.test(text)) return;
  const lines = text.trimStart().split('\n');
  throw new ParseError(
    `Unexpected text "${lines[0].slice(0, 40)}" between elements.`,
    endLine - lines.length + 1,
  );
}
