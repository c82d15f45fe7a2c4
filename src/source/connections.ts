// All shortest paths between two sets of nodes, searched from both ends.
import { setImmediate } from 'node:timers/promises';
import type { Links } from '../links';
import { DirectLinks, type Edge } from './direct-links';

export const MAX_CONNECTION_LINKS = 8;

/** An edge, and the node that a path arrives at by it. */
export interface Hop {
  edge: Edge;
  from: number;
  to: number;
}

/** The union of the paths. */
export class Connection {
  private readonly entering = new Map<number, Hop>();
  private readonly leaving = new Map<number, Hop>();

  /** The hops are in order of their distance from the start. */
  constructor(
    readonly direct: DirectLinks,
    readonly hops: readonly Hop[],
  ) {
    for (const hop of hops.toReversed()) {
      this.entering.set(hop.to, hop);
      this.leaving.set(hop.from, hop);
    }
  }

  /** For each node between the ends, a hop that arrives there. */
  between(): Hop[] {
    return this.hops.filter((hop) => this.leaving.has(hop.to) && this.entering.get(hop.to) === hop);
  }

  /** One whole path. */
  through(hop: Hop): Hop[] {
    const path = [hop];
    for (let at = this.entering.get(hop.from); at; at = this.entering.get(at.from)) path.unshift(at);
    for (let at = this.leaving.get(hop.to); at; at = this.leaving.get(at.to)) path.push(at);
    return path;
  }
}

/** For each distance from one end, the nodes there, with the edges that reach them first. */
type Layers = Map<number, Edge[]>[];

export async function connectionOf(
  links: Links,
  starts: readonly number[],
  goals: readonly number[],
  signal?: AbortSignal,
): Promise<Connection> {
  const direct = new DirectLinks(links, new Set([...starts, ...goals]));
  // Two names may share a term, which is not connected to itself.
  const own = without(starts, goals);
  const ends = own.length > 0 ? [own, goals] : [starts, without(goals, starts)];
  const sides = ends.map((nodes): Layers => [new Map(nodes.map((node) => [node, []]))]);
  const frontier = (side: Layers): Layers[number] => side[side.length - 1];
  const cost = (side: Layers): number =>
    [...frontier(side).keys()].reduce((sum, node) => sum + links.graph.degree(node), 0);

  for (let length = 1; length <= MAX_CONNECTION_LINKS; length++) {
    await setImmediate(undefined, { signal });
    // Growing the cheaper side meets a hub from both ends, and so never lists its links.
    const [near, far] = cost(sides[0]) <= cost(sides[1]) ? sides : sides.toReversed();
    const layer: Layers[number] = new Map();
    for (const node of frontier(near).keys()) {
      direct.forEach(node, (next, edge) => {
        if (near.some((earlier) => earlier.has(next))) return;
        if (!layer.get(next)?.push(edge)) layer.set(next, [edge]);
      });
    }
    if (layer.size === 0) break;
    near.push(layer);
    const met = [...frontier(far).keys()].filter((node) => layer.has(node));
    if (met.length === 0) continue;
    const arriving = hopsBack(sides[0], met).reverse();
    const hops = arriving.flat().map(({ edge, from, to }) => ({ edge, from: to, to: from }));
    return new Connection(direct, hops.concat(hopsBack(sides[1], met).flat()));
  }
  return new Connection(direct, []);
}

/** From nodes of the last layer to the first, a list for each layer. */
function hopsBack(layers: Layers, met: readonly number[]): Hop[][] {
  let nodes = met;
  return layers.toReversed().map((layer) => {
    const hops = nodes.flatMap((from) =>
      (layer.get(from) ?? []).map((edge) => ({
        edge,
        from,
        to: edge.subject === from ? edge.object : edge.subject,
      })),
    );
    nodes = [...new Set(hops.map(({ to }) => to))];
    return hops;
  });
}

function without(nodes: readonly number[], others: readonly number[]): number[] {
  const dropped = new Set(others);
  return nodes.filter((node) => !dropped.has(node));
}
