import type { Direction, Term } from '../ontology';
import type { Entity, Sense } from '../terms';
import type { Plan, Step } from './plan';

/** A relation that can be followed from a plan's focus. */
export interface Offer extends Step {
  label: string;
  /** The name of the class that it leads to, if there is one. */
  leadsTo?: string;
  /** The focus has no such link, though others of its class do or the schema allows it. */
  isEmpty: boolean;
}

export interface Found {
  term: Term;
  label: string;
}

export interface StatedTriple {
  subject: Term;
  predicate: Term;
  object: Term;
  file: string;
  line: number;
}

/** One link of a path. Subject and object are as stated, whichever way the link was walked. */
export interface PathStep {
  subject: Found;
  relation: Found;
  object: Found;
  direction: Direction;
  inferred: boolean;
  triples: StatedTriple[];
}

/** What search needs. A bare schema can provide it. */
export interface MoveSource {
  lookup(spans: readonly string[], signal?: AbortSignal): Promise<Sense[][]>;
  offers(plans: readonly Plan[], signal?: AbortSignal): Promise<Offer[][]>;
}

/** The seam between reading a question and the data. Calls are batched and take whole plans. */
export interface Source extends MoveSource {
  nearest(text: string, limit: number): Promise<Entity[]>;
  /** Every answer, each once. */
  run(plan: Plan, signal?: AbortSignal): Promise<Found[]>;
  /** One path for each answer. */
  witness(plan: Plan, answers: readonly Found[], signal?: AbortSignal): Promise<PathStep[][]>;
  /** Whether each triple is stated at its position, looked up by its text and not by any search. */
  holds(triples: readonly StatedTriple[]): Promise<boolean[]>;
}
