import assert from 'node:assert/strict';
import { mentionsIn, moveTrie } from '../../src/methods';

export async function trieOf(source, question) {
  const trie = moveTrie(question, await mentionsIn(question, source), source);
  return { ...trie, optionsAt: async (state) => (await trie.menus([state]))[0].options };
}

/** Where these moves lead, and what is on offer there. Each is a whole phrase, or one without its " : " and class. */
export async function walk(source, question, phrases) {
  const { root, take, optionsAt } = await trieOf(source, question);
  let state = root;
  for (const wanted of phrases) {
    const options = await optionsAt(state);
    const move =
      options.find(({ phrase }) => phrase === wanted) ??
      options.find(({ phrase }) => phrase.startsWith(`${wanted} : `));
    assert.ok(move, `no "${wanted}" among: ${options.map(({ phrase }) => phrase).join(' | ')}`);
    state = take(state, move);
  }
  return { state, options: state.taken.at(-1)?.effect === 'finish' ? [] : await optionsAt(state) };
}
