// Which links may leave a set of nodes.
import { DIRECTIONS, type Direction, type Term } from '../graph';
import { BUILT_IN } from './built-in';
import { unfold } from './by-definition';
import {
  DOMAIN_PREDICATES,
  NOTED_PROPERTY,
  NOTES,
  RANGE_PREDICATES,
  RULED_PROPERTY,
  rulesOf,
  SAYS_MORE,
} from './constraints';
import { HELD, SAME } from './facts';
import { TELLING } from './hierarchy';
import type { Links } from './links';
import type { Lookahead } from './lookahead';
import { expressionsOf, FILLED_FROM_BELOW, FILLER, OF_ITS_CLASS, SOME, VALUE } from './restrictions';
import { anyOf, into, NAMED, out, repeat, reverse, seq, where, type Route } from './route';
import { stepKey, type Step } from './step';
import { BOOKKEEPING, isBuiltIn, rdfs, sh } from './vocabulary';

/** A step with its switches unset, and some nodes to try it from. It may yet lead nowhere. */
export interface Candidate {
  step: Step;
  from: number[];
}

/** Definitions are costly to unfold, and a question about one starts at it. */
export const UNFOLDED_FROM = 4;

const TRIED_FROM = 16;
const SAMPLED_NODES = 24;

const PARENT_PROPERTY = out(rdfs('subPropertyOf'));
/** Relations that are further up say so little that they are only offered where the question names them. */
const WIDER = seq(PARENT_PROPERTY, NAMED);
const ALL_WIDER = seq(PARENT_PROPERTY, repeat(PARENT_PROPERTY), NAMED);

const RULES = rulesOf(true);
const RULED: [Route, Omit<Step, 'relation'>][] = [
  [seq(anyOf(RULES, seq(OF_ITS_CLASS, where(VALUE))), RULED_PROPERTY), { direction: 'forward' }],
  [seq(anyOf(FILLED_FROM_BELOW, into(sh('hasValue'))), RULED_PROPERTY), { direction: 'backward' }],
  [seq(RULES, SAYS_MORE, RULED_PROPERTY), { direction: 'forward', aspect: 'rule' }],
  [RULED_PROPERTY, { direction: 'backward', aspect: 'rule' }],
  [seq(NOTES, NOTED_PROPERTY), { direction: 'forward', aspect: 'note' }],
];
const STAND_INS = anyOf(SAME, reverse(HELD));

/** Evenly spread, since files group like with like. */
export function sampleOf(nodes: ArrayLike<number>, size: number): number[] {
  const length = Math.min(size, nodes.length);
  return Array.from({ length }, (_, at) => nodes[Math.floor((at * nodes.length) / length)]);
}

/** The one step that stands for a predicate in a direction, or none for bookkeeping. */
export function usualForm(links: Links, predicate: Term, direction: Direction): Step | undefined {
  if (BOOKKEEPING.has(predicate)) return undefined;
  if (DOMAIN_PREDICATES.includes(predicate)) return { relation: rdfs('domain'), direction };
  if (RANGE_PREDICATES.includes(predicate)) return { relation: rdfs('range'), direction };
  const inverse = direction === 'backward' ? links.properties.inverseOf(predicate) : undefined;
  return inverse ? { relation: inverse, direction: 'forward' } : { relation: predicate, direction };
}

/** Every predicate of every node counts. Links of several triples are looked for on a sample. */
export function candidatesAt(
  links: Links,
  ahead: Lookahead,
  nodes: readonly number[],
  mentioned: readonly Term[] = [],
): Candidate[] {
  const { graph, sampler } = links;
  const sample = sampleOf(nodes, SAMPLED_NODES);
  const found = new Map<string, Candidate>();
  const add = (step: Step | undefined, from: number[]): void => {
    const known = step && found.get(stepKey(step));
    if (step)
      found.set(stepKey(step), {
        step,
        from: known && known.from !== from ? [...new Set([...known.from, ...from])] : from,
      });
  };
  const termsAt = (property: number, route: Route): Term[] =>
    sampler.nodes(property, route).map((node) => graph.terms.term(node));
  const withWider = (property: number): Term[] => [
    graph.terms.term(property),
    ...[
      ...termsAt(property, WIDER),
      ...termsAt(property, ALL_WIDER).filter((iri) => mentioned.includes(iri)),
    ].filter((iri) => !isBuiltIn(iri)),
  ];

  const standIns = [...sampler.from(sample, STAND_INS).keys()].filter((node) => !sample.includes(node));
  for (const direction of DIRECTIONS) {
    const users = new Map<number, number[]>();
    for (const node of nodes) {
      graph.forEachPredicate(node, direction, (predicate) => {
        const some = users.get(predicate);
        if (!some) users.set(predicate, [node]);
        else if (some.length < TRIED_FROM) some.push(node);
      });
    }
    for (const node of standIns)
      graph.forEachPredicate(node, direction, (predicate) =>
        users.set(predicate, users.get(predicate) ?? sample),
      );
    for (const [predicate, from] of users)
      for (const relation of withWider(predicate))
        add(usualForm(links, relation, direction), nodes.length === 1 ? sample : from);
  }

  for (const [relation, { isForwardOnly }] of BUILT_IN)
    for (const direction of isForwardOnly ? ['forward' as const] : DIRECTIONS)
      add({ relation, direction }, sample);

  const addRuled = (properties: Iterable<number>, form: Omit<Step, 'relation'>): void => {
    for (const property of properties)
      for (const relation of form.aspect ? [graph.terms.term(property)] : withWider(property))
        add({ relation, ...form }, sample);
  };
  for (const [route, form] of RULED) addRuled(ahead.many(sample, route), form);
  if (nodes.length <= UNFOLDED_FROM) {
    const filled = unfold(links, sample, 'sample', (unfolding) =>
      seq(unfolding.defined(sample, 'classes'), reverse(SOME), RULED_PROPERTY),
    );
    addRuled(filled.reach.keys(), { direction: 'backward' });
  }
  return [...found.values()];
}

const SIBLINGS = seq(out(rdfs('subClassOf')), TELLING, into(rdfs('subClassOf')));
const PEER_RESTRICTIONS = { forward: expressionsOf(false), backward: reverse(FILLER) };

/** The relations that a class's siblings have restrictions on, or are fillers for. The commonest come first. */
export function siblingSteps({ graph, sampler }: Links, node: number, direction: Direction): Step[] {
  const restrictions = sampler.from(
    sampleOf(sampler.nodes(node, SIBLINGS), SAMPLED_NODES),
    PEER_RESTRICTIONS[direction],
  );
  const uses = new Map<number, number>();
  for (const restriction of sampleOf([...restrictions.keys()], 2 * SAMPLED_NODES))
    for (const property of sampler.nodes(restriction, RULED_PROPERTY))
      uses.set(property, (uses.get(property) ?? 0) + 1);
  return [...uses]
    .sort((a, b) => b[1] - a[1])
    .map(([property]) => ({ relation: graph.terms.term(property), direction }));
}
