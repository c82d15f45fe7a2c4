import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Vocabulary } from '../../src/terms/vocabulary';
import { humanise, wordsOf } from '../../src/terms/words';

describe('the vocabulary', () => {
  it('takes the same words from ASCII text by its fast path', () => {
    const property = fc.property(fc.array(fc.string({ unit: 'grapheme-ascii', maxLength: 30 })), (texts) => {
      const [fast, plain, ids] = [new Vocabulary(), new Vocabulary(), []];
      for (const text of texts) fast.internAscii(text, false, (id) => ids.push(id));
      const words = texts.flatMap(wordsOf);
      assert.deepEqual(
        ids,
        words.map((word) => plain.intern(word)),
      );
      assert.deepEqual(
        ids,
        words.map((word) => fast.intern(word)),
      );
      assert.deepEqual(fast.save().spelt, plain.save().spelt);
    });
    fc.assert(property, { seed: 1 });
  });

  it('parts camel case by that path as `humanise` does', () => {
    const property = fc.property(
      fc.string({ unit: fc.constantFrom(...'azAZazAZ1_. @[`{'), size: 'medium' }),
      (text) => {
        const [vocabulary, ids] = [new Vocabulary(), []];
        vocabulary.internAscii(text, true, (id) => ids.push(id));
        assert.deepEqual(
          ids,
          wordsOf(humanise(text)).map((word) => vocabulary.intern(word)),
        );
      },
    );
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });
});
