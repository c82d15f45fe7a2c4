// A best-first search of the trie of moves for a plan that gives known answers.
import type { Menu, Trie } from '../decode';
import { extended, isAggregate, isFilter, type Follow, type Move, type Plan, type State } from '../plan';
import type { ChanceGuard } from './chance';
import type { Probe, Sight } from './gold';

/** In menus. Running a plan counts as one, and as more if it has many answers. */
const MAX_WORK = 4000;
/** These are in nats, as the cost of a move is. */
const NEARNESS = 9;
const PER_UNUSED_NAME = 2;
const HITTING_STEP = 0.5;
/** A value that no word spells can pick out any answer at all, so it is tried late. */
const UNSAID_VALUE = 4;

/** What the last focus showed of the way to the gold. A branch inherits it. */
interface Prospect {
  nearness: number;
  /** The steps from that focus that reach some of the gold. */
  leads: Follow[];
}

interface Candidate {
  state: State;
  cost: number;
  rank: number;
  prospect: Prospect;
}

export interface WideSearch {
  trie: Trie<State, Move>;
  probe: Probe;
  guard: ChanceGuard;
  /** The probability of each option. */
  guide(menu: Menu<Move>): Promise<number[]>;
  isRight(state: State): Promise<boolean>;
}

export async function searchWidely(search: WideSearch, signal?: AbortSignal): Promise<State | undefined> {
  const { trie, probe, guard } = search;
  const seen = new Set<string>();
  // Each menu's candidates, the best last.
  const frontier: Candidate[][] = [
    [{ state: trie.root, cost: 0, rank: 0, prospect: { nearness: 0, leads: [] } }],
  ];
  const limit = probe.spent + MAX_WORK;

  for (let next = takeBest(frontier); next && probe.spent < limit; next = takeBest(frontier)) {
    signal?.throwIfAborted();
    const { state, cost } = next;
    probe.spent++;
    if (state.taken.at(-1)?.effect === 'finish') {
      if (await search.isRight(state)) return state;
      continue;
    }
    const plan = state.frames.length === 0 ? state.plan : undefined;
    if (plan) {
      const sight = await probe.look(plan);
      if (isDeadEnd(plan, sight, probe)) continue;
      // Many plans reach one focus, and the first is the likeliest.
      const key = [
        plan.kind === 'start',
        plan.kind === 'show',
        guard.unused(state.taken),
        sight.identity,
      ].join(' ');
      if (sight.identity !== undefined && seen.has(key)) continue;
      seen.add(key);
    }

    const [menu] = await trie.menus([state]);
    const stop = menu.options.find(({ does }) => does.kind === 'stop');
    if (stop && (await search.isRight(trie.take(state, stop)))) return trie.take(state, stop);

    const prospect = plan ? await prospectAt(plan, menu, next.prospect, probe, limit) : next.prospect;
    const shares = await search.guide(menu);
    const candidates = menu.options.flatMap((move, at): Candidate[] => {
      if (move === stop || !couldGive(move, probe.gold.answers)) return [];
      const child = trie.take(state, move);
      const surprise = -Math.log(shares[at]) + (move.isValue ? UNSAID_VALUE : 0);
      // Questions seldom say that the start is left out.
      const isLikely = isLead(move, state, prospect) || move.does.kind === 'exclude';
      const total = cost + (isLikely ? Math.min(surprise, HITTING_STEP) : surprise);
      const leaves = plan && move.does.kind === 'follow' && !isLikely;
      const rank =
        total +
        PER_UNUSED_NAME * guard.unused(child.taken).length -
        (leaves ? 0 : NEARNESS * prospect.nearness);
      return [{ state: child, cost: total, rank, prospect }];
    });
    frontier.push(candidates.sort((a, b) => a.rank - b.rank).reverse());
  }
  return undefined;
}

function takeBest(frontier: Candidate[][]): Candidate | undefined {
  const rankOf = (list: Candidate[]): number => list.at(-1)?.rank ?? Infinity;
  return frontier.reduce((best, list) => (rankOf(list) < rankOf(best) ? list : best)).pop();
}

function isDeadEnd(plan: Plan, { size, hits }: Sight, { gold }: Probe): boolean {
  // A further column only adds cells, unless it turns one row of aggregates into a row for each node.
  if (plan.kind === 'show') return size === 0 || (hits.length < size && !plan.columns.every(isAggregate));
  return size === 0 && ![...gold.answers].every((answer) => answer === 'false' || Number(answer) === 0);
}

/** Looks one step ahead, since a question's conditions mostly come just before its last step or its columns. */
async function prospectAt(
  plan: Plan,
  { options }: Menu<Move>,
  before: Prospect,
  probe: Probe,
  limit: number,
): Promise<Prospect> {
  const own = await probe.look(plan);
  if (plan.kind === 'show') {
    const isOnTrack = own.hits.length === own.size;
    return { ...before, nearness: isOnTrack ? Math.max(before.nearness, 0.5) + probe.nearness([own]) : 0 };
  }
  // What is left of a focus reaches no more than all of it did.
  const isNarrowed = (isFilter(plan) && plan.kind !== 'either') || plan.kind === 'rank';
  const steps = isNarrowed
    ? before.leads
    : options.flatMap(({ does, isEmpty }) => (does.kind === 'follow' && !isEmpty ? does : []));
  const [leads, sights]: [Follow[], Sight[]] = [[], [own]];
  for (const step of steps) {
    if (probe.spent >= limit) break;
    const sight = await probe.look(extended(plan, step));
    if (sight.hits.length === 0) continue;
    leads.push(step);
    sights.push(sight);
  }
  return { leads, nearness: probe.nearness(sights) };
}

function isLead({ does }: Move, { frames, plan }: State, { leads }: Prospect): boolean {
  const isAtFocus = frames.every(({ opening, base }) => opening.as === 'column' && base === plan);
  return (
    isAtFocus &&
    does.kind === 'follow' &&
    leads.some(({ relation, direction }) => relation === does.relation && direction === does.direction)
  );
}

function couldGive({ does, effect }: Move, answers: ReadonlySet<string>): boolean {
  const isYesOrNo = answers.size === 1 && (answers.has('true') || answers.has('false'));
  if (does.kind === 'ask' || does.kind === 'overlap') return isYesOrNo;
  const isOutput = does.kind === 'itself' || (does.kind === 'open' && does.as === 'column');
  return effect !== 'reject' && !(isYesOrNo && (isOutput || effect === 'finish'));
}
