import assert from 'node:assert/strict';
import { Refusal } from '../../src/plan';
import { sourceOf } from '../support/fixtures';
import {
  at,
  BACK,
  compare,
  every,
  into,
  KENNEL,
  naming,
  out,
  show,
  summed,
  value,
} from '../support/hand-plans';

const run = async (plan, turtle = KENNEL) => (await sourceOf(turtle)).run(plan);
const labels = async (plan, turtle?) => (await run(plan, turtle)).answers.map(({ label }) => label).join(' ');

async function lines(plan, turtle?) {
  const { columns, rows } = (await run(plan, turtle)).table;
  return [columns.join('|'), ...rows.map((row) => row.map((cell) => cell?.label ?? '-').join('|'))];
}

describe('a table', () => {
  it('keeps values beside their own node, and rows with missing cells', async () => {
    const columns = [value(), value(out('hasDog'), out('nick')), value(out('hasDog'), out('age'))];
    assert.deepEqual(await lines(every('Person', show(...columns))), [
      'person|dog nick|dog age',
      'ann|R|7',
      'ann|F|2',
      'bob|M|-',
      'cy|-|-',
      'di|-|-',
    ]);
  });

  it('has one row if every column is an aggregate, where equal values both count', async () => {
    const columns = [summed('count'), summed('sum', out('age')), summed('least', out('age'))];
    assert.deepEqual(await lines(every('Person', show(...columns))), [
      'number of people|total age|least age',
      '4|100|30',
    ]);
  });

  it('sums up each group', async () => {
    const plan = every(
      'Person',
      out('livesIn'),
      show(value(), summed('count', BACK), summed('average', BACK, out('age'))),
    );
    assert.deepEqual(await lines(plan), [
      'city|number of people|average person age',
      'bergen|1|30',
      'oslo|2|35',
    ]);
  });

  it('counts nothing as 0, and has no average of it', async () => {
    assert.equal(await labels(at('cy', show(summed('count', out('hasDog'))))), '0');
    assert.equal(await labels(at('cy', show(summed('average', out('hasDog'), out('age'))))), '');
  });

  it('is refused past its limit', async () => {
    const values = Array.from({ length: 200 }, (_, n) => n).join(', ');
    const plan = at('x', show(value(out('a')), value(out('b')), value(out('c'))));
    await assert.rejects(run(plan, `:x :a ${values} ; :b ${values} ; :c ${values} .`), Refusal);
  });
});

describe('a rank', () => {
  const sorted = (order) => ({ kind: 'rank', by: value(out('age')), order });

  it('keeps its order through filters, follows and tables', async () => {
    assert.equal(await labels(every('Dog', sorted('highest'))), 'rex fifi max');
    assert.equal(await labels(every('Dog', sorted('highest'), out('nick'))), 'R F M');
    assert.equal(await labels(every('Dog', sorted('highest'), show(value(out('nick'))))), 'R F M');
    assert.equal(
      await labels(every('Person', sorted('lowest'), naming('keep', 'Person'), out('hasDog'))),
      'max rex fifi',
    );
  });

  it('orders a follow that is stated in two ways', async () => {
    const turtle = ':p owl:inverseOf :q . :a a :T ; :age 1 ; :p :x . :b a :T ; :age 2 . :y :q :b .';
    assert.equal(await labels(every('T', sorted('highest'), out('p')), turtle), 'y x');
  });
});

describe('a yes or no', () => {
  for (const [question, plan, answer] of [
    ['is fifi an animal', at('fifi', naming('ask', 'Animal')), 'yes'],
    ['is rex a poodle', at('rex', naming('ask', 'Poodle')), 'no'],
    ['is ann over 35', at('ann', compare(value(out('age')), 'over', '35'), { kind: 'ask' }), 'yes'],
    ['does anyone have max', at('max', into('hasDog'), { kind: 'ask' }), 'yes'],
    ['can a poodle be a vet', at('Poodle', naming('overlap', 'Vet')), 'no'],
    ['can fifi be a cat', at('fifi', naming('overlap', 'Cat')), 'no'],
    ['can a poodle be a city', at('Poodle', naming('overlap', 'City')), 'yes'],
  ])
    it(`${question}: ${answer}`, async () => assert.equal(await labels(plan), answer));
});

describe('a connection', () => {
  const between = (a, b, turtle) => labels(at(a, naming('connect', b)), turtle);
  const some = (relation, filler, kind = 'someValuesFrom') =>
    `[ a owl:Restriction ; owl:onProperty :${relation} ; owl:${kind} :${filler} ]`;

  it('unites all shortest paths, in either direction', async () => {
    const turtle = ':a :p :m, :n, :far . :b :p :m . :n :q :b . :far :p :farther . :farther :p :b .';
    assert.equal(await between('a', 'b', turtle), 'm n');
  });

  it('gives the relations if no named node lies between', async () => {
    assert.equal(await between('a', 'b', ':a :p :b . :b :q :a .'), 'p q');
    assert.equal(await between('a', 'b', ':a :p [ :q :b ] .'), 'p q');
    assert.equal(await between('b', 'a', ':a :p ( :c :b ) .'), 'p');
  });

  it('passes restrictions, but not "only"', async () => {
    const turtle = `:A rdfs:subClassOf ${some('has', 'M')}, ${some('has', 'N', 'allValuesFrom')} .
      :B owl:equivalentClass [ owl:intersectionOf ( :Top ${some('has', 'M')} ${some('has', 'N')} ) ] .`;
    assert.equal(await between('A', 'B', turtle), 'M');
    assert.equal(await between('M', 'B', turtle), 'has');
  });

  it('never passes bookkeeping or a shared literal', async () => {
    const alike = 'a owl:Class, skos:Concept ; rdfs:subClassOf owl:Thing ; :size 3 ; rdfs:isDefinedBy :o .';
    assert.equal(await between('A', 'B', `:A ${alike} :B ${alike}`), '');
  });

  it('stops at eight links', async () => {
    const chain = Array.from({ length: 9 }, (_, n) => `:n${n} :next :n${n + 1} .`).join(' ');
    assert.equal(await between('n0', 'n8', chain), 'n1 n2 n3 n4 n5 n6 n7');
    assert.equal(await between('n0', 'n9', chain), '');
  });
});

describe('a measure through a hub', () => {
  it('is refused once it has walked too many links', async () => {
    const turtle = Array.from({ length: 2400 }, (_, n) => `:p${n} a :Person ; :livesIn :oslo .`).join('\n');
    const neighbours = summed('count', out('livesIn'), into('livesIn'));
    await assert.rejects(run(every('Person', compare(neighbours, 'over', '1')), turtle), Refusal);
  });
});
