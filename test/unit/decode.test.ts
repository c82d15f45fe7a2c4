import assert from 'node:assert/strict';
import { beamSearch } from '../../src/decode';

/** A trie of words, given each node's options with their probabilities. "." finishes and "!" rejects. */
function search(table, { width = 4, minProbability = 0, signal = undefined } = {}) {
  const asked = [];
  const effects = { '.': 'finish', '!': 'reject' };
  const trie = {
    root: '',
    take: (node, { phrase }) => node + phrase,
    menus: async (nodes) =>
      nodes.map((node) => {
        asked.push(node);
        return {
          question: node,
          soFar: [],
          options: Object.keys(table[node]).map((phrase) => ({
            phrase,
            prior: 0,
            effect: effects[phrase] ?? 'continue',
          })),
        };
      }),
  };
  const score = async (menus) => menus.map(({ question }) => Object.values(table[question]).map(Math.log));
  return beamSearch(trie, { name: 'table', minProbability, score }, { width, signal }).then((decoded) => ({
    ...decoded,
    asked,
  }));
}

const TABLE = {
  '': { a: 0.6, b: 0.3, c: 0.1 },
  a: { '.': 0.2, '!': 0.8 },
  b: { '.': 0.9, d: 0.1 },
  c: { '.': 1 },
};

describe('beam search', () => {
  it('recovers from a first choice that is then rejected', async () => {
    const { finished, rejected } = await search(TABLE);
    assert.deepEqual(
      finished.map(({ node, probability }) => `${node} ${probability.toFixed(2)}`),
      ['b. 0.27', 'a. 0.12', 'c. 0.10'],
    );
    assert.equal(rejected.node, 'a');
  });

  it('builds only the branches that the beam takes and that can still win', async () => {
    assert.deepEqual((await search(TABLE, { width: 2 })).asked, ['', 'a', 'b']);
  });

  it('finishes nothing below the floor', async () =>
    assert.deepEqual((await search(TABLE, { minProbability: 0.28 })).finished, []));

  it('fails closed when scores are not numbers', async () =>
    assert.deepEqual((await search({ '': { '.': NaN, a: 1 } })).finished, []));

  it('stops when it is cancelled', () =>
    assert.rejects(search(TABLE, { signal: AbortSignal.abort() }), { name: 'AbortError' }));
});
