import type { Result } from './results';

export type PanelState =
  | { type: 'working'; question: string }
  | { type: 'result'; result: Result }
  | { type: 'stopped'; question: string; message: string };

export type Intent =
  | { type: 'ready' }
  | { type: 'ask' }
  | { type: 'copySparql' }
  /** By position in the result, so that the page can open nothing but evidence. */
  | { type: 'openStep'; answer: number; step: number; triple?: number };
