// Numbers and dates, read from a literal's text whatever its datatype, since many graphs store them as strings.
import { isTextTest, type Arithmetic, type Comparator } from '../plan';

export const NUMBER = /^[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?$/;
export const DATE = /^(-?[0-9]{4})-([0-9]{2})(-([0-9]{2})([T ]([0-9]{2}):([0-9]{2})(:([0-9]{2}))?)?)?/;

export const SIGNIFICANT_DIGITS = 15;
export const ALL_DIGITS = 10;
/** The most that `toFixed` takes. */
const MAX_DECIMALS = 100;
const DAY_MS = 86_400_000;

/**
 * What orders a value, or NaN. A date is its year with the month, day and time as decimals, cut to so many
 * digits, so that it compares with a year. Time zones are not applied.
 */
export function magnitude(text: string, digits = ALL_DIGITS): number {
  if (NUMBER.test(text)) return Number(text);
  const date = DATE.exec(text);
  return date ? Number(`${date[1]}.${decimalsOf(date).slice(0, digits)}0`) : NaN;
}

/** How exact a value of the question is: "after 1990" looks at the year alone. */
export function digitsOf(text: string): number {
  const date = DATE.exec(text);
  return date ? decimalsOf(date).length : 0;
}

function decimalsOf(date: RegExpExecArray): string {
  return [2, 4, 6, 7, 9].map((group) => date[group] ?? '').join('');
}

/** In sums and averages, a date is its year. */
export function amountOf(text: string): number {
  return magnitude(text, 0);
}

/** Not finite if there is no result. Two dates differ by days. */
export function computed(operator: Arithmetic, left: string, right: string): number {
  if (operator === 'difference' && DATE.test(left) && DATE.test(right)) return dayOf(left) - dayOf(right);
  const [a, b] = [amountOf(left), amountOf(right)];
  return { sum: total([a, b]), difference: total([a, -b]), product: a * b, ratio: a / b }[operator];
}

/** Neumaier's sum, cut to the digits that its largest term has, so that 1000.1 - 1000 is 0.1. */
export function total(values: readonly number[]): number {
  let [sum, lost, largest] = [0, 0, 0];
  for (const value of values) {
    const next = sum + value;
    lost += Math.abs(sum) >= Math.abs(value) ? sum - next + value : value - next + sum;
    [sum, largest] = [next, Math.max(largest, Math.abs(value))];
  }
  const decimals = SIGNIFICANT_DIGITS - Math.ceil(Math.log10(largest));
  return decimals > 0 && decimals <= MAX_DECIMALS ? Number((sum + lost).toFixed(decimals)) : sum + lost;
}

function dayOf(text: string): number {
  const [, year, month, , day = '1'] = DATE.exec(text) ?? [];
  return new Date(0).setUTCFullYear(Number(year), Number(month) - 1, Number(day)) / DAY_MS;
}

/** `digits` is how much of a date counts. Text is compared in lower case. */
export function satisfies(
  text: string,
  is: Comparator,
  operands: readonly string[],
  digits?: number,
): boolean {
  // A node that is no literal has no text, and that is not a part of every text.
  if (operands[0] === '') return false;
  const [value, to] = [magnitude(text, digits), magnitude(operands[0], digits)];
  switch (is) {
    case 'over':
      return value > to;
    case 'under':
      return value < to;
    case 'at least':
      return value >= to;
    case 'at most':
      return value <= to;
    case 'exactly':
      return value === to;
    case 'other than':
      return value < to || value > to;
    case 'between':
      return value >= to && value <= magnitude(operands[1], digits);
    case 'containing':
      return text.toLowerCase().includes(operands[0].toLowerCase());
    case 'starting with':
      return text.toLowerCase().startsWith(operands[0].toLowerCase());
    case 'ending with':
      return text.toLowerCase().endsWith(operands[0].toLowerCase());
  }
}

/** Whether a comparison can judge the value at all. */
export function isComparable(text: string, is: Comparator = 'exactly'): boolean {
  return isTextTest(is) ? text !== '' : !Number.isNaN(magnitude(text));
}
