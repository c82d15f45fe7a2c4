// Whether the files rule out that something belongs to two classes.
import { owl, rdf, type Links, type Step } from '../links';

export const TYPE: Step = { relation: rdf('type'), direction: 'forward' };
export const DISJOINT: Step = { relation: owl('disjointWith'), direction: 'forward', inherited: true };

/** A class of the one and a class of the other that are disjoint. A class stands for itself, and an individual for its types. */
export function clashWith(links: Links, other: number): (node: number) => [number, number] | undefined {
  const classesOf = (node: number): number[] => [node, ...links.walker.nodes(node, links.route(TYPE))];
  const excluded = classesOf(other).map((theirs) => ({
    theirs,
    reach: links.walker.from([theirs], links.route(DISJOINT)),
  }));
  return (node) => {
    for (const own of classesOf(node))
      for (const { theirs, reach } of excluded) if (reach.has(own)) return [own, theirs];
    return undefined;
  };
}

/** A name may stand for several terms, so every pair must be disjoint. */
export function areDisjoint(links: Links, nodes: readonly number[], others: readonly number[]): boolean {
  return (
    nodes.length > 0 && others.length > 0 && others.every((other) => nodes.every(clashWith(links, other)))
  );
}
