// What a public row asks for, in one form, whichever fields its set says it in.
import { isVariable, need, type Row, type Test } from './public-rows';
import { CUES } from './public-wording';

/** A variable, or an aggregate of it. */
export interface Column {
  on: string;
  op?: string;
}

export interface Request {
  columns: Column[];
  tests: Test[];
  having?: Column & Test;
  rank?: Column & { move: string };
}

const AGGREGATE = /^(count|sum|avg|min|max)$/;
const OF_GROUPS = /^(compare|argmax of|argmin of) (count|sum|avg|min|max)$/;
const PLAIN_DETAILS =
  /^(|negation|compare with aggregate|several \w+|text match|one of|not equal|two answers|sum|avg)$/;

export const hasGroups = (row: Row): boolean => 'group_by' in row || OF_GROUPS.test(row.op_detail ?? '');

export function requestOf(row: Row): Request {
  const { op_on: on = '', op_cmp: cmp, op_value: value, op_detail: detail = '' } = row;
  const [, use = '', groupOp] = OF_GROUPS.exec(detail) ?? [];
  need(use || PLAIN_DETAILS.test(detail), 'an operator with no notation');
  const op = [row.op, detail].find((each) => AGGREGATE.test(each));
  const answers = row.answers ?? [row.answer ?? [], row.answer2 ?? []].flat();
  const columns = answers.map(
    (answer, at): Column =>
      row.aggregates?.find(({ column }) => column === at) ?? { on: answer, op: row.answers ? undefined : op },
  );
  const test = cmp && value ? { on, cmp, value } : undefined;
  const having = test && use === 'compare' ? { ...test, op: groupOp } : undefined;
  need(having ?? !/\bhaving\b/i.test(row.sql ?? ''), 'an unread HAVING');
  const tests = [...(test && !having ? [test] : []), ...(row.filters ?? []), ...(row.negated_filters ?? [])];

  const extreme = /^arg(max|min)/.exec(use || row.op)?.[1];
  const ranks = [
    ...(extreme ? [{ on, op: groupOp, move: extreme === 'max' ? 'top' : 'bottom' }] : []),
    ...(row.order_by ?? []).map((order) => ({ ...order, move: order.dir === 'asc' ? 'sort' : 'sortdown' })),
  ];
  need(ranks.length <= 1 && (extreme ?? !row.limit), 'two orders');
  // Outside Spider, many rows have an operator that their question does not ask for.
  if (!row.kb.startsWith('spider')) {
    const cue = op ?? extreme ?? (row.op === 'ask' ? 'ask' : undefined);
    need(row.op === 'ask' || !CUES.ask.test(row.question), 'a yes or no with another answer');
    need(!cue || CUES[cue].test(row.question), 'operator not in the text');
    need(
      !row.answer2 || /\b(and (wh|how)|(when|where|who|what) and)/i.test(row.question),
      'one answer asked',
    );
  }
  return { columns, tests, having, rank: ranks.at(0) };
}

/** The variables that must be numbers or dates, or are compared, each with the constants it is compared to. */
export function operandsOf({ columns, tests, having, rank }: Request): Map<string, string[]> {
  const operands = new Map<string, string[]>();
  for (const { on, op } of [...columns, having ?? [], rank ?? []].flat())
    if (op && op !== 'count') operands.set(on, []);
  if (rank && !rank.op && !rank.move.startsWith('sort')) operands.set(rank.on, []);
  for (const { on, cmp, value } of tests) {
    const values = [value].flat().filter((each) => typeof each === 'string');
    if (!/^[<>]|between/.test(cmp) && values.some((each) => each[0] === '@')) continue;
    // A text test makes its column text, even if the fragment is digits.
    const isText = /contains|starts|ends/.test(cmp);
    operands.set(on, isText ? ['text'] : values.filter((each) => each[0] === '"'));
    for (const variable of values.filter(isVariable)) operands.set(variable, []);
  }
  return operands;
}

/** Overnight's "taller than Alice" is a test against a variable that hangs from the name. */
export function withNamedOperand(row: Row): Row {
  const held = row.patterns.find(([s, , o]) => s[0] === '@' && o === row.op_value);
  const isSame = held && row.patterns.some(([, p, o]) => p === held[1] && o === row.op_on);
  return isSame && /^[<>]/.test(row.op_cmp ?? '')
    ? { ...row, op_value: held[0], patterns: row.patterns.filter((pattern) => pattern !== held) }
    : row;
}
