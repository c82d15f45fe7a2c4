/// <reference path="./jsonld.d.ts" />
import { setImmediate } from 'node:timers/promises';
import { getInitialContext } from 'jsonld/lib/context';
import ContextResolver from 'jsonld/lib/ContextResolver';
import { expand } from 'jsonld/lib/expand';
import { checkJsonLength, isObject, parseJson } from './json';
import { loadContext } from './json-ld-contexts';
import { tripleWriter, type Expanded } from './json-ld-triples';
import { ParseError, type Document, type Syntax, type TripleSink } from './syntax';
import { iriTerm } from './terms';

const BATCH = 2000;

/** A long list of nodes is expanded in parts, which bounds memory and lets a cancellation through. */
function* batches(json: unknown): Generator<unknown> {
  const nodes = isObject(json) ? json['@graph'] : json;
  if (!Array.isArray(nodes) || nodes.length <= BATCH) return yield json;
  // Any other key could state something of an unnamed graph, which must stay one node.
  const keys = isObject(json) ? Object.keys(json) : [];
  if (keys.some((key) => !['@context', '@graph', '@id'].includes(key))) return yield json;
  for (let start = 0; start < nodes.length; start += BATCH) {
    const part = nodes.slice(start, start + BATCH);
    yield isObject(json) ? { ...json, '@graph': part } : part;
  }
}

function notePrefixes(json: unknown, base: string, sink: TripleSink): void {
  if (!isObject(json)) return;
  for (const context of [json['@context']].flat().filter(isObject)) {
    for (const [name, iri] of Object.entries(context)) {
      if (!name.startsWith('@') && typeof iri === 'string' && /:.*[/#:_]$/.test(iri))
        sink.prefix(name, iriTerm(iri, base));
    }
  }
}

async function read(json: unknown, document: Document, sink: TripleSink): Promise<void> {
  let stated = false;
  // The library replaces this with an error that hides the cause.
  let contextError: unknown;
  let unmapped: string | undefined;
  const write = tripleWriter(document, {
    prefix: sink.prefix.bind(sink),
    triple(subject, predicate, object, line) {
      stated = true;
      sink.triple(subject, predicate, object, line);
    },
  });
  const options = {
    processingMode: 'json-ld-1.1',
    // Given a base, the library takes an IRI with a space for a relative one, and changes its scheme.
    base: null,
    contextResolver: new ContextResolver({ sharedCache: new Map() }),
    async documentLoader(reference: string) {
      const context = await loadContext(reference, document).catch((error: unknown) => {
        throw (contextError = error);
      });
      notePrefixes(context.document, document.baseIRI, sink);
      return context;
    },
    eventHandler: [
      ({ event }: { event: { code: string; details: { property?: string } } }): void => {
        if (event.code === 'invalid property') unmapped ??= event.details.property;
      },
    ],
  };
  notePrefixes(json, document.baseIRI, sink);
  for (const element of batches(json)) {
    const expanded = await expand({ activeCtx: getInitialContext(options), element, options }).catch(
      (error: unknown) => {
        throw contextError instanceof ParseError
          ? contextError
          : new ParseError(`The JSON-LD is not valid. ${(error as Error).message}`);
      },
    );
    for (const item of [expanded ?? []].flat()) write(item as Expanded);
    await setImmediate();
    document.signal?.throwIfAborted();
  }
  if (!stated && unmapped !== undefined)
    throw new ParseError(
      `This JSON states no triples: no @context gives an IRI to keys such as "${unmapped}".`,
    );
}

export const jsonLd: Syntax = (document, sink) => {
  let text = '';
  return {
    write: (chunk) => checkJsonLength((text += chunk).length),
    end() {
      const json = parseJson(text);
      text = '';
      return read(json, document, sink);
    },
  };
};
