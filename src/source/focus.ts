import { setImmediate } from 'node:timers/promises';
import { toTerm, type Term } from '../graph';
import {
  filtered,
  is,
  merged,
  NOWHERE,
  ORIGINS,
  seq,
  startingAt,
  test,
  where,
  type Link,
  type Links,
  type Reach,
  type Route,
  type Walker,
} from '../links';
import { startOf, type Condition, type Plan, type Step } from '../plan';
import { describingSteps } from './describe';
import { Origins } from './origins';

/** What one move of a plan reaches. Each trail leads back to a node of the focus before it. */
export interface Focus {
  reach: Reach;
  /** What was walked, in the form that SPARQL prints. Absent if only a list of the nodes gives the same. */
  routes?: Route[];
  /** The link that led to a node. */
  stepTo?(node: number): Step;
  isCut?: boolean;
}

/** The link from a kept node to the term that it was kept for. */
export function conditionLink(links: Links, { terms, relation }: Condition, walker?: Walker): Link {
  const values = terms.map(toTerm);
  if (!relation) return links.belonging(values, walker);
  const stated = seq(links.route({ relation, direction: 'forward', inherited: true }), is(...values));
  return { stated, defined: NOWHERE, isCut: false };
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
    if (plan.kind === 'start') return { reach: startingAt(this.idsOf(start)), routes: [] };
    const nodes = await this.nodesAt(plan.from, signal);
    // A cancel message is only seen between moves.
    if (signal) await setImmediate(undefined, { signal });
    const others = test({ isNot: start });
    switch (plan.kind) {
      case 'follow': {
        const stepTo = (): Step => plan;
        if (Object.values(ORIGINS).includes(plan.relation))
          return { reach: this.origins.of(nodes, plan.relation), stepTo };
        const link = links.following(plan, nodes);
        // Through a cycle, a class would be among its own subclasses.
        const leavesStart = plan.depth && plan.from.kind === 'start';
        return { ...this.walk(nodes, link, (route) => (leavesStart ? seq(route, others) : route)), stepTo };
      }
      case 'keep':
        return this.walk(nodes, conditionLink(links, plan), where);
      case 'exclude':
        return { reach: links.walker.from(nodes, others), routes: [others] };
      case 'describe': {
        const steps = describingSteps(links, nodes);
        const routes = steps.map((step) => links.route(step));
        const reaches = routes.map((route) => links.walker.from(nodes, route));
        return {
          reach: merged(reaches),
          routes,
          stepTo: (node) => steps[reaches.findIndex((reach) => reach.has(node))],
        };
      }
    }
  }

  private walk(nodes: number[], { stated, defined, isCut }: Link, finish: (route: Route) => Route): Focus {
    const route = finish(stated);
    const reach = this.links.walker.from(nodes, route);
    const extra = filtered(this.links.walker.from(nodes, finish(defined)), (node) => !reach.has(node));
    return { reach: merged([reach, extra]), routes: extra.size === 0 ? [route] : undefined, isCut };
  }

  private idsOf(terms: Term[]): number[] {
    return terms.flatMap((term) => this.links.graph.terms.idOf(term) ?? []);
  }
}
