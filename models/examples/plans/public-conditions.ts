// Writes the side branches of a row's graph as conditions in plan notation.
import { isTabular, isVariable, need, type RowGraph, type Step, type Test } from './public-rows';
import { bareValue, type Sketch } from './public-sketch';
import type { Wording } from './public-wording';

export const COMPARATORS: Partial<Record<string, string>> = {
  ...{ '>': 'gt', '<': 'lt', '>=': 'ge', '<=': 'le', '=': 'eq', '!=': 'ne', between: 'between' },
};
const TEXT_TESTS = /^(not )?(contains|starts|ends)( with)?$/;

export const join = (...parts: (string | string[])[]): string => parts.flat().filter(Boolean).join(' ');
export const isForward = ({ direction }: Step): boolean => direction === 'forward';

export class Conditions {
  /** The tests that have not been written yet. */
  readonly pending: Set<Test>;
  /** How many negations have been written. */
  private negations = 0;

  /** `shown` has the nodes that are in the graph for another reason than to be a condition. */
  constructor(
    private readonly graph: RowGraph,
    private readonly sketch: Sketch,
    private readonly wording: Wording,
    tests: Test[],
    private readonly shown: readonly string[],
  ) {
    this.pending = new Set(tests);
  }

  /** The conditions on a node, in the question's order, without those that lie beyond the steps `except`. */
  at(node: string, except: (Step | undefined)[], before: Step[] = []): string[] {
    const isInsideNegation = except.some((step) => step?.link.isNegated);
    const steps = this.graph.stepsFrom(node, except);
    const place = ({ to }: Step): number => (isVariable(to) ? 999 : Math.min(999, this.wording.position(to)));
    return steps
      .toSorted((a, b) => place(a) - place(b))
      .flatMap((step) =>
        step.link.isNegated && !isInsideNegation ? this.negated(before, step) : this.branch(before, step),
      );
  }

  /** Follows the steps, with the conditions of each node on the way. */
  along(steps: Step[]): string[] {
    return steps.flatMap((step, at) => {
      need(isVariable(step.to) && !step.link.isNegated, 'a name on the way');
      return [this.sketch.write([step]), ...this.at(step.to, [step, steps.at(at + 1)])];
    });
  }

  /** The tests on the node that the steps lead to. */
  tests(steps: Step[]): string[] {
    const last = steps[steps.length - 1];
    return [...this.pending]
      .filter(({ on }) => on === last.to)
      .map((test) => {
        this.pending.delete(test);
        return this.test(steps, test);
      });
  }

  private branch(before: Step[], step: Step): string[] {
    const steps = [...before, step];
    const onward = this.graph.stepsFrom(step.to, [step]);
    if (!isVariable(step.to)) {
      need(onward.length === 0, 'a name on the way');
      return [this.test(steps, { on: step.to, cmp: '=', value: step.to })];
    }
    const isSingle = isTabular(this.sketch.row) && isForward(step);
    if (onward.length === 0 || isSingle) {
      const found = [...this.tests(steps), ...this.at(step.to, [step], steps)];
      need(isSingle || found.length <= 1 || steps.length === 1, 'two tests of one value');
      if (found.length > 0 || isSingle || this.shown.includes(step.to)) return found;
      need(isTabular(this.sketch.row), 'a variable that nothing tests');
      return [`has(${this.sketch.write(steps)})`];
    }
    // Where one step leads to many, all the conditions beyond it must hold for the same one.
    const unwritten = [...this.pending];

    const inner = this.at(step.to, [step]);
    const path = this.sketch.write(steps);
    if (inner.length === 0 && !isTabular(this.sketch.row)) return [];
    need(!unwritten.some(({ on }) => on === step.to), 'a test on the way');
    const only = inner.length === 1 && /^(with|has)\((.*)$/.exec(inner[0]);
    return [only ? `${only[1]}(${path} ${only[2]}` : `has(${join(path, inner)})`];
  }

  private negated(before: Step[], step: Step): string {
    need(this.negations++ === 0 && before.every(isForward), 'a negation in two parts');
    const found = this.branch(before, step);
    const path = this.sketch.write([...before, step]);
    if (found.length === 0) return `lacks(${path})`;
    need(found.length === 1 && /^(with|has)\(/.test(found[0]), 'a negated comparison');
    return found[0].replace(/^with/, 'without').replace(/^has/, 'lacks');
  }

  private test(steps: Step[], { cmp, value }: Test): string {
    const { sketch, wording } = this;
    const { link, to } = steps[steps.length - 1];
    const path = sketch.write(steps);
    need(typeof value === 'string' || Array.isArray(value), 'compared with an aggregate');
    const values = [value].flat();
    const [, isNot, textTest] = TEXT_TESTS.exec(cmp) ?? [];
    if (textTest) {
      need(!isNot && sketch.classOf(to) === 'text', 'a text test with no notation');
      return `${textTest}(${path}, ${wording.fragment(values[0])})`;
    }
    if (isVariable(values[0])) {
      const owner = this.graph.linkInto(values[0])?.subject;
      need(COMPARATORS[cmp] && steps.length === 1 && owner === link.subject, 'compared with a far variable');
      return `${COMPARATORS[cmp]}(${path}, ${sketch.write(this.graph.path(owner, values[0]))})`;
    }
    if (!['number', 'date'].includes(sketch.classOf(to))) {
      need(['=', 'in', '!=', 'not in'].includes(cmp), 'text is compared');
      const names = values.map((each) => wording.name(each)).join('|');
      return `${cmp === '=' || cmp === 'in' ? 'with' : 'without'}(${path} ${names})`;
    }
    // Wikidata's rows put "in 1943" on the start or the end of a period, as it happens to match.
    const isPeriod = /^(start|end) time$/.test(link.relation.labels[0]);
    need(!isPeriod || /start|beg[aiu]n|\bend|until|since/i.test(sketch.row.question), 'a year in a period');
    const isNamed = values[0][0] === '@';
    need(!isNamed || steps.length === 1, 'compared with a far name');
    const operands = values.map((each) =>
      isNamed ? wording.name(each) : wording.number(bareValue(each, link.relation)),
    );
    if (cmp === 'in') return `or(${operands.map((each) => `eq(${path}, ${each})`).join(', ')})`;
    need(COMPARATORS[cmp], 'a test with no notation');
    return `${wording.comparator(COMPARATORS[cmp])}(${path}, ${operands.join(', ')})`;
  }
}
