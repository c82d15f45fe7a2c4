// Expanded JSON-LD as triples. The library's own step compares each value of a property with all the others.
import canonicalize from 'canonicalize';
import type { Term } from '../graph';
import { ParseError, type Document, type TripleSink } from './syntax';
import { blankNodes, iriTerm, RDF, textTerm, typedTerm, XSD } from './terms';

export interface Expanded {
  '@id'?: string;
  '@type'?: string | string[];
  '@value'?: unknown;
  '@language'?: string;
  '@direction'?: string;
  '@list'?: Expanded[];
  '@graph'?: Expanded[];
  '@included'?: Expanded[];
  '@reverse'?: Record<string, Expanded[]>;
}

/** JSON-LD says how a JSON number is spelt in RDF. */
function numberTerm(value: number, datatype?: Term): Term {
  if (Number.isInteger(value) && Math.abs(value) < 1e21 && datatype !== `${XSD}double`)
    return typedTerm(value.toFixed(0), datatype ?? `${XSD}integer`);
  const text = value
    .toExponential()
    .replace(/^(-?\d)e/, '$1.0e')
    .replace(/e\+?/, 'E')
    .replace('Infinity', 'INF');
  return typedTerm(text, datatype ?? `${XSD}double`);
}

function jsonTerm(value: unknown): Term {
  try {
    return typedTerm(canonicalize(value) ?? 'null', `${RDF}JSON`);
  } catch {
    throw new ParseError('A JSON literal holds a number that is too large.');
  }
}

/** Gives a function that writes an item's triples and returns its term. Expansion keeps no positions, so lines are 0. */
export function tripleWriter({ baseIRI, blankPrefix }: Document, sink: TripleSink): (item: Expanded) => Term {
  const blank = blankNodes(blankPrefix);
  const named = (id: string): Term => (id.startsWith('_:') ? blank(id.slice(2)) : iriTerm(id, baseIRI));

  function literal({
    '@value': value,
    '@type': type,
    '@language': language,
    '@direction': direction,
  }: Expanded): Term {
    if (type === '@json') return jsonTerm(value);
    const datatype = typeof type === 'string' ? iriTerm(type, baseIRI) : undefined;
    if (typeof value === 'number') return numberTerm(value, datatype);
    if (typeof value === 'boolean') return typedTerm(String(value), datatype ?? `${XSD}boolean`);
    return datatype ? typedTerm(value as string, datatype) : textTerm(value as string, language, direction);
  }

  function list(members: Expanded[]): Term {
    return members.reduceRight((rest, member) => {
      const cell = blank();
      sink.triple(cell, `${RDF}first`, write(member), 0);
      sink.triple(cell, `${RDF}rest`, rest, 0);
      return cell;
    }, `${RDF}nil`);
  }

  function properties(entries: object, each: (predicate: Term, value: Term) => void): void {
    for (const [key, values] of Object.entries(entries) as [string, Expanded[]][]) {
      // RDF has no blank predicates.
      if (key.startsWith('@') || key.startsWith('_:')) continue;
      const predicate = iriTerm(key, baseIRI);
      for (const value of values) each(predicate, write(value));
    }
  }

  function write(item: Expanded): Term {
    if ('@value' in item) return literal(item);
    if (item['@list']) return list(item['@list']);
    const node = typeof item['@id'] === 'string' ? named(item['@id']) : blank();
    for (const type of [item['@type'] ?? []].flat())
      if (type) sink.triple(node, `${RDF}type`, named(type), 0);
    properties(item, (predicate, object) => sink.triple(node, predicate, object, 0));
    if (item['@reverse'])
      properties(item['@reverse'], (predicate, subject) => sink.triple(subject, predicate, node, 0));
    item['@graph']?.forEach(write);
    item['@included']?.forEach(write);
    return node;
  }
  return write;
}
