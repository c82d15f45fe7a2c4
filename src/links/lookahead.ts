import type { IndexedGraph } from './indexed-graph';
import { seq, type Route } from './route';
import { startingAt, Walker, type Reach } from './walk';

/** How many nodes a step may yield before and after the condition that picks one relation out. */
const BEFORE_CONDITION = 1000;
export const ENOUGH_ENDS = 100;

const halves = new WeakMap<Route, [Route, Route]>();

/**
 * Samples where routes lead, for one menu. The routes of a menu start alike, with the ancestors or the
 * restrictions of the same nodes, so those are walked once.
 */
export class Lookahead {
  private readonly wide: Walker;
  private readonly narrow: Walker;
  private readonly singles = new Map<number, readonly number[]>();
  private readonly starts = new WeakMap<readonly number[], Reach>();

  constructor(private readonly graph: IndexedGraph) {
    this.wide = new Walker(graph, BEFORE_CONDITION, { known: new WeakMap() });
    this.narrow = new Walker(graph, ENOUGH_ENDS);
  }

  /** Some ends, and all of them if there are fewer than `ENOUGH_ENDS`. */
  some(nodes: readonly number[], whole: Route): number[] {
    const route = this.graph.pruned(whole);
    const ends = (route.kind === 'choice' ? route.parts : [route]).flatMap((part) => {
      const [before, after] = halved(part);
      return [...this.narrow.walk(this.wide.walk(this.start(nodes), before), after).keys()];
    });
    return [...new Set(ends)];
  }

  /** One list for each node, so that walks from it are remembered. */
  alone(node: number): readonly number[] {
    const list = this.singles.get(node) ?? [node];
    this.singles.set(node, list);
    return list;
  }

  many(nodes: readonly number[], route: Route): number[] {
    return [...this.wide.walk(this.start(nodes), this.graph.pruned(route)).keys()];
  }

  private start(nodes: readonly number[]): Reach {
    const start = this.starts.get(nodes) ?? startingAt(nodes);
    this.starts.set(nodes, start);
    return start;
  }
}

function halved(route: Route): [Route, Route] {
  let known = halves.get(route);
  if (!known) {
    const parts = route.kind === 'sequence' ? route.parts : [route];
    const cut = parts.map(({ kind }) => kind).lastIndexOf('where') + 1;
    halves.set(route, (known = [seq(...parts.slice(0, cut)), seq(...parts.slice(cut))]));
  }
  return known;
}
