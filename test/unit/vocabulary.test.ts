import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Vocabulary } from '../../src/terms/vocabulary';
import { wordsOf } from '../../src/terms/words';

describe('the vocabulary', () => {
  it('takes the same words from ASCII text by its fast path', () => {
    const property = fc.property(fc.array(fc.string({ unit: 'grapheme-ascii', maxLength: 30 })), (texts) => {
      const [fast, plain, ids] = [new Vocabulary(), new Vocabulary(), []];
      for (const text of texts) fast.internAscii(text, (id) => ids.push(id));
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
});
