// What all plans of public rows share: their start, their order and their columns.
import type { Field, Relation } from '../field';
import { COMPARATORS, Conditions, join } from './public-conditions';
import { operandsOf, requestOf, type Column, type Request } from './public-request';
import { isTabular, need, RowGraph, type Row, type Step } from './public-rows';
import { Sketch } from './public-sketch';
import { Wording } from './public-wording';

export abstract class Planner {
  readonly sketch: Sketch;
  readonly wording: Wording;
  protected readonly graph: RowGraph;
  protected readonly request: Request;
  protected readonly conditions: Conditions;

  constructor(
    protected readonly row: Row,
    source: Field,
    values: ReadonlyMap<Relation, string[]>,
  ) {
    this.request = requestOf(row);
    const { columns, tests, having, rank } = this.request;
    const operands = operandsOf(this.request);
    const shown = [...[...columns, having ?? [], rank ?? []].flat().map(({ on }) => on), ...operands.keys()];
    this.graph = new RowGraph(row, source);
    this.wording = new Wording(row);
    this.sketch = new Sketch(row, source, this.graph, operands, values);
    this.conditions = new Conditions(this.graph, this.sketch, this.wording, tests, shown);
  }

  plan(): string {
    const { row, graph } = this;
    const cells = graph.links.map(({ subject, relation }) => subject + relation.id);
    need(!isTabular(row) || new Set(cells).size === cells.length, 'two values in one cell');
    const plan = this.moves();
    need(this.conditions.pending.size === 0, 'a test with no place');
    return plan;
  }

  protected abstract moves(): string;

  /** Where a plan may start, in the question's order. A WikiSQL table has no name, so its values serve. */
  protected names(): string[] {
    const { row, sketch, wording } = this;
    const isStart = (node: string): boolean =>
      node[0] === '@' || (row.db !== undefined && node[0] === '"' && sketch.classOf(node) === 'text');
    return this.graph.nodes.filter(isStart).sort((a, b) => wording.position(a) - wording.position(b));
  }

  protected fromClass(node: string, except: (Step | undefined)[] = []): string {
    const owner = this.sketch.classOf(node);
    need(isTabular(this.row) || this.sketch.classes.get(owner)?.nouns.length, 'a class with no noun');
    const first = this.againstAll(node);
    return join(owner, first, this.conditions.at(node, except));
  }

  /** Comparisons with an aggregate of the whole class, which must come before any other condition. */
  private againstAll(node: string): string[] {
    const found = [...this.conditions.pending].flatMap((test) => {
      const { on, cmp, value } = test;
      if (typeof value === 'string' || Array.isArray(value)) return [];
      const steps = this.graph.path(node, on);
      const links = value.patterns.filter(([, predicate]) => predicate !== 'a');
      const isSame = links.length === 1 && steps.length === 1 && links[0][1] === steps[0].link.relation.id;
      need(isSame && Object.keys(value).length === 3, 'compared with an aggregate');
      this.conditions.pending.delete(test);
      const path = this.sketch.write(steps);
      if (value.op === 'avg') return `${COMPARATORS[cmp] ?? cmp}(${path}, avg)`;
      need(cmp === '=' && /min|max/.test(value.op), 'compared with an aggregate');
      return `${value.op === 'max' ? 'top' : 'bottom'}(${path})`;
    });
    need(found.length <= 1, 'compared with an aggregate');
    return found;
  }

  protected ranking(measure: string): string {
    const { limit = 1 } = this.row;
    return `${this.request.rank?.move ?? ''}(${measure}${limit > 1 ? `, ${this.wording.number(String(limit))}` : ''})`;
  }

  protected show(columns: Column[], measure: (column: Column) => string): string {
    const labelled = columns.map((column) => ({
      ...column,
      label: column.op ? '' : (this.graph.linkInto(column.on)?.relation.labels[0] ?? ''),
    }));
    return `show(${[...new Set(this.wording.inOrder(labelled).map(measure))].join(', ')})`;
  }
}
