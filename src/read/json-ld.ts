import { setImmediate } from 'node:timers/promises';
import { checkJsonLength, isObject, parseJson } from './json';
import { loadContext } from './json-ld-contexts';
import { expandedParts, type Hooks } from './json-ld-expand';
import { tripleWriter } from './json-ld-triples';
import { ParseError, type Document, type Syntax, type TripleSink } from './syntax';
import { iriTerm } from './terms';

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
  const hooks: Hooks = {
    async documentLoader(reference: string) {
      const context = await loadContext(reference, document).catch((error: unknown) => {
        throw (contextError = error);
      });
      notePrefixes(context.document, document.baseIRI, sink);
      return context;
    },
    onUnmapped: (key) => (unmapped ??= key),
  };
  notePrefixes(json, document.baseIRI, sink);
  for (const part of expandedParts(json, hooks)) {
    const expanded = await part.catch((error: unknown) => {
      throw contextError instanceof ParseError
        ? contextError
        : new ParseError(`The JSON-LD is not valid. ${(error as Error).message}`);
    });
    for (const item of [expanded ?? []].flat()) write(item);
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
