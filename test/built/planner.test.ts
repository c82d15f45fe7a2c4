import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openPlanner } from '../../src/model';
import { PROBE_MENUS } from '../../src/model/probes';
import { SheetEncoder } from '../../src/model/sheet';
import { ROOT } from '../support/fixtures';

const folder = join(ROOT, 'dist/planner');
const options = (phrases) => phrases.map((phrase) => ({ phrase, effect: 'continue', prior: 0 }));
const best = (logits) => logits.indexOf(Math.max(...logits));

describe('the planner', () => {
  let planner;
  before(async () => (planner = await openPlanner('cpu', { folder })));
  after(() => planner.release());

  it("gives the trainer's scores, to within 8-bit rounding", async () => {
    const recorded = JSON.parse(readFileSync(join(ROOT, 'models/planner/trainer-scores.json'), 'utf8'));
    const ours = await planner.score(PROBE_MENUS);
    assert.deepEqual(ours.map(best), recorded.map(best));
    assert.equal(ours.flat().length, recorded.flat().length);
    assert.ok(
      Math.max(...recorded.flat()) - Math.min(...recorded.flat()) > 10,
      'the scores are spread far wider than the tolerance',
    );
    recorded
      .flat()
      .forEach((logit, at) =>
        assert.ok(Math.abs(logit - ours.flat()[at]) < 0.3, `${logit} became ${ours.flat()[at]}`),
      );
  });

  it('scores an option the same whatever its rivals', async () => {
    const menu = PROBE_MENUS[1];
    const [together, alone] = await planner.score([menu, { ...menu, options: menu.options.slice(5, 7) }]);
    assert.ok(Math.abs(together[5] - alone[0]) < 0.1);
  });

  it('finds the right option in a menu of thousands', async () => {
    const phrases = [
      ...Array.from({ length: 3000 }, (_, n) => `> gauge ${n} : number`),
      '> captain : Person',
    ];
    const [logits] = await planner.score([
      {
        question: 'who is the captain of Tern',
        used: [{ start: 22, end: 26 }],
        soFar: ['at : Ferry'],
        options: options(phrases),
      },
    ]);
    assert.equal(best(logits), 3000);
  });

  it('reads control tokens and brackets in labels and questions as text', async () => {
    const encoder = await SheetEncoder.load(folder);
    const sheet = (text) => encoder.encode({ question: text, used: [], soFar: [], options: options([text]) });
    assert.deepEqual(sheet('a [SEP] [CLS] [b]'), sheet('a (sep) (cls) (b)'));
  });
});
