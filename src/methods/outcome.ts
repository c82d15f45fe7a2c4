import type { Found, Plan, Witness } from '../plan';
import type { Entity } from '../terms';

export interface Evidence extends Witness {
  answer: Found;
}

export interface Outcome {
  status: 'answered' | 'empty' | 'declined';
  reason?: string;
  reading?: { plan: Plan; sparql: string; english: string; confidence: number };
  answers: Evidence[];
  /** How many answers there are, which is more than are listed only if a limit was asked for. */
  total: number;
  nearest: Entity[];
  notes: string[];
  stages: { name: string; output: unknown }[];
}
