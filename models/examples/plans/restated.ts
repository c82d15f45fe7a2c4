// Other queries that mean the same, so that a planner is not marked wrong for finding them.
import { farClass, LITERAL_CLASSES, reverse, type Hop } from '../field';
import type { Clause, Quantity, Query } from './query';

const follow = (hop: Hop): Clause => ({ kind: 'follow', hop });

/** A rank or a table over all of one class, seen from the class at the other end of its first link. */
export function restated({ names, clauses }: Query): Query[] {
  const [first, second] = clauses;
  if (names.length > 0 || !first) return [];
  const from = (hop: Hop, moves: Clause[]): Query[] =>
    LITERAL_CLASSES.includes(farClass(hop)) ? [] : [{ names, owner: farClass(hop), clauses: moves }];

  if (first.kind === 'follow' && (second?.kind === 'rank' || second?.kind === 'show')) {
    const measures = second.kind === 'rank' ? [second.quantity] : second.columns;
    const isGrouped = (each: Quantity): boolean => 'moves' in each && each.moves.at(0)?.kind === 'back';
    const ungrouped = measures.map((each) =>
      isGrouped(each) && 'moves' in each
        ? { ...each, moves: each.moves.with(0, follow(reverse(first.hop))) }
        : each,
    );
    const same =
      second.kind === 'rank' ? { ...second, quantity: ungrouped[0] } : { ...second, columns: ungrouped };
    return measures.some(isGrouped) ? from(first.hop, [same, ...clauses.slice(2)]) : [];
  }
  if (first.kind !== 'rank' || first.top !== 1 || !('moves' in first.quantity)) return [];
  const { moves, aggregate } = first.quantity;
  const [link, ...onward] = moves;
  if (link.kind !== 'follow') return [];
  const back = follow(reverse(link.hop));
  if (aggregate === 'count' && first.isHighest)
    return from(link.hop, [
      back,
      { ...first, quantity: { aggregate, moves: [{ kind: 'back' }, ...onward] } },
      ...clauses.slice(1),
    ]);
  if (aggregate && aggregate !== (first.isHighest ? 'max' : 'min')) return [];
  if (onward.length > 0)
    return from(link.hop, [{ ...first, quantity: { moves: onward } }, back, ...clauses.slice(1)]);
  if (second?.kind !== 'follow') return [];
  return from(second.hop, [
    { ...first, quantity: { moves: [follow(reverse(second.hop)), link] } },
    ...clauses.slice(2),
  ]);
}
