import assert from 'node:assert/strict';
import { answer } from '../../src/methods/answer';
import { sourceOf } from '../support/fixtures';
import {
  at,
  BACK,
  compare,
  every,
  into,
  iri,
  KENNEL,
  naming,
  out,
  resultOf,
  show,
  summed,
  value,
} from '../support/hand-plans';

const links = (steps) => steps.map(({ subject, relation, object }) => `${subject} ${relation} ${object}`);
const first = async (plan, options?) => (await resultOf(plan, options)).answers[0];
const AGE = value(out('age'));
const DOGS = summed('count', out('hasDog'));
const ASK = { kind: 'ask' };

describe('the evidence for a kept node', () => {
  for (const [filter, move, conditions] of [
    ['a join', { kind: 'join', with: at('rex', into('hasDog')) }, ['ann hasDog rex']],
    [
      'a branch',
      { kind: 'having', path: [out('hasDog'), naming('keep', 'Poodle')] },
      ['ann hasDog fifi', 'fifi type Poodle'],
    ],
    ['a comparison', compare(AGE, 'over', '35'), ['ann age 40']],
    [
      'a comparison with another term',
      { ...compare(AGE, 'over'), to: { of: [iri('bob')], measure: AGE } },
      ['ann age 40', 'bob age 30'],
    ],
    [
      'a rank by a count',
      { kind: 'rank', by: DOGS, order: 'highest', top: 1 },
      ['ann hasDog rex', 'ann hasDog fifi'],
    ],
    [
      'one of two',
      { kind: 'either', filters: [compare(AGE, 'under', '9'), compare(AGE, 'over', '35')] },
      ['ann age 40'],
    ],
  ])
    it(`shows ${filter}`, async () =>
      assert.deepEqual(links((await first(every('Person', move))).conditions), conditions));

  it('shows a use', async () => {
    assert.deepEqual(links((await first(every('City', { kind: 'used' }))).conditions), ['cy livesIn bergen']);
  });

  it('gives a count in words', async () => {
    const { findings } = await first(every('Person', compare(DOGS, 'over', '1')));
    assert.deepEqual(findings, ['For “ann”, the number of dogs is 2.']);
  });

  it('says what a negation searched', async () => {
    const { searched } = await first(
      every('Person', { kind: 'having', path: [out('hasDog')], isNegated: true }),
    );
    assert.deepEqual(searched, ['Nothing in the files says that “cy” has a “hasDog” link.']);
  });

  it('comes with a note on values that are not numbers', async () => {
    for (const move of [compare(AGE, 'over', '35'), show(summed('sum', out('age')))])
      assert.match((await resultOf(every('Person', move))).notes[0], /one value of age .* “unknown”/);
    assert.deepEqual((await resultOf(every('Dog', compare(AGE, 'over', '3')))).notes, []);
  });

  it('keeps a file as a group', async () => {
    const file = { kind: 'follow', relation: 'urn:clew:file', direction: 'forward' };
    const plan = every('Dog', file, compare(summed('count', BACK), 'exactly', '3'));
    assert.equal((await first(plan)).label, 'graph.ttl');
  });
});

describe('the evidence for a cell', () => {
  it('is its own, though another cell is equal', async () => {
    const { rows, cells, answers } = await resultOf(
      every('Person', compare(AGE, 'under', '35'), show(AGE, value(out('hasDog')))),
    );
    assert.deepEqual(rows, [
      ['30', iri('max')],
      ['30', null],
    ]);
    assert.deepEqual(
      cells.map(([age]) => links(age.path).at(-1)),
      ['bob age 30', 'cy age 30'],
    );
    assert.deepEqual(
      answers.map(({ label }) => label),
      ['30', 'max'],
    );
  });

  it('lists the members of an aggregate, with their paths', async () => {
    const { value, members } = await first(every('Dog', show(summed('average', out('age')))));
    assert.equal(value, '4.5');
    assert.deepEqual(
      members.listed.map(({ path }) => links(path)),
      [
        ['rex type Dog', 'rex age 7'],
        ['fifi type Dog', 'fifi age 2'],
      ],
    );
  });

  it('lists the members of a group, and how they were found', async () => {
    const { cells } = await resultOf(every('Vet', out('livesIn'), show(value(), summed('count', BACK))));
    const [{ path, conditions }] = cells[0][1].members.listed;
    assert.deepEqual(links([...path, ...conditions]), ['bob livesIn oslo', 'bob type Vet']);
  });

  it('is cut only under a limit', async () => {
    const turtle = Array.from({ length: 700 }, (_, n) => `:n${n} a :T .`).join('\n');
    const sizes = async (limit) => {
      const { members } = await first(every('T', show(summed('count'))), { turtle, limit });
      return [members.listed.length, members.total];
    };
    assert.deepEqual(
      [await sizes(undefined), await sizes(10_000)],
      [
        [700, 700],
        [500, 700],
      ],
    );
    const { rows, notes } = await resultOf(every('T', show(value(), value())), { turtle, limit: 10 });
    assert.deepEqual([rows.length, notes[0].slice(0, 28)], [5, 'Only the first 5 rows of 700']);
  });
});

