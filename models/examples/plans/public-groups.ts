// Plans for public rows that count or total each group.
import { COMPARATORS, isForward, join } from './public-conditions';
import { Planner } from './public-planner';
import type { Column, Request } from './public-request';
import { isKey, isTabular, need, textOf } from './public-rows';
import { saysNumber } from './public-wording';

const SAME_COUNTS: Partial<Record<string, { is: string; by: number }>> = {
  '>': { is: 'ge', by: 1 },
  '>=': { is: 'gt', by: -1 },
  '<': { is: 'le', by: -1 },
  '<=': { is: 'lt', by: 1 },
};

export class GroupPlanner extends Planner {
  protected moves(): string {
    const { graph, sketch, conditions } = this;
    const { columns, having, rank } = this.request;
    const aggregates = [...columns, having ?? [], rank ?? []].flat().filter(({ op }) => op);
    need(aggregates.length > 0 && this.names().length === 0, 'groups with no aggregate');
    const memberOf = ({ on, op }: Column): string =>
      op === 'count' && !sketch.isLiteral(on) ? on : (graph.linkInto(on)?.subject ?? on);
    const member = memberOf(aggregates[0]);
    need(
      aggregates.every((each) => memberOf(each) === member),
      'aggregates of two tables',
    );
    const group = this.groupNode(member);
    const down = graph.path(group, member);
    need(down.length > 0, 'each row is its own group');

    let head: string;
    let members: string[];
    const inner = conditions.along(down);
    if (!sketch.isLiteral(group) && (inner.length === down.length || down.length > 1)) {
      head = this.fromClass(group, [down.at(0)]);
      members = inner;
    } else {
      const up = graph.path(down[0].to, group);
      const rest = inner.findIndex((move, at) => at > 0 && /^[+-]/.test(move));
      const own = inner.slice(1, rest < 0 ? undefined : rest);
      head = join(sketch.classOf(down[0].to), own, conditions.tests(up), conditions.along(up));
      members = ['back', ...inner.slice(1 + own.length)];
    }
    const isDistinct = /\(\s*distinct/i.test(this.row.sql ?? '') || !isTabular(this.row);
    const measure = ({ on, op }: Column): string => {
      if (!op) {
        const steps = graph.path(group, on);
        need(steps.every(isForward), 'a column that varies in its group');
        const key = steps.length === 0 && members[0] !== 'back' ? sketch.keyStep(on) : undefined;
        return key ?? (sketch.write(steps) || 'it');
      }
      need(op === 'count' || !isDistinct, 'an aggregate of distinct values');
      const last = op === 'count' && !isDistinct ? [] : graph.path(member, on);
      return `${op}(${join(members, sketch.write(last))})`;
    };
    const moves = [
      head,
      having ? this.having(having, measure(having)) : '',
      rank ? this.ranking(measure(rank)) : '',
    ];
    if (columns.length === 1 && !columns[0].op) return join(moves, measure(columns[0]).replace(/^it$/, ''));
    const hasKey = columns.some(({ op }) => !op);
    need(hasKey || (this.row.group_by && !having && !rank), 'an aggregate of groups');
    return join(moves, this.show(hasKey ? columns : [{ on: group }, ...columns], measure));
  }

  /** SQL groups a table's rows by their key or name, where a person means the rows. */
  private groupNode(member: string): string {
    const { graph, row } = this;
    const nodes = (row.group_by ?? [this.request.columns[0].on]).map((key) => {
      const link = graph.linkInto(key);
      return link && this.sketch.isLiteral(key) && link.subject !== member && isKey(link.relation)
        ? link.subject
        : key;
    });
    need(new Set(nodes).size === 1, 'groups by two keys');
    return nodes[0];
  }

  private having({ cmp, value, op }: NonNullable<Request['having']>, measure: string): string {
    need(typeof value === 'string' || Array.isArray(value), 'compared with an aggregate');
    const values = [value].flat().map(textOf);
    // "At least two" is often written in SQL as "more than one", and the other way round.
    const shift = op === 'count' && !saysNumber(this.row.question, values[0]) && SAME_COUNTS[cmp];
    const [is, operands] = shift
      ? [shift.is, [String(Number(values[0]) + shift.by)]]
      : [COMPARATORS[cmp], values];
    need(is, 'a test with no notation');
    return `${this.wording.comparator(is)}(${measure}, ${operands.map((each) => this.wording.number(each)).join(', ')})`;
  }
}
