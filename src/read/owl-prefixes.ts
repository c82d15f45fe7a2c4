import type { Term } from '../graph';
import { ParseError, type TripleSink } from './syntax';
import { escapeIri, OWL, RDF, RDFS, XSD } from './terms';

/** The prefixes of an OWL document. The standard ones need no declaration. */
export class Prefixes {
  private readonly namespaces = new Map(Object.entries({ rdf: RDF, rdfs: RDFS, xsd: XSD, owl: OWL }));

  constructor(private readonly sink: TripleSink) {}

  declare(prefix: string, namespace: Term): void {
    this.namespaces.set(prefix, namespace);
    this.sink.prefix(prefix, namespace);
  }

  /** OWL/XML may leave out the colon of the empty prefix. */
  expand(name: string, line: number): Term {
    const colon = name.indexOf(':');
    const prefix = name.slice(0, Math.max(colon, 0));
    const namespace = this.namespaces.get(prefix);
    if (namespace === undefined) throw new ParseError(`The prefix "${prefix}:" is not declared.`, line);
    return namespace + escapeIri(name.slice(colon + 1));
  }
}
