/** Where a question can be lost, in the order that it passes them. The last is for one that has no answers. */
export const LOSS_STAGES = [
  'term not found',
  'plan not reachable',
  'not in the beam',
  'not ranked first',
  'declined',
  'answered anyway',
] as const;

export type LossStage = (typeof LOSS_STAGES)[number];

/** What a file of questions knows of one. */
export interface Expected {
  answers: readonly unknown[];
  topics: readonly string[];
}

export interface Loss {
  stage: LossStage;
  /** A reading that gives the expected answers, if one was found. */
  rightReading: string | null;
}
