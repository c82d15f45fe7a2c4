// What quantities.ts does, as SPARQL expressions. Each has only the casts that the values need.
import { parseLiteral, termKind, type Term } from '../graph';
import { printText } from '../links';
import { XSD } from '../ontology';
import type { Comparator } from '../plan';
import { ALL_DIGITS, DATE, digitsOf, magnitude, NUMBER } from './quantities';

const CASTS = ['integer', 'decimal', 'double'] as const;
/** `nearest` is as close as a number can be stored, so equal ones are equal. `inexact` has rounding errors. */
const PRECISIONS = ['whole', 'exact', 'nearest', 'inexact'] as const;
export type Precision = (typeof PRECISIONS)[number];

/** What the values of a variable are like. */
export interface Profile {
  /** The narrowest type that holds all its numbers, if it has any. */
  cast?: (typeof CASTS)[number];
  precision: Precision;
  /** Some number is not stored as one. */
  needsCast?: boolean;
  /** The length of text in which its dates sort, or 0 if their forms differ. */
  dateWidth?: number;
  /** Some value is neither a number nor a date. */
  hasOthers?: boolean;
  hasNodes?: boolean;
}

export interface Quantity {
  text: string;
  profile: Profile;
}

const INTEGER_TYPE = /^((non)?(Positive|Negative)Integer|integer|(unsigned)?(long|int|short|byte))$/i;
const SORTABLE = /^\d{4}-\d\d(-\d\d(T\d\d:\d\d(:\d\d)?)?)?$/;
const [DAY_WIDTH, TIME_WIDTH] = [10, 19];
/** Every engine's decimals hold so many digits. */
const DECIMAL_DIGITS = 18;

function wider<T>(order: readonly T[], a: T, b: T | undefined): T {
  return b !== undefined && order.indexOf(b) > order.indexOf(a) ? b : a;
}

export function profileOf(terms: Iterable<Term>): Profile {
  const profile: Profile = { precision: 'whole' };
  for (const term of terms) {
    const { text, datatype = '' } = termKind(term) === 'literal' ? parseLiteral(term) : { text: undefined };
    if (text !== undefined && NUMBER.test(text)) {
      const form = text.length > DECIMAL_DIGITS || /e/i.test(text) ? 2 : Number(text.includes('.'));
      const name = datatype.startsWith(XSD) ? datatype.slice(XSD.length) : '';
      // A float is cast too, since its sums would have only seven digits.
      const type = INTEGER_TYPE.test(name) ? 0 : CASTS.findIndex((each) => each === name);
      const cast = CASTS[Math.max(form, type)];
      profile.needsCast ||= type < form;
      profile.cast = wider(CASTS, cast, profile.cast);
      if (!Number.isSafeInteger(Number(text))) profile.precision = 'exact';
    } else if (text !== undefined && DATE.test(text)) {
      const start = text.slice(0, TIME_WIDTH);
      const width = SORTABLE.test(start) && [DAY_WIDTH, TIME_WIDTH].includes(start.length) ? start.length : 0;
      profile.dateWidth = (profile.dateWidth ?? width) === width ? width : 0;
    } else {
      profile.hasOthers = true;
      profile.hasNodes ||= text === undefined;
    }
  }
  if (profile.precision === 'exact' && profile.cast === 'double') profile.precision = 'nearest';
  return profile;
}

/** Of a sum of the two. */
export function widerProfile(a: Profile, b: Profile): Profile {
  const cast = wider(CASTS, a.cast ?? 'integer', b.cast);
  const precision = wider(PRECISIONS, a.precision, b.precision);
  const isExact = precision === 'whole' || (precision === 'exact' && cast !== 'double');
  return { cast, precision: isExact ? precision : 'inexact' };
}

export function isDate({ text }: Quantity): string {
  return `REGEX(STR(${text}), "^-?[0-9]{4}-[0-9]{2}")`;
}

/** Drops the values that are neither numbers nor dates. One of them would spoil a whole aggregate. */
export function guard(quantity: Quantity): string[] {
  const { text, profile } = quantity;
  const isNumber = `REGEX(STR(${text}), ${printText(NUMBER.source)})`;
  const tests =
    profile.dateWidth === undefined ? [isNumber] : [...(profile.cast ? [isNumber] : []), isDate(quantity)];
  return profile.hasOthers ? [`FILTER (${tests.join(' || ')})`] : [];
}

