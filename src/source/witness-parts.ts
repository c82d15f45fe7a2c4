// Puts the parts of a witness together.
import type { Grounds, Witness } from '../plan';

export const NOTHING: Witness = { path: [], conditions: [], findings: [], searched: [] };

/** How many of a count's members, or of what is stated instead, stand for the rest. */
export const EXAMPLES = 3;

export function joined(...parts: Partial<Witness>[]): Witness {
  return {
    path: parts.flatMap(({ path = [] }) => path),
    conditions: parts.flatMap(({ conditions = [] }) => conditions),
    findings: parts.flatMap(({ findings = [] }) => findings),
    searched: parts.flatMap(({ searched = [] }) => searched),
  };
}

/** A path that only explains another is among that one's conditions. */
export function asGrounds({ path, conditions, findings, searched }: Witness): Grounds {
  return { conditions: [...path, ...conditions], findings, searched };
}
