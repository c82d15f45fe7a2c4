// Makes terms the same way for every syntax, so that one IRI or literal is one term whatever file states it.
import { pathToFileURL } from 'node:url';
import { resolve } from 'relative-to-absolute-iri';
import type { Term } from '../graph';

export const RDF = 'http://www.w3.org/1999/02/22-rdf-syntax-ns#';
export const RDFS = 'http://www.w3.org/2000/01/rdf-schema#';
export const OWL = 'http://www.w3.org/2002/07/owl#';
export const XSD = 'http://www.w3.org/2001/XMLSchema#';

const XSD_STRING = `${XSD}string`;
export const SCHEME = /^[a-z][a-z0-9+.-]*:/i;
// eslint-disable-next-line no-control-regex
const NOT_IN_IRI = /[\x00-\x20<>"{}|^`\\]/;
const WELL_FORMED_TAG = /^[a-z]+(?:-[a-z0-9]+)*$/;
const ALL_NOT_IN_IRI = new RegExp(NOT_IN_IRI, 'g');

/** Percent-encodes what Turtle and SPARQL forbid between < and >, such as a space. */
export function escapeIri(text: string): string {
  return NOT_IN_IRI.test(text) ? text.trim().replace(ALL_NOT_IN_IRI, encodeURIComponent) : text;
}

export function baseOf(path: string): string {
  return escapeIri(pathToFileURL(path).href);
}

export function iriTerm(reference: string, base: string): Term {
  const escaped = escapeIri(reference);
  return SCHEME.test(escaped) ? escaped : resolveRelative(escaped, base);
}

function resolveRelative(reference: string, base: string): string {
  // The library takes any text before a colon for a scheme, and drops the dot of a name such as .hidden.
  const isMisread = /^(?![#?])[^/]*:|^\.[^./]/.test(reference);
  return resolve(isMisread ? `./${reference}` : reference, base);
}

/** Tags are compared in lower case. An odd one, such as en_US, is respelt so that SPARQL can state it. */
function languageTag(written: string): string {
  if (WELL_FORMED_TAG.test(written)) return written;
  const subtags =
    written
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join('-') ?? '';
  return /^[a-z]*(-|$)/.test(subtags) ? subtags : `x-${subtags}`;
}

export function textTerm(text: string, language = '', direction?: string | null): Term {
  const tag = language && languageTag(language);
  return tag ? `"${text}"@${tag}${direction ? `--${direction}` : ''}` : `"${text}"`;
}

export function typedTerm(text: string, datatype: Term): Term {
  return datatype === XSD_STRING ? `"${text}"` : `"${text}"^^${datatype}`;
}

/** A file's blank nodes. The separator after the prefix keeps labelled ones apart from generated ones. */
export function blankNodes(prefix: string, generated = 0): (label?: string) => Term {
  return (label) => (label === undefined ? `_:${prefix}-${generated++}` : `_:${prefix}_${label}`);
}
