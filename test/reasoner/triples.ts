import { parseLiteral, termKind, type Graph, type Term } from '../../src/graph';
import { rdf } from '../../src/links';

export interface Statement {
  subject: Term;
  predicate: Term;
  object: Term;
}

/** A graph as text, read with no help from Clew's routes. */
export class Triples {
  readonly all: Statement[];
  private readonly bySubject = new Map<Term, Statement[]>();

  constructor({ terms, triples, size }: Graph) {
    this.all = Array.from({ length: size }, (_, row) => ({
      subject: terms.term(triples.subject[row]),
      predicate: terms.term(triples.predicate[row]),
      object: terms.term(triples.object[row]),
    }));
    for (const triple of this.all) {
      if (!this.bySubject.has(triple.subject)) this.bySubject.set(triple.subject, []);
      this.about(triple.subject).push(triple);
    }
  }

  about(subject: Term): Statement[] {
    return this.bySubject.get(subject) ?? [];
  }

  values(subject: Term, predicate: Term): Term[] {
    return this.about(subject).flatMap((triple) => (triple.predicate === predicate ? triple.object : []));
  }

  list(head: Term): Term[] {
    const rest = this.values(head, rdf('rest')).flatMap((tail) => this.list(tail));
    return [...this.values(head, rdf('first')), ...rest];
  }
}

export const keyOf = ({ subject, predicate, object }: Statement): string =>
  `${subject} ${predicate} ${object}`;

/** A term as both N-Triples and functional syntax write it. A blank node gets a name, so it can be asked about. */
export function written(term: Term): string {
  if (termKind(term) === 'blank') return `<urn:blank:${term.slice(2)}>`;
  if (termKind(term) !== 'literal') return `<${term}>`;
  const { text, language, datatype } = parseLiteral(term);
  // The two syntaxes escape line ends differently.
  const quoted = `"${text.replace(/["\\]/g, '\\$&').replace(/[\r\n]/g, ' ')}"`;
  return quoted + (language ? `@${language}` : datatype ? `^^<${datatype}>` : '');
}
