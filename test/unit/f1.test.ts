import assert from 'node:assert/strict';
import { f1 } from '../../src/protocol';

describe('F1', () => {
  for (const [given, expected, score] of [
    [['a', 'b', 'b'], ['a', 'c'], 0.5],
    [[], [], 1],
    [['a'], [], 0],
    [[], ['a'], 0],
    [['1852.0', '3.1415927', 'true'], [1852, '3.14159', true], 1],
    [['3.1416'], ['3.14159'], 0],
    [['', '0x10'], [0, 16], 0],
  ]) {
    it(`is ${score} for ${JSON.stringify(given)} against ${JSON.stringify(expected)}`, () =>
      assert.equal(f1(given, expected), score));
  }
});
