import type { Menu, Trie } from '../../src/decode';
import { mentionsIn, moveTrie } from '../../src/methods';
import type { Move, MoveSource, State } from '../../src/plan';
import type { Random } from './random';
import { NONE, type Turn } from './turns';

/** A question as the product meets it: text and a source. */
export interface Exercise {
  origin: string;
  question: string;
  source: MoveSource;
  /** An exercise that has no answer ends with "none of these". */
  turns: Turn[];
}

export interface LabelledMenu {
  menu: Menu;
  isRight: boolean[];
}

export interface Visit {
  state: State;
  menu: Menu<Move>;
  right: Move[];
  /** The turns after this one. */
  later: Turn[];
}

const MAX_OPTIONS = 14;
const MAX_TEMPTING = 7;
const WRONG_TURNS_PER_MENU = 0.33;

export async function trieOf({ question, source }: Exercise): Promise<Trie<State, Move>> {
  return moveTrie(question, await mentionsIn(question, source), source);
}

/** Walks the product's own trie along right moves. Nothing, if the linker missed a term or a step is not on offer. */
export async function rightWay(
  trie: Trie<State, Move>,
  turns: readonly Turn[],
  choose: (onward: Move[], state: State) => Move | undefined,
): Promise<Visit[]> {
  const visits: Visit[] = [];
  let state = trie.root;
  let menu: Menu<Move> | undefined;
  for (const [at, turn] of turns.entries()) {
    menu ??= (await trie.menus([state]))[0];
    const right = turn.pick(menu.options);
    if (right.length === 0 && turn.isOptional) continue;
    if (right.length === 0) return [];
    visits.push({ state, menu, right, later: turns.slice(at + 1) });
    const next = choose(
      right.filter(({ effect }) => effect === 'continue'),
      state,
    );
    if (!next) break;
    [state, menu] = [trie.take(state, next), undefined];
  }
  return visits;
}

/** The menus along the right way, with a few wrong turns that must be rejected. */
export async function labelledMenus(exercise: Exercise, random: Random): Promise<LabelledMenu[]> {
  const trie = await trieOf(exercise);
  const visits = await rightWay(trie, exercise.turns, (onward) => random.pick(onward));
  const relations = new Set(visits.flatMap(({ right }) => right.map(relationOf)).filter(Boolean));
  const words = new Set(exercise.question.toLowerCase().match(/[a-z]{4,5}/g));
  const isTempting = (move: Move): boolean =>
    relations.has(relationOf(move)) ||
    Boolean(
      move.does.kind === 'follow'
        ? move.label
            ?.toLowerCase()
            .match(/[a-z]{4,5}/g)
            ?.some((word) => words.has(word))
        : move.does.kind === 'exclude' || (move.does.kind === 'keep' && move.mention),
    );
  const labelled: LabelledMenu[] = [];

  function add(menu: Menu<Move>, right: Move[]): void {
    const kept = menu.options
      .filter((move) => move.effect !== 'continue' || right.includes(move))
      .slice(0, MAX_OPTIONS);
    const rivals = (): Move[] => menu.options.filter((move) => !kept.includes(move) && !right.includes(move));
    kept.push(...random.sample(rivals().filter(isTempting), MAX_TEMPTING));
    kept.push(...random.sample(rivals(), MAX_OPTIONS - kept.length));
    if (kept.length > 1)
      labelled.push({ menu: { ...menu, options: kept }, isRight: kept.map((move) => right.includes(move)) });
  }

  /** Goes wrong once and may then go on as if it had not, since a late "stop" must notice an early fault. */
  async function addWrongTurn({ state, later }: Visit, wrong: Move[]): Promise<void> {
    const tempting = wrong.filter(isTempting);
    let astray = trie.take(state, random.pick(tempting.length > 0 && random.chance(0.5) ? tempting : wrong));
    let [menu] = await trie.menus([astray]);
    for (const turn of later) {
      const next = turn.pick(menu.options).find(({ effect }) => effect === 'continue');
      if (!next || random.chance(0.4)) break;
      astray = trie.take(astray, next);
      [menu] = await trie.menus([astray]);
    }
    add(menu, NONE.pick(menu.options));
  }

  for (const visit of visits) {
    add(visit.menu, visit.right);
    const wrong = visit.menu.options.filter(
      (move) => move.effect === 'continue' && !visit.right.includes(move),
    );
    if (wrong.length > 0 && random.chance(WRONG_TURNS_PER_MENU)) await addWrongTurn(visit, wrong);
  }
  return labelled;
}

function relationOf({ does }: Move): string | undefined {
  return does.kind === 'follow' ? does.relation : undefined;
}
