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
import { FILLED_FROM_BELOW, OF_ITS_CLASS, SOME, VALUE } from './restrictions';
import { anyOf, into, maybe, NAMED, out, reverse, seq, where, type Route } from './route';
import { stepKey, type Step } from './step';
import { BOOKKEEPING, isBuiltIn, rdfs, sh } from './vocabulary';

/** A step with its switches unset, and some nodes to try it from. It may yet lead nowhere. */
export interface Candidate {
  step: Step;
  from: number[];
}

const DIRECTIONS = ['forward', 'backward'] as const;
const TRIED_FROM = 16;
const SAMPLED_NODES = 64;

const PARENT_PROPERTY = out(rdfs('subPropertyOf'));
/** Relations that are further up say so little that they only crowd the menu. */
const WIDER = seq(PARENT_PROPERTY, maybe(PARENT_PROPERTY), NAMED);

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
export function candidatesAt(links: Links, nodes: readonly number[]): Candidate[] {
  const { graph, sampler } = links;
  const sample = sampleOf(nodes, SAMPLED_NODES);
  const found = new Map<string, Candidate>();
  const add = (step: Step | undefined, from: number[]): void => {
    const known = step && found.get(stepKey(step));
    if (step) found.set(stepKey(step), { step, from: known ? [...new Set([...known.from, ...from])] : from });
  };
  const withWider = (property: number): Term[] => [
    graph.terms.term(property),
    ...sampler
      .nodes(property, WIDER)
      .map((node) => graph.terms.term(node))
      .filter((iri) => !isBuiltIn(iri)),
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
      for (const relation of withWider(predicate)) add(usualForm(links, relation, direction), from);
  }

  for (const [relation, { isForwardOnly }] of BUILT_IN)
    for (const direction of isForwardOnly ? ['forward' as const] : DIRECTIONS)
      add({ relation, direction }, sample);

  const filledByDefinition = seq(
    links.unfolding(sampler).defined(sample, 'classes'),
    reverse(SOME),
    RULED_PROPERTY,
  );
  for (const [route, form] of [...RULED, [filledByDefinition, { direction: 'backward' }] as const]) {
    for (const property of sampler.from(sample, route).keys())
      for (const relation of 'aspect' in form ? [graph.terms.term(property)] : withWider(property))
        add({ relation, ...form }, sample);
  }
  return [...found.values()];
}
