import { candidatesAt, clew, owl, rdf, rdfs, type Links, type Step } from '../links';

/** A description leads with these. */
const FIRST = [rdf('type'), rdfs('subClassOf'), rdfs('subPropertyOf'), owl('equivalentClass')];

/** A term's own links, or those that lead to it if it has none. */
export function describingSteps(links: Links, nodes: readonly number[]): Step[] {
  const rank = ({ relation, aspect }: Step): number =>
    aspect ? FIRST.length + 1 : FIRST.includes(relation) ? FIRST.indexOf(relation) : FIRST.length;
  const steps = candidatesAt(links, links.lookahead(), nodes)
    .map(({ step }) => step)
    // The rules say all that the required, optional and single properties would.
    .filter(({ relation, aspect }) => aspect !== 'note' && !/^urn:clew:.+Property$/.test(relation))
    .filter((step) => links.sampler.from(nodes, links.route(step)).size > 0)
    .sort(
      (a, b) =>
        rank(a) - rank(b) ||
        Number(a.relation === clew('property')) - Number(b.relation === clew('property')),
    );
  const own = steps.filter(({ direction }) => direction === 'forward');
  return own.length > 0 ? own : steps;
}
