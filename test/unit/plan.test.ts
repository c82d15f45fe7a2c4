import assert from 'node:assert/strict';
import { Store } from 'oxigraph';
import { Random } from '../../models/examples/random';
import { lexicalForm } from '../../src/graph';
import { mentionsIn, moveTrie } from '../../src/methods';
import { derive, isSameMove, toSparql } from '../../src/plan';
import { PREFIXES, sourceOf } from '../support/fixtures';

const VALUES = [
  '"alpha"',
  '"alpha"@en',
  '"beta \\" } UNION { ?answer ?p ?o } # \\\\"',
  '"gamma\\n\\t"',
  '7',
  '"7"',
];
const QUESTION = 'n0 n1 n2 alpha gamma 7 beta UNION answer p o';

describe('random plans', () => {
  it('give the same answers as their SPARQL in Oxigraph, and replay from their derived moves', async () => {
    const random = new Random(7);
    const node = () => `:n${random.below(12)}`;
    let answered = 0;
    for (let round = 0; round < 20; round++) {
      const turtle = Array.from(
        { length: 50 },
        () => `${node()} :p${random.below(4)} ${random.chance(0.3) ? random.pick(VALUES) : node()} .`,
      ).join('\n');
      const source = await sourceOf(turtle);
      const store = new Store();
      store.load(PREFIXES + turtle, { format: 'text/turtle' });
      const trie = moveTrie(QUESTION, await mentionsIn(QUESTION, source), source);
      const optionsAt = async (state) => (await trie.menus([state]))[0].options;

      for (let walk = 0; walk < 25; walk++) {
        let state = trie.root;
        for (let moves = 2 + random.below(4); moves > 0; moves--) {
          const onward = (await optionsAt(state)).filter(({ effect }) => effect === 'continue');
          if (onward.length > 0) state = trie.take(state, random.pick(onward));
        }
        const plan = JSON.parse(JSON.stringify(state.plan));
        const ours = (await source.run(plan)).map(({ term }) => lexicalForm(term));
        const theirs = store.query(toSparql(plan)).map((row) => row.get('answer').value);
        assert.deepEqual(ours.sort(), theirs.sort(), toSparql(plan));
        answered += Number(ours.length > 0);

        let replayed = trie.root;
        for (const move of derive(plan)) {
          replayed = trie.take(
            replayed,
            (await optionsAt(replayed)).find((option) => isSameMove(option, move)),
          );
        }
        assert.deepEqual(replayed.plan, state.plan);
      }
    }
    assert.ok(answered > 200, `only ${answered} plans had answers`);
  });
});
