// Plans for public rows with no groups: lists, tables, totals, and yes or no.
import { isForward, join } from './public-conditions';
import { Planner } from './public-planner';
import { isTabular, isVariable, need, type Step } from './public-rows';

export class ListPlanner extends Planner {
  protected moves(): string {
    need(!this.isChain(), 'a plain chain');
    return this.request.columns.length === 0 ? this.yesOrNo() : this.listing();
  }

  /** These are taught by public-questions.ts. */
  private isChain(): boolean {
    const { row, graph } = this;
    const { columns, tests, rank } = this.request;
    const constants = graph.nodes.filter((node) => !isVariable(node));
    if (row.op !== 'none' || row.negated || rank || tests.length > 0 || columns.length > 1) return false;
    if (constants.length !== 1 || !this.wording.find(constants[0])) return false;
    return graph.path(constants[0], columns[0].on).length === graph.links.length;
  }

  private fromName(name: string, steps: Step[]): string {
    need(steps.length > 0 && this.graph.stepsFrom(name).length === 1, 'a name on the way');
    return join(this.wording.name(name), this.conditions.along(steps));
  }

  private yesOrNo(): string {
    const { graph, conditions, wording, sketch } = this;
    const names = this.names();
    need(names.length > 0 && graph.links.length > 0, 'a yes or no with no name');
    const steps = names.length === 2 ? graph.path(names[0], names[1]) : [];
    if (steps.length === graph.links.length)
      return join(wording.name(names[0]), sketch.write(steps), `ask(${wording.name(names[1])})`);
    const hub = names.find((name) => graph.stepsFrom(name).length > 1) ?? names[0];
    return join(`${wording.name(hub)}:${sketch.classOf(hub)}`, conditions.at(hub, []), 'ask');
  }

  private listing(): string {
    const { row, graph, sketch, conditions } = this;
    const { columns, rank } = this.request;
    const [first] = columns;
    const name = this.names().at(0);
    const isPlain = columns.length === 1 && (!first.op || first.op === 'count');
    const focus = name && isPlain && !rank && !row.db ? first.on : this.focus();
    const toFirst = graph.path(focus, first.on);
    const entry = name ? graph.path(name, focus) : [];
    const start = name ? this.fromName(name, entry) : '';
    // Conditions on a value that rows share, as in INTERSECT and EXCEPT, come after the step to it.
    const isShared = isPlain && toFirst.length === 1 && graph.stepsFrom(first.on).length > 1 && !name;
    const head =
      start ||
      (isShared ? join(this.fromClass(focus, toFirst), conditions.tests(toFirst)) : this.fromClass(focus));
    const tail = isShared ? join(conditions.along(toFirst)) : sketch.write(toFirst);
    need(!isShared || !rank, 'ranked before a condition');
    need(isTabular(row) || toFirst.every(({ to }) => graph.stepsFrom(to).length === 1) || isShared, 'far');
    need(!entry.some(({ link }) => toFirst.some((step) => step.link === link)), 'turns back');
    const order = rank ? this.ranking(sketch.write(graph.path(focus, rank.on)) || 'it') : '';

    if (isPlain && first.op === 'count') {
      need(!rank && (isTabular(row) || !sketch.isLiteral(first.on)), 'a number is counted');
      need(toFirst.length === 0 || !isTabular(row) || row.distinct || row.op_distinct, 'cells are counted');
      return join(head, tail, 'count');
    }
    const isHowMany = /^how many/i.test(row.question) && !isTabular(row);
    need(!isHowMany || sketch.classOf(first.on) === 'number', 'a count with no operator');
    if (isPlain) return join(head, order, tail);
    const aggregates = columns.filter(({ op }) => op);
    need(aggregates.length === 0 || (aggregates.length === columns.length && !rank), 'mixed columns');
    need(!aggregates.some(({ op }) => op === 'sum') || !/has\([^ ]*\)/.test(head), 'a sum over a join');
    need(aggregates.length === 0 || !/\(\s*distinct/i.test(row.sql ?? ''), 'an aggregate of distinct values');
    return join(
      head,
      order,
      this.show(columns, ({ on, op }) => {
        const path = sketch.write(graph.path(focus, on)) || 'it';
        return op ? `${op}(${path})` : path;
      }),
    );
  }

  /** The nearest node that has one value for each column, and for the order. */
  private focus(): string {
    const { graph } = this;
    const { columns, rank } = this.request;
    const wanted = [...columns, ...(rank ? [rank] : [])].map(({ on }) => on);
    if (!isTabular(this.row) && rank && graph.nouns.has(wanted[0])) return wanted[0];
    const candidates = [...wanted.map((on) => graph.ownerOf(on)), ...graph.nodes].filter(
      (node) =>
        isVariable(node) &&
        !this.sketch.isLiteral(node) &&
        wanted.every((on) => graph.path(node, on).every((step) => isForward(step) && !step.link.isNegated)),
    );
    need(candidates.length > 0, 'no row has all the columns');
    return candidates[0];
  }
}
