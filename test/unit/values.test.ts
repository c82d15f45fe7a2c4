import assert from 'node:assert/strict';
import { valuesIn } from '../../src/terms';

const SHOWN = {
  number: ([number]) => number,
  date: ([date]) => `@${date}`,
  range: (bounds) => bounds.join('..'),
  text: ([text]) => `<${text}>`,
};

const CASES = {
  numbers: {
    'over 1,200 or 3.5k': '1200 3500',
    'sizes 1,2': '1 2',
    'older than 12.': '12',
    'under .5': '0.5',
    'below -5, (−7) or minus two': '-5 -7 -2',
    'over 1.5e-3': '0.0015',
    'over 1.1 million': '1100000',
    'over $5M or €2.5b': '5000000 2500000000',
    'over 5m, 12 km or 300 K': '5 12 300',
    'after COVID-19': '19',
    'an A320 of v1.2': '',
    'version 1.2.3 at 10.10.0.12': '',
    [`over ${'9'.repeat(400)}`]: '',
  },
  'numbers in words': {
    'more than Seventeen, or twice': '17 2',
    'over twenty-five or forty two': '25 42',
    'over two hundred and fifty': '250',
    'over a hundred and twenty-five': '125',
    'over two hundred thousand': '200000',
    'over a thousand or half a million': '1000 500000',
    'a dozen, two dozen or half a dozen': '12 24 6',
    'someone often in a tent': '',
  },
  dates: {
    'after 2021-03-04': '@2021-03-04',
    'after 2021-03-04T10:30': '@2021-03-04T10:30',
    'after 4th of March 2021': '@2021-03-04',
    'after Mar. 4, 2021': '@2021-03-04',
    'after 2021/3/4 or 31.12.2020': '@2021-03-04 @2020-12-31',
    'in September 2021': '@2021-09',
    'which may sail in 2021': '2021',
  },
  ranges: {
    'in the 1990s': '1990..1999',
    'between 10 m and 20 m': '10 20 10..20',
    'from 1000-1200': '1000 1200 1000..1200',
    'in 10..20': '10 20 10..20',
    'between -1 and -5': '-1 -5 -5..-1',
    'between $5 and $9': '5 9 5..9',
    'between 1 and 2 million': '1 2000000 1000000..2000000',
    'between 500 and 2k': '500 2000 500..2000',
    'between one hundred and two hundred': '100 200 100..200',
    'from 2020-01-05 to 2020-02-01': '@2020-01-05 @2020-02-01 2020-01-05..2020-02-01',
    'from March 2019 to 2021': '@2019-03 2021 2019-03..2021-12',
    'from 2019 to 4 March 2021': '2019 @2021-03-04 2019-01-01..2021-03-04',
    'between 2021-03 and 2020-01': '@2021-03 @2020-01 2020-01..2021-03',
    'over 5 masts and under 9': '5 9',
  },
  text: {
    'called "sea cat" or ‘gull’': '<sea cat> <gull>',
    [`called "Hunters' Lodge"`]: "<Hunters' Lodge>",
    "called 'O'Brien'": "<O'Brien>",
    "Ida's boat and the owners' port": '',
    "ships of the '90s and the owners' port": '90',
    'names starting with the letter K': '<K>',
    'names starting with A or B': '<A>',
    'addresses ending in .org': '<.org>',
    'with sea in their name': '<sea>',
    '': '',
  },
};

describe('the values of a question', () => {
  for (const [kind, cases] of Object.entries(CASES)) {
    it(`include ${kind}`, () => {
      const read = (question) =>
        valuesIn(question)
          .map(({ kind, values }) => SHOWN[kind](values))
          .join(' ');
      assert.deepEqual(Object.fromEntries(Object.keys(cases).map((each) => [each, read(each)])), cases);
    });
  }

  it('span their own words', () => {
    const question = '🚢 over -1,200.5k since 4 March 2021 called "sea cat"';
    assert.deepEqual(
      valuesIn(question).map(({ span }) => question.slice(span.start, span.end)),
      ['-1,200.5k', '4 March 2021', 'sea cat'],
    );
  });
});
