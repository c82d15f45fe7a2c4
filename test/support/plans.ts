import assert from 'node:assert/strict';
import { Store } from 'oxigraph';
import { checkedEvidence } from '../../src/methods/evidence';
import { compared } from '../agreement/compare';
import { rowsOf } from '../agreement/other-engine';
import { PREFIXES } from './fixtures';

export function storeOf(turtle) {
  const store = new Store();
  store.load(PREFIXES + turtle, { format: 'text/turtle' });
  return store;
}

/** A plan's answers with their evidence, once that has passed its check and Oxigraph agrees with the SPARQL. */
export async function confirmedAnswers(source, store, plan) {
  const { ran, fault } = await compared(source, { query: async (sparql) => rowsOf(store, sparql) }, plan);
  if (fault) assert.fail(fault);
  const evidence = await checkedEvidence(plan, ran.answers, source);
  assert.ok(evidence, `the evidence fails its check: ${JSON.stringify(plan)}`);
  return evidence;
}
