export interface Option {
  phrase: string;
  /** `reject` is "none of these": it takes probability from a menu whose other options are all wrong. */
  effect: 'continue' | 'finish' | 'reject';
  /** Log-odds that are added to the scorer's. */
  prior: number;
}

export interface Menu<Choice extends Option = Option> {
  question: string;
  /** The part of the question that the choices so far have used, in UTF-16 offsets. */
  mention?: { start: number; end: number };
  soFar: readonly string[];
  options: readonly Choice[];
}

export interface Scorer {
  readonly name: string;
  /** A reading that is less probable than this is not shown. */
  readonly minConfidence: number;
  /** A logit for each option of each menu. */
  score(menus: readonly Menu[], signal?: AbortSignal): Promise<number[][]>;
}
