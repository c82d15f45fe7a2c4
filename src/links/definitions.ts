// What falls under a class by its definition, though no axiom puts it there.
import type { Graph, Term } from '../graph';
import { ALTERNATIVES, BELOW, CONJUNCTS, ENUMERATED, EQUIVALENT, TYPE } from './hierarchy';
import { ON_PROPERTY, SOME, VALUE } from './restrictions';
import {
  anyOf,
  anyOfAll,
  by,
  is,
  NAMED,
  NOWHERE,
  out,
  repeat,
  reverse,
  seq,
  where,
  type Route,
} from './route';
import { owl } from './vocabulary';
import type { Walker } from './walk';

export type Sort = 'classes' | 'individuals';

export interface Relations {
  /** Stays at the restrictions that imply one on this relation. */
  restricting(relation: Term): Route;
  facts(relation: Term): Route;
}

const EXISTENTIAL = out(owl('someValuesFrom'));
const DEFINING = where(anyOf(out(owl('intersectionOf')), EXISTENTIAL, VALUE));
const READABLE = anyOf(NAMED, DEFINING, where(anyOf(ALTERNATIVES, ENUMERATED)));
const ITSELF = repeat(EQUIVALENT);
const MEMBER = reverse(TYPE);

/** Expressions inside one another. It bounds the recursion. */
const MAX_OPEN = 24;

/** Turns the definitions under some classes into a route. It reads intersections, `some` and `value`. */
export class Unfolding {
  private readonly open = new Set<number>();

  constructor(
    private readonly graph: Graph,
    private readonly walker: Walker,
    private readonly relations: Relations,
    /** Of named definitions inside one another. */
    private readonly maxNesting: number,
  ) {}

  /** From these classes to what meets a definition at or below them. */
  defined(classes: Iterable<number>, sort: Sort, nesting = 0, within = BELOW): Route {
    if (nesting >= this.maxNesting || this.open.size >= MAX_OPEN || !this.walker.canWalk(DEFINING))
      return NOWHERE;
    const below = [...this.walker.from(classes, within).keys()];
    // Whatever meets a definition that names one of these classes is already under it.
    const covered = this.walker.from(below, reverse(CONJUNCTS));
    const routes: Route[] = [];
    for (const node of this.walker.from(below, DEFINING).keys()) {
      if (covered.has(node) || this.open.has(node)) continue;
      this.open.add(node);
      routes.push(seq(this.at(node), this.meeting(node, sort, nesting)));
      this.open.delete(node);
    }
    return by('class definition', seq(within, anyOfAll(routes)));
  }

  private under(node: number, sort: Sort, nesting: number, within = BELOW): Route {
    const isNamed = this.graph.terms.kind(node) !== 'blank';
    const stated = sort === 'classes' ? BELOW : seq(BELOW, MEMBER);
    return seq(this.at(node), anyOf(stated, this.defined([node], sort, nesting + Number(isNamed), within)));
  }

  private meeting(expression: number, sort: Sort, nesting: number): Route {
    const conjuncts = this.walker.nodes(expression, CONJUNCTS);
    if (conjuncts.length === 0) return this.restricted(expression, sort, nesting);
    if (this.walker.from(conjuncts, READABLE).size < conjuncts.length) return NOWHERE;
    // A restriction usually holds of fewer things than a named class, so one of those finds the candidates.
    const isBlank = (node: number): number => Number(this.graph.terms.kind(node) === 'blank');
    const [first, ...others] = conjuncts
      .sort((a, b) => isBlank(b) - isBlank(a))
      // A genus often has most of the ontology under it, so only its own definition is looked at.
      .map((node) => this.under(node, sort, nesting, isBlank(node) ? BELOW : ITSELF));
    const whole = seq(reverse(CONJUNCTS), this.at(expression));
    return seq(CONJUNCTS, first, ...others.map((other) => where(reverse(other), whole)));
  }

  private restricted(restriction: number, sort: Sort, nesting: number): Route {
    const [property] = this.walker.nodes(restriction, seq(ON_PROPERTY, NAMED));
    if (property === undefined) return NOWHERE;
    const relation = this.graph.terms.term(property);
    const filler = this.walker.nodes(restriction, EXISTENTIAL).at(0);
    const fillers = (wanted: Sort): Route =>
      filler === undefined ? NOWHERE : seq(EXISTENTIAL, this.under(filler, wanted, nesting));
    const values = anyOf(VALUE, fillers('individuals'));
    const classes = seq(
      anyOf(seq(fillers('classes'), reverse(SOME)), seq(values, reverse(VALUE))),
      this.relations.restricting(relation),
      BELOW,
    );
    // The condition only puts the restriction's property among the evidence.
    return seq(
      where(ON_PROPERTY),
      sort === 'classes'
        ? classes
        : anyOf(seq(values, reverse(this.relations.facts(relation))), seq(classes, MEMBER)),
    );
  }

  private at(node: number): Route {
    return is(this.graph.terms.term(node));
  }
}
