// What class definitions add to a step or a condition, within a bound on the work.
import type { Term } from '../graph';
import { Unfolding } from './definitions';
import { EQUIVALENT, TELLING } from './hierarchy';
import type { Links } from './links';
import { restrictedClasses, SOME } from './restrictions';
import { anyOf, is, NOWHERE, repeat, reverse, seq, test, type Route } from './route';
import type { Step } from './step';
import { rdf, rdfs } from './vocabulary';
import { startingAt, type Reach } from './walk';

/** SPARQL cannot express it. */
export interface Unfolded {
  reach: Reach;
  route: Route;
  /** Some definitions were left folded, so answers may be missing. */
  isCut: boolean;
}

/** How many nodes were found without definitions, or that only a sample is wanted. */
type Found = number | 'sample';

/**
 * Each definition costs a closure, so a step may read only so many triples for them: a fixed number, and more
 * for each node that it has found without them. That keeps it from growing with the square of the hierarchy.
 */
const FUEL = { sample: 10_000, fixed: 100_000, perNode: 10 };
/** How many named definitions may be unfolded inside one another. */
const MAX_NESTING = 3;

export function reachedByDefinition(
  links: Links,
  step: Step,
  nodes: readonly number[],
  found: Found,
): Unfolded {
  return unfold(links, nodes, found, (unfolding) =>
    step.direction === 'backward' && !step.aspect ? routeFor(links, step, nodes, unfolding) : NOWHERE,
  );
}

/** Those of the nodes that meet a definition at or below the classes. Its route leads on to the class. */
export function belongingByDefinition(
  links: Links,
  classes: Term[],
  nodes: readonly number[],
  found: Found,
): Unfolded {
  const ids = links.graph.terms.idsOf(classes);
  const members = unfold(links, ids, found, (unfolding) =>
    anyOf(unfolding.defined(ids, 'classes'), unfolding.defined(ids, 'individuals')),
  );
  return {
    ...members,
    reach: startingAt(nodes.filter((node) => members.reach.has(node))),
    route: seq(reverse(members.route), is(...classes)),
  };
}

export function unfold(
  links: Links,
  nodes: readonly number[],
  found: Found,
  routeOf: (unfolding: Unfolding) => Route,
): Unfolded {
  const attempt = (maxNesting: number): Unfolded => {
    // The route is built and run on the same fuel, so one that was built from a half-read list never runs.
    const fuel = { left: found === 'sample' ? FUEL.sample : FUEL.fixed + FUEL.perNode * found };
    const walker = links.walker.withFuel(fuel);
    const route = routeOf(new Unfolding(links.graph, walker, links, maxNesting));
    return { reach: walker.from(nodes, route), route, isCut: fuel.left <= 0 };
  };
  const nested = attempt(MAX_NESTING);
  return nested.isCut && nested.reach.size === 0 ? { ...attempt(1), isCut: true } : nested;
}

function routeFor(
  links: Links,
  { relation, depth, inherited }: Step,
  nodes: readonly number[],
  unfolding: Unfolding,
): Route {
  if (relation === rdf('type')) return depth ? unfolding.defined(nodes, 'individuals') : NOWHERE;
  if (relation === rdfs('subClassOf')) {
    const defined = depth ? unfolding.defined(nodes, 'classes') : NOWHERE;
    if (defined === NOWHERE) return defined;
    // A class meets its own definition.
    const selves = [...links.walker.from(nodes, repeat(EQUIVALENT)).keys()];
    return seq(defined, TELLING, test({ isNot: selves.map((node) => links.graph.terms.term(node)) }));
  }
  const on = inherited ? links.restricting(relation) : NOWHERE;
  return on === NOWHERE ? on : seq(unfolding.defined(nodes, 'classes'), reverse(SOME), restrictedClasses(on));
}
