// Plans written by hand, in few words.
import { toResult } from '../../src/engine/result';
import { owl, rdf, rdfs } from '../../src/links';
import { answer } from '../../src/methods/answer';
import { extended } from '../../src/plan';
import { EX, sourceOf } from './fixtures';

const STANDARD = {
  type: rdf('type'),
  subClassOf: rdfs('subClassOf'),
  label: rdfs('label'),
  Class: owl('Class'),
};

export const iri = (name) => STANDARD[name] ?? EX + name;
export const out = (name, more = {}) => ({
  kind: 'follow',
  relation: iri(name),
  direction: 'forward',
  ...more,
});
export const into = (name, more = {}) => out(name, { direction: 'backward', ...more });
export const at = (name, ...moves) => moves.reduce(extended, { kind: 'start', terms: [iri(name)] });
export const every = (name, ...moves) => at(name, into('type', { depth: 'any' }), ...moves);
export const value = (...path) => ({ path });
export const summed = (aggregate, ...path) => ({ path, aggregate });
export const show = (...columns) => ({ kind: 'show', columns });
export const naming = (kind, name, more = {}) => ({ kind, terms: [iri(name)], ...more });
export const compare = (measure, is, ...values) => ({ kind: 'compare', measure, is, to: { values } });
export const BACK = { kind: 'back' };

export const KENNEL = `
:Dog rdfs:subClassOf :Animal . :Cat rdfs:subClassOf :Animal . :Poodle rdfs:subClassOf :Dog .
:Animal owl:disjointWith :Person . :Dog owl:disjointWith :Cat . :Vet rdfs:subClassOf :Person .
:ann a :Person ; :age 40 ; :hasDog :rex, :fifi ; :livesIn :oslo .
:bob a :Vet ; :age 30 ; :hasDog :max ; :livesIn :oslo ; :treats :rex .
:cy a :Person ; :age 30 ; :livesIn :bergen .
:di a :Person ; :age "unknown" .
:rex a :Dog ; :nick "R" ; :age 7 .
:fifi a :Poodle ; :nick "F" ; :age 2 .
:max a :Dog ; :nick "M" .
:oslo a :City . :bergen a :City .
`;

/** The result of a plan, as the command line and the panel get it. */
export async function resultOf(plan, { turtle = KENNEL, limit = undefined, missingImports = [] } = {}) {
  const outcome = await answer({ plan, english: 'A reading.', confidence: 1 }, await sourceOf(turtle), {
    limit,
  });
  const report = { triples: 0, files: [], missingImports, leftOut: [], mixed: [], brokenCatalogs: [] };
  return { ...toResult('A question?', outcome, { name: 'planner', provider: 'cpu' }, report), ms: 1 };
}
