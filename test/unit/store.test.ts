import assert from 'node:assert/strict';
import { basename } from 'node:path';
import fc from 'fast-check';
import { Store } from '../../src/engine/store';
import { EX, largeTurtle } from '../support/fixtures';
import { contents, Files } from '../support/store';

async function indexesOf(store, states) {
  const stored = await store.load(states, {});
  assert.deepEqual(
    stored.files.flatMap(({ problems }) => problems),
    [],
  );
  return stored.indexes({});
}

describe('the store', () => {
  it('parses only the files that changed or are new', async () => {
    const [store, files] = [new Store(), new Files().save('a', ':a :p :b .').save('b', ':b :p :c .')];
    await indexesOf(store, files.named());
    files.spoil('a').save('b', ':b :p :d .').save('c', ':c :p :d .');
    const { graph, lexicon } = await indexesOf(store, files.named());
    assert.equal(graph.size, 3);
    assert.equal(lexicon.lookup(['d'])[0][0].label, 'd');
  });

  it('keeps the indexes while nothing changes, also if more files are looked at in between', async () => {
    const [store, files] = [new Store(), new Files().save('a', ':a :p :b .').save('old', ':a :p :c .')];
    const open = async () => (await store.load(files.named(), {}), indexesOf(store, files.named('a')));
    assert.equal(await open(), await open());
    files.spoil('old').save('a', ':a :p :d .');
    assert.equal((await open()).graph.terms.idOf(`${EX}c`), undefined);
    assert.equal((await indexesOf(store, files.named())).graph.size, 2);
  });

  it("keeps a triple that two files state, at the other's position, when one goes", async () => {
    const [store, files] = [new Store(), new Files().save('a', ':a :p :b .').save('b', '\n\n:a :p :b .')];
    const position = async (...names) => {
      const { graph } = await indexesOf(store, files.named(...names));
      return [graph.size, basename(graph.files[graph.triples.file[0]]), graph.triples.line[0]];
    };
    assert.deepEqual(await position('a', 'b'), [1, 'a', 1]);
    files.spoil('b');
    assert.deepEqual(await position('b'), [1, 'b', 3]);
  });

  it('keeps neither terms nor prefixes of old versions and broken files', async () => {
    const [store, files] = [new Store(), new Files().save('a', ':a :p :b .')];
    const alone = await contents(store, files.named());
    await contents(store, files.save('b', `@prefix x: <${EX}> . :thing :p :b .`).named());
    const { terms, senses } = await contents(
      store,
      files.save('b', `@prefix y: <${EX}> . :other :p :b . :cut`).named(),
      ['thing', 'other'],
    );
    assert.deepEqual([terms, senses], [alone.terms, [[], []]]);
    const { names } = await (await store.load(files.named(), {})).indexes({});
    assert.deepEqual([names.identified('x:a'), names.identified('y:a')], [[], []]);
  });

  it('is sound after a cancel, while reading or while indexing', async () => {
    const [store, files] = [new Store(), new Files().save('a', ':a :p :b .').save('b', ':b :p :c .')];
    for (const stage of [/Reading/, /Indexing/]) {
      await indexesOf(store, files.named());
      files.save('b', largeTurtle(files.saves));
      const controller = new AbortController();
      const work = {
        signal: controller.signal,
        onProgress: ({ message }) => stage.test(message) && controller.abort(),
      };
      const opened = store.load(files.named(), work).then((stored) => stored.indexes(work));
      await assert.rejects(opened, { name: 'AbortError' });
      assert.deepEqual(await contents(store, files.named()), await contents(new Store(), files.named()));
    }
  });

  it('is the same as a fresh one after any history', async () => {
    const names = ['one', 'two', 'three', 'four'];
    const node = fc.constantFrom(':a', ':b', ':c', ':Thing', '_:x', '[]', '[ :p :a ]');
    const statement = fc.oneof(
      {
        weight: 12,
        arbitrary: fc
          .tuple(
            node,
            fc.constantFrom(':p', 'a', 'rdfs:label'),
            fc.oneof(node, fc.constantFrom('"a thing"', '5')),
          )
          .map((terms) => `${terms.join(' ')} .`),
      },
      { weight: 2, arbitrary: fc.constantFrom(`@prefix x: <${EX}> .`, `@prefix y: <${EX}> .`) },
      { weight: 1, arbitrary: fc.constant(':broken :off') },
    );
    const step = fc.record({
      action: fc.constantFrom('save', 'save', 'type'),
      name: fc.constantFrom(...names),
      turtle: fc.array(statement, { maxLength: 8 }).map((lines) => lines.join('\n')),
      glanced: fc.shuffledSubarray(names),
      chosen: fc.shuffledSubarray(names, { minLength: 1 }),
    });
    const property = fc.asyncProperty(fc.array(step, { maxLength: 8 }), async (steps) => {
      const [store, files] = [new Store(), new Files()];
      for (const name of names) files.save(name, ':a :p :b . _:x :p :a .');
      for (const { action, name, turtle, glanced, chosen } of steps) {
        files[action](name, turtle);
        await store.load(files.named(...glanced), {});
        const states = files.named(...chosen);
        assert.deepEqual(await contents(store, states), await contents(new Store(), states));
      }
    });
    await fc.assert(property, { seed: 4, numRuns: 150 });
  });
});
