import assert from 'node:assert/strict';
import { Store } from 'oxigraph';
import { lexicalForm, termKind } from '../../src/graph';
import { checkedEvidence } from '../../src/methods/evidence';
import { PREFIXES } from './fixtures';

export function storeOf(turtle) {
  const store = new Store();
  store.load(PREFIXES + turtle, { format: 'text/turtle' });
  return store;
}

/** A plan's answers with their evidence, once that has passed its check and Oxigraph agrees with the SPARQL. */
export async function confirmedAnswers(source, store, plan) {
  const { answers } = await source.run(plan);
  const sparql = await source.sparql(plan);
  const isListed = sparql.includes('Blank nodes cannot be listed');
  const ours = answers.flatMap(({ term }) =>
    termKind(term) !== 'blank' ? lexicalForm(term) : isListed ? [] : '_',
  );
  const theirs = store
    .query(sparql)
    .map((row) => (row.get('answer').termType === 'BlankNode' ? '_' : row.get('answer').value));
  assert.deepEqual(ours.sort(), theirs.sort(), `${JSON.stringify(plan)}\n${sparql}`);
  const evidence = await checkedEvidence(plan, answers, source);
  assert.ok(evidence, `the evidence fails its check: ${JSON.stringify(plan)}`);
  return evidence;
}
