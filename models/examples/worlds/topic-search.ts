// Finds terms of a graph that a topic can be asked about.
import { anyOf, clew, into, is, out, owl, rdf, seq, skos, type Route } from '../../../src/links';
import type { Link, Sort, Topic } from './link-topics';
import type { World } from './world';

const CONCEPT = seq(out(rdf('type')), is(skos('Concept')));
const routes = new WeakMap<World, Map<Topic, Route>>();

/** The widest route that the topic's first step may take, if that narrows the terms down. */
export function firstRoute(world: World, topic: Topic): Route | undefined {
  const links = topic.steps.at(0);
  if (!links || [clew('file'), clew('namespace')].some((relation) => relation === links[0].relation))
    return undefined;
  const known = routes.get(world) ?? new Map<Topic, Route>();
  const route = known.get(topic) ?? anyOf(...links.map((link) => routeOf(world, link)));
  routes.set(world, known.set(topic, route));
  return route;
}

export function relationsOf(world: World, { relation }: Link): string[] {
  if (typeof relation === 'string') return [relation];
  const matching = world.graph.predicates().filter((id) => relation.test(world.words(id)));
  return matching.map((id) => world.iri(id));
}

export function routeOf(world: World, link: Link): Route {
  const { direction, aspect, want } = link;
  if (aspect === 'note') return into(owl('annotatedSource'));
  if (aspect === 'rule') return world.route({ relation: clew('property'), direction });
  const predicates = relationsOf(world, link);
  const depth = want === 'deep' || (direction === 'backward' && want !== 'direct') ? 'any' : undefined;
  const inherited = want === 'inherited' ? true : undefined;
  return anyOf(...predicates.map((each) => world.route({ relation: each, direction, depth, inherited })));
}

export function isOfSort(world: World, node: number, sort: Sort): boolean {
  if (sort === 'any') return true;
  const { name = '', isClass } = world.indexes.names.kinds.of(node);
  const own =
    isClass || /^(Class|Node Shape)$/.test(name)
      ? 'class'
      : /Property$/.test(name)
        ? 'property'
        : world.links.walker.nodes(node, CONCEPT).length > 0
          ? 'concept'
          : 'individual';
  return own === sort;
}
