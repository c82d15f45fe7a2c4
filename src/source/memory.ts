import { setImmediate } from 'node:timers/promises';
import type { Graph } from '../graph';
import type { Classes, ClassId, NeighbourDictionary } from '../ontology';
import type { Found, Offer, PathStep, Plan, Source, StatedTriple } from '../plan';
import type { Entity, Lexicon, Names, Sense } from '../terms';
import { FocusRunner } from './focus';
import type { Indexes } from './indexes';
import { commonestClass, emptyExits, statedExits, type Exit } from './offers';

const ANSWERS_BETWEEN_PAUSES = 10_000;

/** A source over a graph in memory. */
export class MemorySource implements Source {
  private readonly graph: Graph;
  private readonly classes: Classes;
  private readonly dictionary: NeighbourDictionary;
  private readonly names: Names;
  private readonly lexicon: Lexicon;
  private readonly runner: FocusRunner;

  constructor({ graph, classes, dictionary, names, lexicon }: Indexes) {
    this.graph = graph;
    this.classes = classes;
    this.dictionary = dictionary;
    this.names = names;
    this.lexicon = lexicon;
    this.runner = new FocusRunner(graph);
  }

  async lookup(spans: readonly string[]): Promise<Sense[][]> {
    return this.lexicon.lookup(spans);
  }

  async nearest(text: string, limit: number): Promise<Entity[]> {
    return this.lexicon.nearest(text, limit);
  }

  async offers(plans: readonly Plan[], signal?: AbortSignal): Promise<Offer[][]> {
    const exits = await Promise.all(plans.map((plan) => this.exits(plan, signal)));
    return exits.map((each) =>
      each.map(({ relation, direction, leadsTo, isEmpty }) => ({
        relation: this.graph.terms.term(relation),
        direction,
        label: this.names.phrase(relation),
        leadsTo: leadsTo === undefined ? undefined : this.names.className(leadsTo),
        isEmpty,
      })),
    );
  }

  async run(plan: Plan, signal?: AbortSignal): Promise<Found[]> {
    const answers: Found[] = [];
    for (const node of (await this.runner.focusOf(plan, signal)).keys()) {
      if (answers.push(this.found(node)) % ANSWERS_BETWEEN_PAUSES === 0)
        await setImmediate(undefined, { signal });
    }
    return answers;
  }

  async witness(plan: Plan, answers: readonly Found[], signal?: AbortSignal): Promise<PathStep[][]> {
    if (plan.kind === 'start') return answers.map(() => []);
    const focus = await this.runner.focusOf(plan, signal);
    const found = new Map<number, Found>();
    const describe = (node: number): Found => {
      const description = found.get(node) ?? this.found(node);
      found.set(node, description);
      return description;
    };
    const { terms, triples, files } = this.graph;
    const lastSteps = answers.map((answer): PathStep => {
      const node = terms.idOf(answer.term) ?? -1;
      const row = focus.get(node);
      if (row === undefined) throw new Error(`${answer.term} is not an answer of this plan.`);
      found.set(node, answer);
      const [subject, relation, object] = [triples.subject, triples.predicate, triples.object].map((column) =>
        describe(column[row]),
      );
      const stated = {
        subject: subject.term,
        predicate: relation.term,
        object: object.term,
        file: files[triples.file[row]],
        line: triples.line[row],
      };
      return { subject, relation, object, direction: plan.direction, inferred: false, triples: [stated] };
    });
    const previous = lastSteps.map((step) => (plan.direction === 'forward' ? step.subject : step.object));
    const stems = await this.witness(plan.from, previous, signal);
    return lastSteps.map((step, at) => [...stems[at], step]);
  }

  async holds(stated: readonly StatedTriple[]): Promise<boolean[]> {
    const { triples, files } = this.graph;
    return stated.map(({ subject, predicate, object, file, line }) => {
      const row = this.graph.find(subject, predicate, object);
      return row !== undefined && files[triples.file[row]] === file && triples.line[row] === line;
    });
  }

  private async exits(plan: Plan, signal?: AbortSignal): Promise<Exit[]> {
    const focus = await this.runner.focusOf(plan, signal);
    const stated = statedExits(this.graph, this.classes, focus.keys());
    const owner =
      focus.size > 0
        ? commonestClass(this.classes, focus.keys())
        : await this.classOfEmptyFocus(plan, signal);
    // All text is one class, so what other texts have says nothing of this one.
    if (owner === undefined || this.classes.definitions[owner].kind === 'value') return stated;
    return [...stated, ...emptyExits(this.dictionary, owner, stated)];
  }

  /** A chain can go on past a missing link, by the schema alone, so that all of the question is read. */
  private async classOfEmptyFocus(plan: Plan, signal?: AbortSignal): Promise<ClassId | undefined> {
    if (plan.kind === 'start') return undefined;
    const relation = this.graph.terms.idOf(plan.relation);
    const exits = await this.exits(plan.from, signal);
    return exits.find((exit) => exit.relation === relation && exit.direction === plan.direction)?.leadsTo;
  }

  private found(node: number): Found {
    return { term: this.graph.terms.term(node), label: this.names.label(node) };
  }
}
