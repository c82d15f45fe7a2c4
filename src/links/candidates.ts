// Which links may leave a set of nodes.
import type { Direction, Term } from '../graph';
import { BUILT_IN } from './built-in';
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
import type { Links } from './links';
import type { Lookahead } from './lookahead';
import { FILLED_FROM_BELOW, OF_ITS_CLASS, SOME, VALUE } from './restrictions';
import { anyOf, into, NAMED, NOWHERE, out, repeat, reverse, seq, where, type Route } from './route';
import { stepKey, type Step } from './step';
import { BOOKKEEPING, isBuiltIn, rdfs, sh } from './vocabulary';

/** A step with its switches unset, and some nodes to try it from. It may yet lead nowhere. */
export interface Candidate {
  step: Step;
  from: number[];
}

/** Definitions are costly to unfold, and a question about one starts at it. */
export const UNFOLDED_FROM = 4;

const DIRECTIONS = ['forward', 'backward'] as const;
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
export function sampleOf(nodes: readonly number[], size: number): number[] {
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

  const defined =
    nodes.length > UNFOLDED_FROM ? NOWHERE : links.unfolding(sampler).defined(sample, 'classes');
  const filledByDefinition = seq(defined, reverse(SOME), RULED_PROPERTY);
  for (const [route, form] of [...RULED, [filledByDefinition, { direction: 'backward' }] as const]) {
    for (const property of ahead.many(sample, route))
      for (const relation of 'aspect' in form ? [graph.terms.term(property)] : withWider(property))
        add({ relation, ...form }, sample);
  }
  return [...found.values()];
}