describe('a no', () => {
  for (const [question, plan, why, conditions] of [
    [
      'is fifi a cat',
      at('fifi', naming('ask', 'Cat')),
      'provably false',
      ['fifi type Poodle', 'Poodle disjointWith Cat'],
    ],
    [
      'can a poodle be a vet',
      at('Poodle', naming('overlap', 'Vet')),
      'provably false',
      ['Poodle disjointWith Vet'],
    ],
    ['is rex over 9', at('rex', compare(AGE, 'over', '9'), ASK), 'provably false', ['rex age 7']],
    [
      'has bob no dog',
      at('bob', { kind: 'having', path: [out('hasDog')], isNegated: true }, ASK),
      'provably false',
      ['bob hasDog max'],
    ],
    ['is max over 9', at('max', compare(AGE, 'over', '9'), ASK), 'nothing stated', []],
    ['is rex a poodle', at('rex', naming('ask', 'Poodle')), 'nothing stated', ['rex type Dog']],
    [
      'has bob a cat',
      at('bob', out('hasDog'), naming('ask', 'Cat')),
      'nothing stated',
      ['bob hasDog max', 'max type Dog'],
    ],
    [
      'has bob two dogs',
      at('bob', compare(DOGS, 'at least', '2'), ASK),
      'nothing stated',
      ['bob hasDog max'],
    ],
  ])
    it(`to “${question}” is ${why}`, async () => {
      const result = await resultOf(plan);
      const [no] = result.answers;
      assert.deepEqual([no.value, result.why, links(no.conditions)], ['false', why, conditions]);
      assert.equal(no.searched.length > 0, why === 'nothing stated');
    });

  it('is never given for an unknown term, and neither is 0', async () => {
    for (const plan of [at('rex', naming('ask', 'Unicorn')), every('Unicorn', show(summed('count')))]) {
      const { status, why } = await resultOf(plan);
      assert.deepEqual([status, why], ['empty', 'unknown term']);
    }
  });

  it('may lie in a missing import, if it relied on a term that is not declared', async () => {
    const missingImports = [{ iri: 'http://elsewhere.example/pets', importedBy: [] }];
    const why = async (name) => (await resultOf(at('rex', naming('ask', name)), { missingImports })).why;
    assert.deepEqual(
      [await why('City'), await why('Poodle'), await why('Cat')],
      ['perhaps in a missing import', 'nothing stated', 'provably false'],
    );
  });
});

describe('a yes', () => {
  it('shows its path', async () => {
    const { answers, why } = await resultOf(at('ann', out('hasDog'), naming('ask', 'Poodle')));
    assert.deepEqual([links(answers[0].path), why], [['ann hasDog fifi', 'fifi type Poodle'], null]);
  });

  it('to "can it be both" shows a common member, or says that nothing rules it out', async () => {
    const turtle = ':x a :A, :B . :y a :C .';
    assert.deepEqual(links((await first(at('A', naming('overlap', 'B')), { turtle })).path), [
      'x type A',
      'x type B',
    ]);
    assert.match(
      (await first(at('A', naming('overlap', 'C')), { turtle })).searched[0],
      /Nothing in the files rules it out/,
    );
  });
});

describe('an empty result', () => {
  it('names the move that left nothing', async () => {
    const reason = async (plan) => (await resultOf(plan)).reason;
    assert.equal(
      await reason(at('cy', out('hasDog'), out('age'))),
      'The files have no “hasDog” link from “cy”.',
    );
    assert.equal(
      await reason(at('bob', show(summed('sum', out('hasDog'), out('age'))))),
      'The files have no “age” link from “max”.',
    );
    assert.equal(
      await reason(at('di', show(summed('sum', out('age'))))),
      'The files give no total age for “di”.',
    );
  });
});

describe('the evidence check', () => {
  const count = every('Dog', show(summed('count')));
  for (const [fault, plan, forge] of [
    ['a missing member', count, ({ members }) => members.listed.pop()],
    ['a member counted twice', count, ({ members }) => (members.listed[0] = members.listed[1])],
    ['a member with a false triple', count, ({ members }) => members.listed[0].path[0].triples[0].line++],
    [
      'a sum of other members',
      every('Dog', show(summed('sum', out('age')))),
      ({ members }) => (members.listed[0] = members.listed[1]),
    ],
    [
      'a comparison with no value',
      every('Dog', compare(AGE, 'over', '3')),
      (witness) => (witness.conditions = []),
    ],
    [
      'a condition on another node',
      every('Dog', compare(AGE, 'over', '1')),
      (witness, other) => (witness.conditions = other.conditions),
    ],
    [
      'a negation with no search',
      every('Dog', naming('keep', 'Poodle', { isNegated: true })),
      (witness) => (witness.searched = []),
    ],
    ['a yes that stops short', at('ann', out('hasDog'), naming('ask', 'Poodle')), ({ path }) => path.pop()],
    ['a connection that stops short', at('fifi', naming('connect', 'oslo')), ({ path }) => path.pop()],
  ])
    it(`shows nothing for ${fault}`, async () => {
      const source = await sourceOf(KENNEL);
      const forger = Object.create(source);
      forger.witness = async (...request) => {
        const witnesses = await source.witness(...request);
        forge(...witnesses);
        return witnesses;
      };
      const statusBy = async (each) => (await answer({ plan, english: '', confidence: 1 }, each)).status;
      assert.deepEqual([await statusBy(source), await statusBy(forger)], ['answered', 'declined']);
    });
});
