import type { Found, PathStep, Plan } from '../plan';
import type { Entity } from '../terms';

export interface Evidence {
  answer: Found;
  path: PathStep[];
}

export interface Outcome {
  status: 'answered' | 'empty' | 'declined';
  reason?: string;
  reading?: { plan: Plan; english: string; confidence: number };
  answers: Evidence[];
  /** How many answers there are, which is more than are listed only if a limit was asked for. */
  total: number;
  nearest: Entity[];
  stages: { name: string; output: unknown }[];
}
