import { TermTable, type SavedPart, type Term } from '../graph';
import { OWL, RDF } from './terms';

const [ONTOLOGY, IMPORTS, VERSION] = ['Ontology', 'imports', 'versionIRI'].map((name) => OWL + name);
const TYPE = `${RDF}type`;

/** What a file says of itself as an ontology. It is plain JSON, so that it can be cached. */
export interface Header {
  ontologies: string[];
  versions: string[];
  imports: { iri: string; line: number }[];
  /** The ontologies of which it says more than that they exist. */
  described: string[];
}

export class HeaderReader {
  readonly header: Header = { ontologies: [], versions: [], imports: [], described: [] };
  private readonly isDescribed = new Map<Term, boolean>();
  /** The last subject that was no ontology. Comparing with it is cheaper than a look-up. */
  private other?: Term;

  /** Returns whether the triple is about an ontology. */
  note(subject: Term, predicate: Term, object: Term, line: number): boolean {
    const { header, isDescribed } = this;
    if (object === ONTOLOGY && predicate === TYPE) {
      header.ontologies.push(subject);
      if (!isDescribed.has(subject)) isDescribed.set(subject, false);
      this.other = undefined;
      return true;
    }
    if (predicate === IMPORTS) header.imports.push({ iri: object, line });
    else if (predicate === VERSION) header.versions.push(object);
    if (isDescribed.size === 0 || subject === this.other) return false;
    const known = isDescribed.get(subject);
    if (known === undefined) this.other = subject;
    else if (!known) {
      isDescribed.set(subject, true);
      header.described.push(subject);
    }
    return known !== undefined;
  }

  /** The same as `note` on each triple, but decodes only those that matter. */
  notePart({ subject, predicate, object, line, ...part }: SavedPart): void {
    const terms = new TermTable(part.terms);
    const [ontology, imports, version] = [ONTOLOGY, IMPORTS, VERSION].map((term) => terms.idOf(term));
    const isOntology = new Uint8Array(terms.size);
    for (const id of terms.idsOf(this.header.ontologies)) isOntology[id] = 1;
    for (let row = 0; row < line.length; row++) {
      const s = subject[row];
      const p = predicate[row];
      if (isOntology[s] || object[row] === ontology || p === imports || p === version)
        isOntology[s] = Number(this.note(terms.term(s), terms.term(p), terms.term(object[row]), line[row]));
    }
  }
}
