import type { Term } from '../graph';

const OWL = 'http://www.w3.org/2002/07/owl#';
const [ONTOLOGY, IMPORTS, VERSION] = ['Ontology', 'imports', 'versionIRI'].map((name) => OWL + name);
const TYPE = 'http://www.w3.org/1999/02/22-rdf-syntax-ns#type';

/** What a file says of itself as an ontology. It is plain JSON, so that it can be cached. */
export interface Header {
  ontologies: string[];
  versions: string[];
  imports: { iri: string; line: number }[];
}

export function emptyHeader(): Header {
  return { ontologies: [], versions: [], imports: [] };
}

export function noteInHeader(
  header: Header,
  subject: Term,
  predicate: Term,
  object: Term,
  line: number,
): void {
  if (object === ONTOLOGY && predicate === TYPE) header.ontologies.push(subject);
  else if (predicate === IMPORTS) header.imports.push({ iri: object, line });
  else if (predicate === VERSION) header.versions.push(object);
}
