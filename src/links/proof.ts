import type { Trail, Walker } from './walk';

export interface Proof {
  /** The node where the walk began. */
  origin: number;
  /** The rows of the stated triples, in the order of the walk. */
  rows: number[];
  /** The inferences that were used. With none, one axiom states the link. */
  rules: string[];
}

/** Unrolls a trail. Side conditions are walked again here, so only the answers that are shown pay for them. */
export function proofOf(trail: Trail, walker: Walker): Proof {
  const entries: Exclude<Trail, number>[] = [];
  for (; typeof trail !== 'number'; trail = trail.previous) entries.push(trail);
  const [rows, rules] = [new Set<number>(), new Set<string>()];
  for (const { at, mark } of entries.reverse()) {
    if (!mark) rows.add(at);
    else if (mark.kind === 'by') {
      rules.add(mark.rule);
      for (const row of mark.axioms) rows.add(row);
    } else if (mark.kind === 'where') {
      const [side] = walker.from([at], mark.part).values();
      const proof = proofOf(side, walker);
      for (const row of proof.rows) rows.add(row);
      for (const rule of proof.rules) rules.add(rule);
    }
  }
  return { origin: trail, rows: [...rows], rules: [...rules] };
}
