import type { Menu } from '../../src/decode';
import { mentionsIn, moveTrie } from '../../src/methods';
import { isSameMove, type Move, type PlanMove, type State } from '../../src/plan';
import type { Exercise } from './exercise';
import type { Random } from './random';

export interface LabelledMenu {
  menu: Menu;
  isRight: boolean[];
}

const MAX_RIVALS = 11;
const WRONG_TURNS_PER_MENU = 0.33;

/** Walks the product's own trie along the right moves, with a few wrong turns that must be rejected. */
export async function labelledMenus(
  { question, source, turns }: Exercise,
  random: Random,
): Promise<LabelledMenu[]> {
  const trie = moveTrie(question, await mentionsIn(question, source), source);
  const menuAt = async (state: State): Promise<Menu<Move>> => (await trie.menus([state]))[0];
  const isAmong = (moves: PlanMove[], move: Move): boolean => moves.some((right) => isSameMove(right, move));
  const chain = turns.flat().filter((move) => move.kind === 'follow');
  const usesChain = (move: Move): boolean =>
    move.kind === 'follow' && chain.some(({ relation }) => relation === move.relation);
  const labelled: LabelledMenu[] = [];

  function add(menu: Menu<Move>, right: PlanMove[]): void {
    const isKept = (move: Move): boolean =>
      move.effect !== 'continue' || isAmong(right, move) || usesChain(move);
    const kept = menu.options.filter(isKept);
    const options = [
      ...kept,
      ...random.sample(
        menu.options.filter((move) => !isKept(move)),
        MAX_RIVALS + 2 - kept.length,
      ),
    ];
    if (options.length > 1)
      labelled.push({ menu: { ...menu, options }, isRight: options.map((move) => isAmong(right, move)) });
  }

  /** Goes wrong once and may then go on as if it had not, since a late "stop" must notice an early fault. */
  async function addWrongTurn(state: State, wrong: Move[], turn: number): Promise<void> {
    const tempting = wrong.filter(usesChain);
    let astray = trie.take(state, random.pick(tempting.length > 0 && random.chance(0.5) ? tempting : wrong));
    for (const later of turns.slice(turn + 1)) {
      const next = (await menuAt(astray)).options.find(
        (move) => move.kind === 'follow' && isAmong(later, move),
      );
      if (!next || random.chance(0.4)) break;
      astray = trie.take(astray, next);
    }
    add(await menuAt(astray), [{ kind: 'none' }]);
  }

  let state = trie.root;
  for (const [turn, right] of turns.entries()) {
    const menu = await menuAt(state);
    const chosen = menu.options.filter((move) => isAmong(right, move));
    // The linker missed the topic, or a renamed relation hid a step.
    if (chosen.length === 0) return [];
    add(menu, right);
    const wrong = menu.options.filter((move) => move.effect === 'continue' && !chosen.includes(move));
    if (wrong.length > 0 && random.chance(WRONG_TURNS_PER_MENU)) await addWrongTurn(state, wrong, turn);
    const onward = chosen.filter(({ effect }) => effect === 'continue');
    if (onward.length === 0) break;
    state = trie.take(state, random.pick(onward));
  }
  return labelled;
}
