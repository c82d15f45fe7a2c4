export const MAX_TRIPLES = 30_000_000;
export const MAX_TERM_BYTES = 2 ** 31 - 1;

/** The input is larger than Clew accepts. The message is fit to show. */
export class LimitError extends Error {}
