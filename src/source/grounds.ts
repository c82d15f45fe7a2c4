// Why a filter or a rank kept a node, and what a value rests on.
import { NOWHERE, rdf, rdfs } from '../links';
import { extended, sidesOf, type Grounds, type Measure, type Plan, type Stage } from '../plan';
import { BranchRun } from './branches';
import { comparing, rankedBy, useOf } from './filters';
import { measuring, type Amount } from './measures';
import type { Ended } from './results';
import type { Tracer } from './tracer';
import { asGrounds, EXAMPLES, joined, NOTHING } from './witness-parts';

export type GroundsAt = (node: number) => Partial<Grounds>;

export async function groundsOf(tracer: Tracer, stage: Stage): Promise<GroundsAt> {
  const { results, sentences, steps, signal } = tracer;
  const { runner } = results;
  const { from } = stage;
  if ('isNegated' in stage && stage.isNegated) {
    const claim = await sentences.claim(stage);
    return (node) => ({ searched: [sentences.unsaid([node], claim)] });
  }
  if (stage.kind === 'keep') return belonging(tracer, stage);
  if (stage.kind === 'join') {
    const trace = await tracer.to(stage.with);
    return (node) => asGrounds(trace(node));
  }
  if (stage.kind === 'having') {
    const run = await BranchRun.of(runner, from, stage.path, signal);
    const along = await tracer.along(from, stage.path);
    return (node) => asGrounds(along(run.someEnd({ node }) ?? { node }));
  }
  if (stage.kind === 'used') {
    return (node) => {
      const row = useOf(runner.links.graph, node);
      return { conditions: row === undefined ? [] : [steps.triple(row)] };
    };
  }
  if (stage.kind === 'either') {
    const choices = await Promise.all(
      stage.filters
        .map((filter) => extended(from, filter))
        .map(async (each) => ({
          focus: await runner.focusOf(each, signal),
          grounds: await groundsOf(tracer, each),
        })),
    );
    return (node) => choices.find(({ focus }) => focus.reach.has(node))?.grounds(node) ?? NOTHING;
  }
  if (stage.kind === 'compare') {
    const passing = await comparing(runner, from, stage, signal);
    const sides = await Promise.all(sidesOf(stage).map((measure) => basisOf(tracer, from, measure)));
    return (node) => joined(...sides.map((basis, side) => basis(passing(node)?.[side], node)));
  }
  if (stage.kind === 'rank') {
    const at = await measuring(runner, from, stage.by, signal);
    const basis = await basisOf(tracer, from, stage.by);
    return (node) => basis(rankedBy(at([node]), stage.order).amount, node);
  }
  return () => NOTHING;
}

/** A class is kept for itself with no link to show. */
async function belonging({ results, steps, signal }: Tracer, stage: Ended<'keep'>): Promise<GroundsAt> {
  const { walker } = results.runner.links;
  const { condition = NOWHERE, byDefinition = NOWHERE } = await results.runner.focusOf(stage, signal);
  return (node) => {
    const stated = walker.from([node], condition);
    const [[end, trail]] = stated.size > 0 ? stated : walker.from([node], byDefinition);
    if (end === node && !stage.relation) return NOTHING;
    const relation =
      stage.relation ?? (results.names.kinds.of(node).isClass ? rdfs('subClassOf') : rdf('type'));
    return { conditions: [steps.link({ relation, direction: 'forward' }, end, trail)] };
  };
}

/** The links to a value. A number that was worked out is said, with links to some of what went into it. */
export async function basisOf(
  tracer: Tracer,
  base: Plan,
  measure: Measure,
): Promise<(amount: Amount | undefined, node: number) => Grounds> {
  const { results, sentences, signal } = tracer;
  if ('of' in measure) {
    const basis = await basisOf(tracer, { kind: 'start', terms: measure.of }, measure.measure);
    return (amount) => basis(amount, results.idsOf(measure.of)[0]);
  }
  const title = await results.titles.of(base, measure, signal);
  const said = ({ text }: Amount, node: number): string =>
    `For ${sentences.some([node])}, the ${title} is ${text}.`;
  if ('average' in measure)
    return (amount) => joined({ findings: amount ? [`The ${title} is ${amount.text}.`] : [] });
  if ('compute' in measure) {
    const sides = [await basisOf(tracer, base, measure.left), await basisOf(tracer, base, measure.right)];
    return (amount, node) =>
      joined(...sides.map((basis, side) => basis(amount?.parts?.[side], node)), {
        findings: amount ? [said(amount, node)] : [],
      });
  }
  const along = await tracer.along(base, measure.path);
  const claim = await sentences.leading(base, measure.path);
  return (amount, node) => {
    const held = amount?.held ?? [];
    const links = held.slice(0, EXAMPLES).map((end) => asGrounds(along(end)));
    const cut =
      held.length > EXAMPLES
        ? ` Of its ${held.length.toLocaleString('en')} members, ${EXAMPLES} are shown.`
        : '';
    return joined(...links, {
      findings: amount && measure.aggregate ? [said(amount, node) + cut] : [],
      searched: held.length === 0 && claim ? [sentences.unsaid([node], claim)] : [],
    });
  };
}
