// The direct links of a node by any relation and in either direction, without the bookkeeping.
import { DIRECTIONS } from '../graph';
import {
  BOOKKEEPING,
  compoundLinks,
  isBuiltIn,
  owl,
  proofOf,
  rdfs,
  sh,
  skos,
  type CompoundLink,
  type Links,
  type Step,
  type Trail,
} from '../links';
import { XSD } from '../ontology';

/** One link as it is stated: a triple's row, or a link of several triples. */
export interface Edge {
  subject: number;
  object: number;
  by: number | CompoundLink;
}

/** All of a vocabulary's terms share these values, so they connect nothing but themselves. */
const FILING = [rdfs('isDefinedBy'), skos('inScheme')];
/** An unnamed node with one of these spells an axiom out. */
const SPELLING = [...BOOKKEEPING, owl('complementOf'), owl('inverseOf'), owl('onDatatype')];

/** A term of the languages that graphs are written in. */
export function isStandard(iri: string): boolean {
  return isBuiltIn(iri) || [XSD, skos(''), sh('')].some((namespace) => iri.startsWith(namespace));
}

export class DirectLinks {
  private readonly compound: CompoundLink[];
  private readonly spelling: Set<number>;
  private readonly bookkeeping: Set<number>;
  private readonly filing: Set<number>;

  /** A path may end at what it may not pass. */
  constructor(
    private readonly links: Links,
    private readonly ends: ReadonlySet<number>,
  ) {
    const { terms } = links.graph;
    this.compound = compoundLinks(links);
    this.spelling = new Set(terms.idsOf(SPELLING));
    this.bookkeeping = new Set(terms.idsOf([...BOOKKEEPING]));
    this.filing = new Set(terms.idsOf(FILING));
  }

  forEach(node: number, visit: (next: number, edge: Edge) => void): void {
    const { graph, walker } = this.links;
    let isByAxiom = false;
    for (const direction of DIRECTIONS) {
      graph.forEachPredicate(node, direction, (predicate) => {
        if (this.bookkeeping.has(predicate)) return void (isByAxiom = true);
        for (const row of graph.run(node, predicate, direction)) {
          const [subject, object] = [graph.triples.subject[row], graph.triples.object[row]];
          const next = direction === 'forward' ? object : subject;
          if (this.filing.has(predicate) && !this.ends.has(object)) continue;
          if (this.isOpen(next)) visit(next, { subject, object, by: row });
          else isByAxiom ||= graph.terms.kind(next) === 'blank';
        }
      });
    }
    if (!isByAxiom && graph.withPredicate(sh('targetClass')).length === 0) return;
    for (const by of this.compound) {
      for (const direction of DIRECTIONS) {
        for (const next of walker.nodes(node, by[direction])) {
          const [subject, object] = direction === 'forward' ? [node, next] : [next, node];
          if (this.isOpen(next)) visit(next, { subject, object, by });
        }
      }
    }
  }

  /** The link from its subject to its object. */
  stated({ subject, object, by }: Edge): { step: Step; trail: Trail } {
    const { graph, walker } = this.links;
    if (typeof by === 'number') {
      const relation = graph.terms.term(graph.triples.predicate[by]);
      return { step: { relation, direction: 'forward' }, trail: { previous: subject, at: by } };
    }
    const trail = walker.from([subject], by.forward).get(object) ?? subject;
    return { step: by.stepOf(proofOf(trail, walker).rows), trail };
  }

  private isOpen(node: number): boolean {
    const { graph } = this.links;
    if (this.ends.has(node)) return true;
    const kind = graph.terms.kind(node);
    if (kind !== 'blank') return kind === 'iri' && !isStandard(graph.terms.term(node));
    let isRecord = true;
    graph.forEachPredicate(node, 'forward', (predicate) => (isRecord &&= !this.spelling.has(predicate)));
    return isRecord;
  }
}
