import { opposite, type Direction, type Graph } from '../graph';
import type { Classes, ClassId, NeighbourDictionary } from '../ontology';

/** A relation on offer, in the graph's own ids. */
export interface Exit {
  relation: number;
  direction: Direction;
  leadsTo: ClassId | undefined;
  isEmpty: boolean;
}

/** Links that only the focus's peers have: beyond the commonest few, they slow the scorer and rarely win. */
const MAX_EMPTY_EXITS = 12;

/** Every relation that some node of the focus takes part in. */
export function statedExits(graph: Graph, classes: Classes, nodes: Iterable<number>): Exit[] {
  const tallies = {
    forward: new Map<number, Map<ClassId, number>>(),
    backward: new Map<number, Map<ClassId, number>>(),
  };
  const visitors = (['forward', 'backward'] as const).map((direction) => {
    const ends = graph.ends(direction);
    const visit = (relation: number, row: number): void => {
      let tally = tallies[direction].get(relation);
      if (!tally) tallies[direction].set(relation, (tally = new Map<ClassId, number>()));
      count(tally, classes.of(ends[row]));
    };
    return { direction, visit };
  });
  for (const node of nodes)
    for (const { direction, visit } of visitors) graph.forEachPredicate(node, direction, visit);
  return visitors.flatMap(({ direction }) =>
    [...tallies[direction]].map(([relation, tally]) => ({
      relation,
      direction,
      leadsTo: commonest(tally),
      isEmpty: false,
    })),
  );
}

/** The relations of a class that are not among `stated`. */
export function emptyExits(dictionary: NeighbourDictionary, owner: ClassId, stated: readonly Exit[]): Exit[] {
  const present = new Set(
    stated.flatMap(({ relation, direction }) => [
      `${direction} ${relation}`,
      // Or "nothing stated" would be said of facts that are stated through the inverse.
      ...dictionary.inversesOf(relation).map((inverse) => `${opposite(direction)} ${inverse}`),
    ]),
  );
  return dictionary
    .of(owner)
    .filter(({ relation, direction }) => !present.has(`${direction} ${relation}`))
    .slice(0, MAX_EMPTY_EXITS)
    .map(({ relation, direction, ends }) => ({
      relation,
      direction,
      leadsTo: commonest(ends),
      isEmpty: true,
    }));
}

export function commonestClass(classes: Classes, nodes: Iterable<number>): ClassId | undefined {
  const tally = new Map<ClassId, number>();
  for (const node of nodes) count(tally, classes.of(node));
  return commonest(tally);
}

function count(tally: Map<ClassId, number>, owner: ClassId): void {
  tally.set(owner, (tally.get(owner) ?? 0) + 1);
}

function commonest(tally: Map<ClassId, number>): ClassId | undefined {
  return [...tally].sort((a, b) => b[1] - a[1]).at(0)?.[0];
}
