// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- An ambient declaration cannot be imported.
/// <reference path="./jsonld.d.ts" />
// jsonld.js's expansion, in parts of bounded size.
import { getInitialContext } from 'jsonld/lib/context';
import ContextResolver from 'jsonld/lib/ContextResolver';
import library from 'jsonld/lib/expand';
import { isObject } from './json';

const BATCH = 2000;

function* slices(items: unknown[]): Generator<unknown[], void> {
  for (let start = 0; start < items.length; start += BATCH) yield items.slice(start, start + BATCH);
}

// The library copies its result so far for each array within an array. It recurses through this property.
const { expand } = library;
library.expand = (input) =>
  Array.isArray(input.element) && input.element.length > BATCH
    ? expandSlices(input, input.element)
    : expand(input);

async function expandSlices(input: Parameters<typeof expand>[0], items: unknown[]): Promise<unknown> {
  const expanded = [];
  for (const element of slices(items)) expanded.push(await expand({ ...input, element }));
  return expanded.flat();
}

function* parts(json: unknown): Generator<unknown, void, void> {
  if (Array.isArray(json)) return yield* slices(json);
  // Any other key could state something of an unnamed graph, which must stay one node.
  const isBare =
    isObject(json) && Object.keys(json).every((key) => ['@context', '@graph', '@id'].includes(key));
  if (!isBare || !Array.isArray(json['@graph'])) return yield json;
  for (const nodes of slices(json['@graph'])) yield { ...json, '@graph': nodes };
}

export interface Hooks {
  documentLoader(reference: string): Promise<unknown>;
  /** Hears of each key that is ignored because no context gives it an IRI. */
  onUnmapped(key: string): void;
}

/** A long list of nodes comes in parts, which bounds memory and lets a cancellation through. */
export function* expandedParts(json: unknown, hooks: Hooks): Generator<Promise<unknown>> {
  const options = {
    processingMode: 'json-ld-1.1',
    // Given a base, the library takes an IRI with a space for a relative one, and changes its scheme.
    base: null,
    contextResolver: new ContextResolver({ sharedCache: new Map() }),
    documentLoader: (reference: string) => hooks.documentLoader(reference),
    eventHandler: [
      ({ event }: { event: { code: string; details: { property: string } } }): void => {
        if (event.code === 'invalid property') hooks.onUnmapped(event.details.property);
      },
    ],
  };
  for (const element of parts(json))
    yield expand({ activeCtx: getInitialContext(options), element, options });
}
