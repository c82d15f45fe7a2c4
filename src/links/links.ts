import type { Graph, Term } from '../graph';
import { BUILT_IN } from './built-in';
import { fixedByShape, noteLink, ruleLink } from './constraints';
import { Unfolding, type Relations } from './definitions';
import { factLink, factRoute, HOLDER_MARKS, SAME } from './facts';
import { ABOVE, EQUIVALENT, TELLING, TYPE } from './hierarchy';
import { IndexedGraph } from './indexed-graph';
import { Lookahead } from './lookahead';
import { Properties } from './properties';
import { restrictedClasses, restricting, restrictionLink, SOME } from './restrictions';
import {
  anyOf,
  by,
  is,
  maybe,
  NOWHERE,
  out,
  repeat,
  reverse,
  seq,
  shortcut,
  STAY,
  test,
  type Route,
} from './route';
import { stepKey, type Step } from './step';
import { owl, rdf, rdfs, sh } from './vocabulary';
import { Walker } from './walk';

/** A route in two parts. SPARQL can express the first; the second comes from unfolding class definitions. */
export interface Link {
  stated: Route;
  defined: Route;
  /** Some definitions were left folded, so answers may be missing. */
  isCut: boolean;
}

/** Each costs a closure, so this keeps one step from growing with the square of the hierarchy. */
export const MAX_UNFOLDED = 500;
const SAMPLE = { nodes: 500, unfolded: 12 };

const UNDER_CLASS = anyOf(
  shortcut(anyOf(STAY, out(rdf('type'), rdfs('subClassOf')))),
  by('subclass chain', seq(SAME, maybe(TYPE), ABOVE)),
);

const linksByGraph = new WeakMap<Graph, Links>();

/** Nothing is computed ahead: links are found as they are walked. */
export function linksOf(graph: Graph): Links {
  const links = linksByGraph.get(graph) ?? new Links(graph);
  linksByGraph.set(graph, links);
  return links;
}

/** Gives each step its route in one graph. */
export class Links implements Relations {
  readonly walker: Walker;
  /** Stops early, for looking ahead. */
  readonly sampler: Walker;
  readonly properties: Properties;
  private readonly indexed: IndexedGraph;
  private readonly routes = new Map<string, Route>();
  private readonly conditions = new Map<Term, Route>();
  private toHolders?: Set<Term>;

  constructor(readonly graph: Graph) {
    this.indexed = new IndexedGraph(graph);
    this.walker = new Walker(this.indexed);
    this.sampler = new Walker(this.indexed, SAMPLE.nodes);
    this.properties = new Properties(graph, this.walker);
  }

  /** The link that a step follows from these nodes. */
  following(step: Step, nodes: readonly number[], walker = this.walker): Link {
    const unfolding = this.unfolding(walker);
    const defined = step.direction === 'backward' ? this.definedFor(step, nodes, unfolding) : NOWHERE;
    return { stated: this.route(step), defined, isCut: unfolding.isCut };
  }

  /** From an instance or a subclass of one of the classes to that class. */
  belonging(classes: readonly Term[], walker = this.walker): Link {
    const unfolding = this.unfolding(walker);
    const nodes = classes.flatMap((term) => this.graph.terms.idOf(term) ?? []);
    const defined = anyOf(unfolding.defined(nodes, 'classes'), unfolding.defined(nodes, 'individuals'));
    const end = is(...classes);
    return {
      stated: this.indexed.pruned(seq(UNDER_CLASS, end)),
      defined: seq(reverse(defined), end),
      isCut: unfolding.isCut,
    };
  }

  route(step: Step): Route {
    const key = stepKey(step);
    let route = this.routes.get(key);
    if (!route) {
      const link = this.declared(step);
      route = this.indexed.pruned(step.languages ? seq(link, test({ languages: step.languages })) : link);
      this.routes.set(key, route);
    }
    return route;
  }

  lookahead(): Lookahead {
    return new Lookahead(this.indexed);
  }

  pruned(route: Route): Route {
    return this.indexed.pruned(route);
  }

  facts(relation: Term): Route {
    return factRoute(this.properties.waysOf(relation));
  }

  restricting(relation: Term): Route {
    const route = this.conditions.get(relation) ?? this.findCondition(relation);
    this.conditions.set(relation, route);
    return route;
  }

  private findCondition(relation: Term): Route {
    const implying = this.properties.waysOf(relation).filter(({ isFlipped }) => !isFlipped);
    const isRestricted = implying.some(({ predicate }) => this.isObject(predicate, owl('onProperty')));
    return isRestricted ? restricting(relation, implying.length > 1) : NOWHERE;
  }

  /** Whether classes hand this relation down, as a restriction or a shape. */
  isInheritable(relation: Term): boolean {
    return this.restricting(relation) !== NOWHERE || this.isObject(relation, sh('path'));
  }

  private declared(step: Step): Route {
    const { relation, direction, aspect, depth, inherited = false } = step;
    if (aspect)
      return aspect === 'rule' ? ruleLink(relation, direction, inherited) : noteLink(relation, direction);
    const builtIn = BUILT_IN.get(relation);
    if (builtIn) return builtIn.route(step);
    const once = anyOf(
      factLink(this.facts(relation), direction, this.leadsToHolders(relation)),
      restrictionLink(this.restricting(relation), direction, inherited),
      this.isObject(relation, sh('path')) ? fixedByShape(relation, direction, inherited) : NOWHERE,
    );
    if (!depth) return once;
    const axioms = this.properties.transitivityOf(relation);
    return seq(once, repeat(by(axioms?.length ? 'transitive property' : 'repeated step', once, axioms)));
  }

  private definedFor(
    { relation, aspect, depth, inherited }: Step,
    nodes: readonly number[],
    unfolding: Unfolding,
  ): Route {
    if (aspect) return NOWHERE;
    if (relation === rdf('type')) return depth ? unfolding.defined(nodes, 'individuals') : NOWHERE;
    if (relation === rdfs('subClassOf')) {
      const defined = depth ? unfolding.defined(nodes, 'classes') : NOWHERE;
      if (defined === NOWHERE) return defined;
      // A class meets its own definition.
      const selves = [...this.walker.from(nodes, repeat(EQUIVALENT)).keys()];
      return seq(defined, TELLING, test({ isNot: selves.map((node) => this.graph.terms.term(node)) }));
    }
    const on = inherited ? this.restricting(relation) : NOWHERE;
    return on === NOWHERE
      ? on
      : seq(unfolding.defined(nodes, 'classes'), reverse(SOME), restrictedClasses(on));
  }

  unfolding(walker: Walker): Unfolding {
    return new Unfolding(this.graph, walker, this, walker === this.sampler ? SAMPLE.unfolded : MAX_UNFOLDED);
  }

  private isObject(term: Term, predicate: Term): boolean {
    const [node, id] = [this.graph.terms.idOf(term), this.indexed.idOf(predicate)];
    return node !== undefined && id !== undefined && this.graph.run(node, id, 'backward').length > 0;
  }

  private leadsToHolders(relation: Term): boolean {
    const { graph } = this;
    if (!this.toHolders) {
      const entering = new Set<number>();
      for (const mark of HOLDER_MARKS) {
        for (const row of graph.withPredicate(mark))
          graph.forEachPredicate(graph.triples.subject[row], 'backward', (predicate) =>
            entering.add(predicate),
          );
      }
      this.toHolders = new Set([...entering].map((predicate) => graph.terms.term(predicate)));
    }
    return this.properties.waysOf(relation).some(({ predicate }) => this.toHolders?.has(predicate));
  }
}
