// How many of the reasoner's subclass and type facts Clew finds.
import { termKind, type Direction, type Term } from '../../src/graph';
import { isBuiltIn, rdf, rdfs } from '../../src/links';
import type { Source } from '../../src/plan';
import type { Reasoner, Reply, Request } from './reasoner';

export type Fact = [subject: Term, relation: Term, object: Term];

export interface Recall {
  facts: Fact[];
  /** Asking from the class for what lies under it. */
  missedDown: Fact[];
  missedUp: Fact[];
}

export const RELATIONS = { subclasses: rdfs('subClassOf'), instances: rdf('type') };
export type Sort = keyof typeof RELATIONS;

/** Between named terms. An unsatisfiable class lies under every class, so it is left out. */
function factsOf(reply: Reply, sort: Sort): Fact[] {
  if (!reply.isConsistent) return [];
  const counts = (term: Term): boolean =>
    termKind(term) === 'iri' &&
    !isBuiltIn(term) &&
    !/^urn:(blank|planted)/.test(term) &&
    !reply.unsatisfiable.includes(term);
  return Object.entries(reply[sort]).flatMap(([object, subjects]) =>
    counts(object) ? subjects.filter(counts).map((subject): Fact => [subject, RELATIONS[sort], object]) : [],
  );
}

export async function recallOf(source: Source, reply: Reply, sort: Sort): Promise<Recall> {
  const facts = factsOf(reply, sort);
  async function missed(direction: Direction): Promise<Fact[]> {
    const [near, far] = direction === 'forward' ? [0, 2] : [2, 0];
    const found = new Map<Term, Set<Term>>();
    for (const start of new Set(facts.map((fact) => fact[near]))) {
      const from = { kind: 'start' as const, terms: [start] };
      const { answers } = await source.run({
        kind: 'follow',
        from,
        relation: RELATIONS[sort],
        direction,
        depth: 'any',
      });
      found.set(start, new Set(answers.map(({ term }) => term)));
    }
    return facts.filter((fact) => !found.get(fact[near])?.has(fact[far]));
  }
  return { facts, missedDown: await missed('backward'), missedUp: await missed('forward') };
}

/** By the OWL API's names for axioms and class expressions. */
const CAUSES = {
  'domains and ranges': 'ObjectPropertyDomain ObjectPropertyRange DataPropertyDomain',
  complements: 'ObjectComplementOf',
  only: 'ObjectAllValuesFrom',
  disjointness: 'DisjointClasses DisjointUnion',
  counts: `ObjectMinCardinality ObjectMaxCardinality ObjectExactCardinality DataMinCardinality DataMaxCardinality
    DataExactCardinality FunctionalObjectProperty InverseFunctionalObjectProperty`,
  'unions and enumerations': 'ObjectUnionOf ObjectOneOf',
  'chains and transitivity': 'SubPropertyChainOf TransitiveObjectProperty',
  'inverses and symmetry': 'InverseObjectProperties SymmetricObjectProperty',
  sameAs: 'SameIndividual',
};

/** Takes one kind of axiom after another away, and puts each miss down to the kind with which it goes. */
export async function causesOf(
  java: Reasoner,
  request: Request,
  missed: Fact[],
): Promise<Map<string, Fact[]>> {
  const causes = new Map<string, Fact[]>();
  const without: string[] = [];
  for (const [cause, names] of Object.entries(CAUSES)) {
    if (missed.length === 0) break;
    without.push(...names.split(/\s+/));
    const reply = await java.ask({ ...request, without, wantsFacts: true });
    const left = new Set([...factsOf(reply, 'subclasses'), ...factsOf(reply, 'instances')].map(String));
    causes.set(
      cause,
      missed.filter((fact) => !left.has(String(fact))),
    );
    missed = missed.filter((fact) => left.has(String(fact)));
  }
  return causes.set('none of these', missed);
}
