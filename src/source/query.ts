import { toTerm } from '../graph';
import { anyOf, toSparql, type Links } from '../links';
import { stagesOf, startOf, type Plan } from '../plan';
import type { FocusRunner } from './focus';

const LISTED = 'SPARQL cannot express one of the steps, so the terms that Clew found by it are listed.';

/** Starts as early in the plan as SPARQL allows. */
export async function queryOf(
  plan: Plan,
  links: Links,
  runner: FocusRunner,
  signal?: AbortSignal,
): Promise<string> {
  const foci = [];
  for (const stage of stagesOf(plan)) foci.push(await runner.focusOf(stage, signal));
  const termOf = (node: number): string =>
    runner.origins.has(node) ? runner.origins.get(node).term : links.graph.terms.term(node);
  for (let skipped = 0; skipped <= foci.length; skipped++) {
    const rest = foci.slice(skipped);
    if (rest.some(({ routes }) => !routes)) continue;
    const start =
      skipped === 0 ? startOf(plan).terms.map(toTerm) : [...foci[skipped - 1].reach.keys()].map(termOf);
    const query = toSparql(
      start,
      rest.map(({ routes = [] }) => links.pruned(anyOf(...routes))),
      skipped > 0 ? LISTED : undefined,
    );
    if (query) return query;
  }
  const named = [...foci[foci.length - 1].reach.keys()].map(termOf).filter((term) => !/^(_:|\[)/.test(term));
  return toSparql(named, [], `${LISTED} Blank nodes cannot be listed.`) ?? '';
}
