import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { readPublicPlans } from '../../models/examples/plans/public-plans';
import { readQuery } from '../../models/examples/plans/query';
import { readPublicFields } from '../../models/examples/public-schemas';

const folder = mkdtempSync(join(tmpdir(), 'clew-public-'));
after(() => rmSync(folder, { recursive: true }));

function save(rows: object[]) {
  const path = join(folder, 'rows.jsonl.gz');
  writeFileSync(path, gzipSync(rows.map((row) => JSON.stringify(row)).join('\n')));
  return path;
}

const schema = (kb: string, lines: string) =>
  lines.split(', ').map((line) => {
    const [domain, id, range, inverse] = line.split(' ');
    return { kb, id, label: id, aliases: [], domain, range, inverse };
  });
const fields = readPublicFields(
  save([
    ...schema(
      'spider_port',
      'boat name text, boat hull text, boat price text, boat yard yard, yard town text',
    ),
    ...schema('films', 'film director person directed, person directed film director, film star person'),
    ...schema('films', 'film maker person, film runtime number, film premiere date'),
  ]),
);

function read(question: string, patterns: string, rest: object = {}) {
  const row = { kb: 'spider_port', question, mentions: [], answer: '?x', op: 'none', ...rest };
  return readPublicPlans(save([{ ...row, patterns: triples(patterns) }]), fields).at(0);
}
const triples = (text: string) => text.split(', ').map((each) => each.split(' '));

function planOf(...row: Parameters<typeof read>) {
  const asked = read(...row);
  if (!asked) return undefined;
  const { plan, field } = asked;
  readQuery(plan, field);
  return plan.replace(/\b[rC]\d+/g, (id) => field.relations.get(id)?.labels[0] ?? field.nounsOf(id)[0]);
}

const PRICED = '?y a #boat, ?y name ?x, ?y price ?z';
const DEAR = { op: 'compare', op_on: '?z', op_cmp: '>', op_value: '"5000"' };

it('compares a column that the source declares as text', () => {
  assert.deepEqual(planOf('names of boats over 5,000', PRICED, DEAR), 'boat gt(+price, 5000) +name');
});

for (const question of ['names of dear boats', 'names of boats of at least 5000'])
  it(`skips "${question}" for > 5000`, () => {
    assert.deepEqual(planOf(question, PRICED, DEAR), undefined);
  });

it('keeps a rewording only if it has the same numbers', () => {
  const wordings = (syn: string) => read('boats over 5000', PRICED, { ...DEAR, question_syn: syn })?.wordings;
  assert.deepEqual(wordings('vessels over 5000'), ['boats over 5000', 'vessels over 5000']);
  assert.deepEqual(wordings('vessels over budget'), ['boats over 5000']);
});

it('puts columns in the order of the question', () => {
  assert.deepEqual(
    planOf('price and name of boats', PRICED, { answers: ['?x', '?z'] }),
    'boat show(+price, +name)',
  );
});

it('groups by a table, or by a value', () => {
  const most = { op: 'other', op_detail: 'argmax of count', op_on: '?y' };
  assert.deepEqual(
    planOf('town of the yard with most boats', '?y a #boat, ?z a #yard, ?y yard ?z, ?z town ?x', {
      ...most,
      group_by: ['?z'],
    }),
    'yard top(count(-yard)) +town',
  );
  assert.deepEqual(
    planOf('the commonest hull', '?y a #boat, ?y hull ?x', { ...most, group_by: ['?x'] }),
    'boat +hull top(count(back))',
  );
});

it('negates a block', () => {
  const negated = triples('?y a #boat, ?y yard ?x, ?y hull "steel"');
  assert.deepEqual(
    planOf('yards with no Steel boat', '?x a #yard', { negated }),
    'yard without(-yard +hull "Steel")',
  );
});

it('asks from the name that comes first', () => {
  const rest = { kb: 'films', op: 'ask', answer: null };
  assert.deepEqual(
    planOf('Did Ines direct Tide?', '@Tide director @Ines', rest),
    '"Ines" -director ask("Tide")',
  );
});

it('leaves plain chains to the lessons', () => {
  assert.deepEqual(planOf('Who directed Tide?', '@Tide director ?x', { kb: 'films' }), undefined);
});

it('has no inverse or other right reading among the rivals', () => {
  const rest = { kb: 'films', op: 'count', also_correct: [triples('?x maker @Ines')] };
  const field = read('How many films did Ines direct?', '?x director @Ines', rest)?.field;
  const labels = [...(field?.relations.values() ?? [])].map(({ labels }) => labels[0]);
  assert.deepEqual(field?.name, 'films');
  assert.deepEqual(labels.sort(), ['director', 'premiere', 'runtime', 'star']);
});
