// The direct links that pass through unnamed nodes, for a search that follows every relation at once.
import { CONJUNCTS, LIST_MEMBERS } from './hierarchy';
import type { Links } from './links';
import { expressionsOf, FILLER, ON_PROPERTY } from './restrictions';
import { BLANK, ifAble, into, maybe, NAMED, NOWHERE, out, reverse, seq, where, type Route } from './route';
import type { Step } from './step';
import { BOOKKEEPING, owl, rdf, rdfs, sh } from './vocabulary';

export interface CompoundLink {
  forward: Route;
  backward: Route;
  /** The relation, given the rows of a link's triples from subject to object. */
  stepOf(rows: readonly number[]): Step;
}

const FIXED = [rdfs('subClassOf'), rdf('type'), rdfs('domain'), rdfs('range'), owl('disjointWith')];

export function compoundLinks(links: Links): CompoundLink[] {
  const { graph } = links;
  const { terms, triples } = graph;
  const link = (
    route: Route,
    relationOf: (rows: readonly number[]) => string,
    aspect?: 'rule',
  ): CompoundLink => {
    const forward = links.pruned(seq(NAMED, route, NAMED));
    return {
      forward,
      backward: reverse(forward),
      stepOf: (rows) => ({ relation: relationOf(rows), direction: 'forward', aspect }),
    };
  };
  const objectOf = (predicate: string) => (rows: readonly number[]) =>
    terms.term(triples.object[rows.filter((row) => terms.term(triples.predicate[row]) === predicate)[0]]);

  const toLists = new Set<number>();
  for (const row of graph.withPredicate(rdf('first')))
    graph.forEachPredicate(triples.subject[row], 'backward', (predicate) => toLists.add(predicate));
  const listing = [...toLists].map((id) => terms.term(id)).filter((iri) => !BOOKKEEPING.has(iri));

  return [
    ...FIXED.map((relation) => link(links.route({ relation, direction: 'forward' }), () => relation)),
    ...listing.map((relation) => link(seq(out(relation), LIST_MEMBERS), () => relation)),
    link(
      seq(expressionsOf(false), where(ON_PROPERTY, NAMED), FILLER, ifAble(BLANK, CONJUNCTS)),
      objectOf(owl('onProperty')),
    ),
    link(
      seq(
        maybe(into(sh('targetClass'))),
        out(sh('property')),
        where(out(sh('path')), NAMED),
        out(sh('class'), sh('node'), sh('hasValue')),
      ),
      objectOf(sh('path')),
      'rule',
    ),
  ].filter(({ forward }) => forward !== NOWHERE);
}
