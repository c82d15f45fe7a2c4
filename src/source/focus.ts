import { setImmediate } from 'node:timers/promises';
import { toTerm } from '../graph';
import {
  belongingByDefinition,
  CLASS_TYPES,
  filtered,
  is,
  merged,
  NAMED,
  ORIGINS,
  reachedByDefinition,
  seq,
  startingAt,
  STAY,
  test,
  where,
  type Links,
  type Reach,
  type Route,
  type Unfolded,
} from '../links';
import { startOf, type Condition, type Plan, type Step } from '../plan';
import { describingLinks } from './describe';
import { Origins } from './origins';

/** What one move of a plan reaches. Each trail leads back to a node of the focus before it. */
export interface Focus {
  reach: Reach;
  /** What was walked, in the form that SPARQL prints. Absent if only a list of the nodes gives the same. */
  routes?: Route[];
  /** The link that led to a node. */
  stepTo?(node: number): Step;
  /** From a kept node to the term that it was kept for, as stated and else by a class's definition. */
  condition?: Route;
  byDefinition?: Route;
  isCut?: boolean;
}

/** From a kept node to the term that it was kept for. */
export function conditionRoute(links: Links, { terms, relation }: Condition): Route {
  const values = terms.map(toTerm);
  return relation
    ? seq(links.route({ relation, direction: 'forward', inherited: true }), is(...values))
    : links.belonging(values);
}

/** Runs plans as sets. Plans in a beam share their stems, so each stem is run once. */
export class FocusRunner {
  readonly origins: Origins;
  private readonly known = new WeakMap<Plan, Focus>();

  constructor(private readonly links: Links) {
    this.origins = new Origins(links.graph);
  }

  async focusOf(plan: Plan, signal?: AbortSignal): Promise<Focus> {
    const focus = this.known.get(plan) ?? (await this.compute(plan, signal));
    this.known.set(plan, focus);
    return focus;
  }

  /** The nodes of the graph at the focus. */
  async nodesAt(plan: Plan, signal?: AbortSignal): Promise<number[]> {
    return [...(await this.focusOf(plan, signal)).reach.keys()].filter((node) => !this.origins.has(node));
  }

  private async compute(plan: Plan, signal?: AbortSignal): Promise<Focus> {
    const { links } = this;
    const start = startOf(plan).terms.map(toTerm);
    if (plan.kind === 'start') return { reach: startingAt(links.graph.terms.idsOf(start)), routes: [] };
    const nodes = await this.nodesAt(plan.from, signal);
    // A cancel message is only seen between moves.
    if (signal) await setImmediate(undefined, { signal });
    const others = test({ isNot: start });
    switch (plan.kind) {
      case 'follow': {
        const stepTo = (): Step => plan;
        if (Object.values(ORIGINS).includes(plan.relation))
          return { reach: this.origins.of(nodes, plan.relation), stepTo };
        const isFirst = plan.from.kind === 'start';
        const route = seq(
          links.route(plan),
          // Through a cycle, a class would be among its own subclasses.
          isFirst && plan.depth ? others : STAY,
          // "All classes" does not mean the expressions that are typed as classes too.
          isFirst && start.every((term) => CLASS_TYPES.includes(term)) ? NAMED : STAY,
        );
        const reach = links.walker.from(nodes, route);
        return { ...together(reach, route, reachedByDefinition(links, plan, nodes, reach.size)), stepTo };
      }
      case 'keep': {
        const condition = conditionRoute(links, plan);
        const reach = links.walker.from(nodes, where(condition));
        if (plan.relation || reach.size === nodes.length)
          return { reach, routes: [where(condition)], condition };
        const defined = belongingByDefinition(links, plan.terms.map(toTerm), nodes, nodes.length);
        return { ...together(reach, where(condition), defined), condition, byDefinition: defined.route };
      }
      case 'exclude':
        return { reach: links.walker.from(nodes, others), routes: [others] };
      case 'describe': {
        const described = describingLinks(links, nodes);
        const routes = described.map(({ route }) => route);
        const reaches = routes.map((route) => links.walker.from(nodes, route));
        return {
          reach: merged(reaches),
          routes,
          stepTo: (node) => described[reaches.findIndex((reach) => reach.has(node))].step,
        };
      }
    }
  }
}

function together(reach: Reach, route: Route, defined: Unfolded): Focus {
  const extra = filtered(defined.reach, (node) => !reach.has(node));
  return {
    reach: merged([reach, extra]),
    routes: extra.size === 0 ? [route] : undefined,
    isCut: defined.isCut,
  };
}