/** A date's text with some of the groups of `DATE` put in its place. */
export function partsOfDate({ text }: Quantity, groups: string): string {
  return `REPLACE(STR(${text}), ${printText(`${DATE.source}.*`)}, "${groups}", "s")`;
}

/** As `magnitude`. */
export function numberOf(quantity: Quantity, digits = ALL_DIGITS): Quantity {
  const { text, profile } = quantity;
  const { cast = 'integer', precision, needsCast, dateWidth } = profile;
  if (dateWidth === undefined)
    return { text: needsCast ? `xsd:${cast}(STR(${text}))` : text, profile: { cast, precision } };
  if (digits === 0 && sortableWidth(profile))
    return { text: `xsd:integer(SUBSTR(STR(${text}), 1, 4))`, profile: { cast, precision } };
  const decimals = ['.$2', '$4', '$6', '$7', '$9'].slice(0, digits / 2).join('');
  const type = digits > 0 ? wider(CASTS, 'decimal', cast) : cast;
  return {
    text: `xsd:${type}(${partsOfDate(quantity, `$1${decimals}`)})`,
    profile: { cast: type, precision },
  };
}

/** Not zero if the values are dates that sort as text. */
export function sortableWidth({ cast, dateWidth = 0 }: Profile): number {
  return cast ? 0 : dateWidth;
}

export function dateText({ text, profile }: Quantity, width = sortableWidth(profile)): string {
  return width === DAY_WIDTH && profile.dateWidth === width
    ? `STR(${text})`
    : `SUBSTR(STR(${text}), 1, ${width})`;
}

/** With decimals, so that rounding errors do not part equal values. */
export function rounded(number: Quantity, decimals?: number): string {
  return decimals === undefined ? number.text : `ROUND(${number.text} * 1e${decimals}) / 1e${decimals}`;
}

/** What orders the values. */
export function keyOf(quantity: Quantity, decimals?: number): string {
  return sortableWidth(quantity.profile) ? dateText(quantity) : rounded(numberOf(quantity), decimals);
}

const OPERATORS = {
  over: '>',
  under: '<',
  'at least': '>=',
  'at most': '<=',
  exactly: '=',
  'other than': '!=',
};
const TEXT_TESTS = { containing: 'CONTAINS', 'starting with': 'STRSTARTS', 'ending with': 'STRENDS' };

export function isTextTest(is: Comparator): is is keyof typeof TEXT_TESTS {
  return is in TEXT_TESTS;
}

export function lowerCase({ text, profile }: Quantity): string {
  return `LCASE(${profile.hasNodes ? `IF(isLiteral(${text}), STR(${text}), "")` : `STR(${text})`})`;
}

function relation(left: string, is: Comparator, [first, second]: string[]): string {
  if (isTextTest(is)) return `${TEXT_TESTS[is]}(${left}, ${first})`;
  if (is !== 'between') return `${left} ${OPERATORS[is]} ${first}`;
  return second ? `${left} >= ${first} && ${left} <= ${second}` : 'false';
}

/** As `satisfies`, with values of the question. */
export function testAgainst(quantity: Quantity, is: Comparator, values: string[], decimals?: number): string {
  if (isTextTest(is)) return relation(lowerCase(quantity), is, [printText(values[0].toLowerCase())]);
  const { length } = values[0];
  if (
    length <= sortableWidth(quantity.profile) &&
    values.every((each) => SORTABLE.test(each) && each.length === length)
  )
    return relation(dateText(quantity, length), is, values.map(printText));
  const digits = digitsOf(values[0]);
  const numbers = values.slice(0, is === 'between' ? 2 : 1).map((each) => magnitude(each, digits));
  if (numbers.some(Number.isNaN)) return 'false';
  const printed = numbers.map((number) =>
    Math.abs(number) > Number.MAX_SAFE_INTEGER
      ? `xsd:double("${String(number).replace('Infinity', 'INF')}")`
      : String(number),
  );
  return relation(rounded(numberOf(quantity, digits), decimals), is, printed);
}

/** As `satisfies`, with another measure's value. */
export function testBetween(left: Quantity, is: Comparator, right: Quantity, decimals?: number): string {
  if (isTextTest(is)) return relation(lowerCase(left), is, [lowerCase(right)]);
  const areAlike = sortableWidth(left.profile) === sortableWidth(right.profile);
  const [a, b] = [left, right].map((each) =>
    areAlike ? keyOf(each, decimals) : rounded(numberOf(each), decimals),
  );
  return relation(a, is, [b]);
}
