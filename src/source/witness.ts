import type { Graph } from '../graph';
import { BUILT_IN, clew, NOWHERE, proofOf, rdf, rdfs, type Links, type Trail } from '../links';
import {
  stagesOf,
  type Found,
  type PathStep,
  type Plan,
  type StatedTriple,
  type Step,
  type Witness,
} from '../plan';
import type { Names } from '../terms';
import type { Focus, FocusRunner } from './focus';
import { quantifierOf } from './quantifier';

const ASPECT_LABEL = { rule: 'rule for', note: 'note on' };

/** Turns the trails of a plan's run into paths, in the reader's language. */
export class Witnesses {
  private readonly known = new Map<number, Found>();

  constructor(
    private readonly links: Links,
    private readonly runner: FocusRunner,
    private readonly names: Names,
  ) {}

  found(node: number): Found {
    const { origins } = this.runner;
    if (origins.has(node)) return origins.get(node);
    return this.known.get(node) ?? { term: this.links.graph.terms.term(node), label: this.names.label(node) };
  }

  async of(plan: Plan, answers: readonly Found[], signal?: AbortSignal): Promise<Witness[]> {
    const { links, runner } = this;
    const witnesses = answers.map((): Witness => ({ path: [], conditions: [] }));
    const last = await runner.focusOf(plan, signal);
    let nodes = answers.map((answer) => {
      const node = [links.graph.terms.idOf(answer.term), runner.origins.idOf(answer.term)].find(
        (id) => id !== undefined && last.reach.has(id),
      );
      if (node === undefined) throw new Error(`${answer.term} is not an answer of this plan.`);
      this.known.set(node, answer);
      return node;
    });
    for (const stage of stagesOf(plan).reverse()) {
      const focus = await runner.focusOf(stage, signal);
      if (stage.kind === 'keep') {
        nodes.forEach((node, at) =>
          witnesses[at].conditions.unshift(...this.condition(node, focus, stage.relation)),
        );
      }
      nodes = nodes.map((node, at) => {
        const [step, trail] = [focus.stepTo?.(node), focus.reach.get(node)];
        if (!step || trail === undefined) return node;
        const { origin, link } = this.link(step, node, trail);
        witnesses[at].path.unshift(link);
        return origin;
      });
    }
    this.known.clear();
    return witnesses;
  }

  private remembered(node: number): Found {
    const found = this.found(node);
    this.known.set(node, found);
    return found;
  }

  /** A blank node is spelt out where it is an object, so its own triples need no words. */
  private axiomsOf(rows: readonly number[]): PathStep['axioms'] {
    const { terms, triples } = this.links.graph;
    const spelt = new Set(rows.map((row) => triples.object[row]));
    return rows.flatMap((row, triple) => {
      const nodes = [triples.subject[row], triples.predicate[row], triples.object[row]];
      const isBlank = terms.kind(nodes[0]) === 'blank';
      if (isBlank && spelt.has(nodes[0])) return [];
      spelt.add(nodes[0]);
      return [
        {
          text: nodes
            .slice(0, isBlank ? 1 : 3)
            .map((node) => this.remembered(node).label)
            .join(' '),
          triple,
        },
      ];
    });
  }

  /** A class is kept for itself with no link to show. */
  private condition(
    node: number,
    { condition = NOWHERE, byDefinition = NOWHERE }: Focus,
    relation?: string,
  ): PathStep[] {
    const stated = this.links.walker.from([node], condition);
    const [[end, trail]] = stated.size > 0 ? stated : this.links.walker.from([node], byDefinition);
    if (end === node && !relation) return [];
    const isClass = this.names.kinds.of(node).isClass === true;
    return [
      this.link(
        { relation: relation ?? (isClass ? rdfs('subClassOf') : rdf('type')), direction: 'forward' },
        end,
        trail,
      ).link,
    ];
  }

  private link(
    { relation, direction, aspect }: Step,
    end: number,
    trail: Trail,
  ): { origin: number; link: PathStep } {
    const { origin, rows, rules } = proofOf(trail, this.links.walker);
    const near = this.remembered(origin);
    const isForward = direction === 'forward';
    const [subject, object] = isForward ? [near, this.found(end)] : [this.found(end), near];
    if (!isForward) rows.reverse();
    const axioms = rows.length > 1 || rules.length > 0 ? this.axiomsOf(rows) : [];
    const triples = rows.map((row) => statedTriple(this.links.graph, row));
    const name = relation.startsWith(clew('')) ? this.names.phrase(relation) : this.names.labelOf(relation);
    const label = aspect ? `${ASPECT_LABEL[aspect]} ${name}` : name;
    const quantifier =
      aspect || BUILT_IN.has(relation) ? undefined : quantifierOf(triples, relation, object.term);
    return {
      origin,
      link: {
        subject,
        relation: { term: relation, label },
        object,
        direction,
        quantifier,
        rules,
        triples,
        axioms,
      },
    };
  }
}

function statedTriple({ terms, triples, files }: Graph, row: number): StatedTriple {
  return {
    subject: terms.term(triples.subject[row]),
    predicate: terms.term(triples.predicate[row]),
    object: terms.term(triples.object[row]),
    file: files[triples.file[row]],
    line: triples.line[row],
  };
}
