import { basename } from 'node:path';
import { DIRECTIONS, toTerm, type Direction, type Graph, type Term } from '../graph';
import { ORIGINS, rdf, type Reach } from '../links';
import type { Found } from '../plan';

/** The files and namespaces of terms. They are no nodes of the graph, so they are numbered below zero. */
export class Origins {
  private readonly idByTerm = new Map<Term, number>();
  private readonly found: Found[] = [];

  constructor(private readonly graph: Graph) {}

  has(node: number): boolean {
    return node < 0;
  }

  get(node: number): Found {
    return this.found[~node];
  }

  idOf(term: Term): number | undefined {
    return this.idByTerm.get(term);
  }

  of(nodes: readonly number[], relation: Term): Reach {
    const { terms, triples, files } = this.graph;
    const reach: Reach = new Map();
    for (const node of nodes.filter((each) => terms.kind(each) === 'iri')) {
      const iri = terms.term(node);
      for (const row of this.declarations(node, relation === ORIGINS.file ? ['forward'] : DIRECTIONS)) {
        const text = relation === ORIGINS.file ? files[triples.file[row]] : iri.replace(/[^#/:]*$/, '');
        const id = this.intern(text, relation === ORIGINS.file ? basename(text) : text);
        if (!reach.has(id)) reach.set(id, { previous: node, at: row });
      }
    }
    return reach;
  }

  /** The triples that type a node or, with none, its first in one of the directions. A file that only uses a term does not declare it. */
  private declarations(node: number, directions: readonly Direction[]): number[] {
    const { graph } = this;
    const rows = [...graph.run(node, graph.terms.idOf(rdf('type')) ?? -1, 'forward')];
    for (const direction of directions)
      graph.forEachPredicate(node, direction, (_, row) => rows.length === 0 && rows.push(row));
    return rows;
  }

  private intern(text: string, label: string): number {
    const term = toTerm({ text });
    const id = this.idByTerm.get(term) ?? -this.found.push({ term, label });
    this.idByTerm.set(term, id);
    return id;
  }
}
