import assert from 'node:assert/strict';
import { jsonLine } from '../../src/cli/output';
import { resultText } from '../../src/cli/text';
import { at, every, naming, out, resultOf, show, summed, value } from '../support/hand-plans';

const linesOf = (result) =>
  [...resultText(result)]
    .join('')
    .replace(/ {2}\(\S+graph\.ttl:\d+\)/g, '')
    .split('\n');

describe('a result as text', () => {
  it('aligns a table, whatever its labels hold', async () => {
    const turtle =
      ':a a :T ; rdfs:label "東京" ; :size 1200 . :b a :T ; rdfs:label "x\\ny" ; :size 7 . :c a :T .';
    const lines = linesOf(await resultOf(every('T', show(value(), value(out('size')))), { turtle }));
    assert.deepEqual(lines.slice(2, 7), [
      '   T     size',
      '   ────  ────',
      '1  c        —',
      '2  x y      7',
      '3  東京  1200',
    ]);
    assert.deepEqual(lines.slice(-6, -3), ['Row 3', '    T ←type— 東京', '    東京 —size→ 1200']);
  });

  it('gives a number with its title and its members', async () => {
    assert.deepEqual(linesOf(await resultOf(at('bob', show(summed('count', out('hasDog')))))).slice(2, 6), [
      'number of dogs: 1',
      '    1 member:',
      '        max',
      '            bob —hasDog→ max',
    ]);
  });

  it('says what kind of no it is, the unused words and the alternatives', async () => {
    const alternatives = [
      { reading: 'Another.', confidence: 0.4, plan: {}, answers: [{ label: 'a' }, { label: 'b' }], total: 9 },
    ];
    const lines = linesOf({
      ...(await resultOf(at('rex', naming('ask', 'Poodle')))),
      alternatives,
      unused: ['old'],
    });
    assert.match(lines[1], /does not use “old”/);
    assert.equal(lines[3], 'no (nothing stated)');
    assert.deepEqual(lines.slice(-6, -3), ['It could also mean:', '    Another.', '        a, b and 7 more']);
  });
});

describe('a result as JSON', () => {
  it('is printed in pieces that make the same text', async () => {
    const result = {
      id: undefined,
      ...(await resultOf(every('Person', show(value(out('nick')), summed('count', out('hasDog')))))),
    };
    assert.equal([...jsonLine(result)].join(''), `${JSON.stringify(result)}\n`);
  });
});
