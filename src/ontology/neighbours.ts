import { opposite, type Direction, type Graph } from '../graph';
import type { Classes, ClassId } from './classes';
import { OWL, RDF } from './vocabulary';

/** A relation that leaves (forward) or enters (backward) a class. */
export interface Neighbour {
  relation: number;
  direction: Direction;
  /** The classes at the other end, with the number of triples that lead to each. Zero if only declared. */
  ends: Map<ClassId, number>;
  triples: number;
}

/** For each class, the relations that leave and enter it: those declared and those observed. */
export class NeighbourDictionary {
  private readonly entries = new Map<ClassId, Map<number, Neighbour>>();

  private readonly inverses = new Map<number, number[]>();

  constructor(graph: Graph, classes: Classes) {
    this.addInverses(graph);
    this.addDeclared(classes);
    const { subject, object } = graph.triples;
    for (const relation of graph.predicates()) {
      const rows = graph.withPredicate(relation);
      // Neighbouring triples nearly always join the same two classes, so they are counted in stretches.
      for (let at = 0, end = 0; at < rows.length; at = end) {
        const from = classes.of(subject[rows[at]]);
        const to = classes.of(object[rows[at]]);
        while (
          end < rows.length &&
          classes.of(subject[rows[end]]) === from &&
          classes.of(object[rows[end]]) === to
        )
          end++;
        this.add(from, relation, 'forward', to, end - at);
        this.add(to, relation, 'backward', from, end - at);
      }
    }
  }

  /** The most used first. */
  of(owner: ClassId): Neighbour[] {
    return [...(this.entries.get(owner)?.values() ?? [])].sort((a, b) => b.triples - a.triples);
  }

  /** The relations that are declared to state the same facts the other way round. A symmetric one is its own. */
  inversesOf(relation: number): readonly number[] {
    return this.inverses.get(relation) ?? [];
  }

  private addInverses(graph: Graph): void {
    const { subject, object } = graph.triples;
    const link = (a: number, b: number): unknown => this.inverses.set(a, [...this.inversesOf(a), b]);
    for (const row of graph.withPredicate(`${OWL}inverseOf`)) {
      link(subject[row], object[row]);
      link(object[row], subject[row]);
    }
    const [symmetric, type] = [`${OWL}SymmetricProperty`, `${RDF}type`].map((iri) => graph.terms.idOf(iri));
    if (symmetric === undefined || type === undefined) return;
    for (const row of graph.run(symmetric, type, 'backward')) link(subject[row], subject[row]);
  }

  private addDeclared(classes: Classes): void {
    for (const direction of ['forward', 'backward'] as const) {
      const farEnds = new Map<number, ClassId[]>();
      for (const { relation, owner } of classes.declared(opposite(direction))) {
        farEnds.set(relation, [...(farEnds.get(relation) ?? []), owner]);
      }
      for (const { relation, owner } of classes.declared(direction)) {
        for (const end of farEnds.get(relation) ?? [undefined]) this.add(owner, relation, direction, end, 0);
      }
    }
  }

  private add(
    owner: ClassId,
    relation: number,
    direction: Direction,
    end: ClassId | undefined,
    triples: number,
  ): void {
    let neighbours = this.entries.get(owner);
    if (!neighbours) this.entries.set(owner, (neighbours = new Map<number, Neighbour>()));
    const key = direction === 'forward' ? relation : ~relation;
    let neighbour = neighbours.get(key);
    if (!neighbour) neighbours.set(key, (neighbour = { relation, direction, ends: new Map(), triples: 0 }));
    neighbour.triples += triples;
    if (end !== undefined) neighbour.ends.set(end, (neighbour.ends.get(end) ?? 0) + triples);
  }
}
