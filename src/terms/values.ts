// Numbers, dates and quoted text in a question. They need no match in the graph.
import type { Span } from './mentions';

export interface StatedValue {
  span: Span;
  kind: 'number' | 'date' | 'range' | 'text';
  /** A plain number, an ISO date or text. A range has two. */
  values: string[];
}

const SMALL =
  `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen twenty`.split(/\s+/);
const WORDED: Record<string, number> = {
  ...Object.fromEntries(SMALL.map((word, value) => [word, value])),
  ...{ thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90 },
  ...{ once: 1, twice: 2, single: 1, multiple: 1, several: 1, dozen: 12 },
};
const SCALES: Record<string, number> = {
  hundred: 2,
  thousand: 3,
  k: 3,
  million: 6,
  mio: 6,
  m: 6,
  billion: 9,
  bn: 9,
  b: 9,
};
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');

const MONTH = `(?<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\\.?`;
const DAY = '(?<day>\\d\\d?)(?:st|nd|rd|th)?';
const SCALE_WORD = 'hundred|thousand|million|billion';
/** A letter is a scale only where it cannot be a unit, as it is in "300 K" and "5m". */
const SCALE = `(?: ?(?<scale>${SCALE_WORD}|mio|bn|(?<! )k|(?<=\\p{Sc}[\\d.,]+)[mb])\\b)?`;
const MINUS = '(?<minus>(?<![^\\s(=<>])[-−]|minus |negative )?';
const DIGITS = '(?<digits>(?:\\d{1,3}(?:,\\d{3})+(?!\\d)|\\d+)(?:\\.\\d+)?|(?<![^\\s(=<>−-])\\.\\d+)';
const UNITS = SMALL.slice(1, 10).join('|');
const BELOW_100 = `(?:(?:twen|thir|for|fif|six|seven|eigh|nine)ty[ -](?:${UNITS})|${Object.keys(WORDED).join('|')})\\b`;
/** In "between one hundred and two hundred", the "and" parts two numbers. */
const BELOW_1000 = `(?:(?:a|${BELOW_100}) hundred\\b(?: (?:and )?${BELOW_100}(?![ -](?:hundred|${UNITS})\\b))?|${BELOW_100})`;
const TEXT_CUE =
  '(?:contain|includ|mention|start|begin|end|finish)\\w*(?: with| in)?|word|letter|(?:sub)?string|prefix|suffix';

type Groups = Partial<Record<string, string>>;
type Reader = [pattern: string, read: (groups: Groups) => Omit<StatedValue, 'span'>];

const asDate = ({ year, month = '', day }: Groups): Omit<StatedValue, 'span'> => {
  const parts = [MONTHS.indexOf(month.slice(0, 3).toLowerCase()) + 1 || month, ...(day ? [day] : [])];
  return { kind: 'date', values: [[year, ...parts.map((part) => String(part).padStart(2, '0'))].join('-')] };
};
const asNumber = ({
  minus,
  digits,
  words = '',
  power = '0',
  scale = '',
}: Groups): Omit<StatedValue, 'span'> => {
  const plain = digits?.replaceAll(',', '') ?? words.toLowerCase().split(/[ -]/).reduce(withWord, 0);
  const exponent = Number(power) + (SCALES[scale.toLowerCase()] ?? 0);
  return { kind: 'number', values: [String(Number(`${minus ? '-' : ''}${plain}e${exponent}`))] };
};

function withWord(sum: number, word: string): number {
  if (word === 'hundred' || word === 'dozen') return (sum || 1) * (word === 'dozen' ? 12 : 100);
  if (word === 'a') return sum || 1;
  return word === 'and' ? sum : sum + (word === 'half' ? 0.5 : WORDED[word]);
}

/** Where two overlap, the earlier wins. */
const QUANTITIES: Reader[] = [
  [
    '(?<iso>\\d{4}-(?:0\\d|1[0-2])(?:-\\d\\d(?:[T ]\\d\\d:\\d\\d(?::\\d\\d)?)?)?)\\b',
    ({ iso = '' }) => ({ kind: 'date', values: [iso] }),
  ],
  ['(?<year>\\d{4})/(?<month>0?[1-9]|1[0-2])/(?<day>\\d\\d?)\\b', asDate],
  ['(?<day>\\d\\d?)\\.(?<month>0?[1-9]|1[0-2])\\.(?<year>\\d{4})\\b', asDate],
  [`${DAY} (?:of )?${MONTH},? (?<year>\\d{4})\\b`, asDate],
  [`${MONTH} (?:${DAY} ?,? |of )?(?<year>\\d{4})\\b`, asDate],
  ["(?<decade>\\d{3})0'?s\\b", ({ decade }) => ({ kind: 'range', values: [`${decade}0`, `${decade}9`] })],
  // No part of a version such as 1.2.3 is a number.
  [`${MINUS}${DIGITS}(?:e(?<power>[+-]?\\d\\d?)\\b)?(?!\\.?\\d)${SCALE}`, asNumber],
  [
    `${MINUS}(?<words>(?:half a|${BELOW_100}) dozen\\b|${BELOW_1000}|(?:half )?a(?= (?:${SCALE_WORD})\\b))${SCALE}`,
    asNumber,
  ],
];

const TEXTS = [
  /(?<![\p{L}\p{N}"“])["“]+ ?(?<text>[^"“”]+?) ?["”]+(?![\p{L}\p{N}])/dgu,
  /(?<![\p{L}\p{N}'‘`])['‘`]+(?!['‘`]|\d0s\b) ?(?<text>[^"“”`]+?) ?['’`]+(?![\p{L}\p{N}])/dgu,
  new RegExp(
    `\\b(?:${TEXT_CUE}) (?:(?:the|an?) (?!(?:and|or|but|in|that|which)\\b)(?=\\S))?(?:(?:word|letter|(?:sub)?string|text) )?(?<text>[\\p{L}\\p{N}@.+_-]*[\\p{L}\\p{N}])`,
    'dgiu',
  ),
  /(?<text>[\p{L}\p{N}]+) (?:somewhere )?in (?:its|their|the|his|her) (?:\p{L}+ )?(?:name|title|label|description|definition|comment|address)/dgiu,
];

export function valuesIn(question: string): StatedValue[] {
  const found: StatedValue[] = [];
  for (const [pattern, read] of QUANTITIES) {
    for (const match of question.matchAll(new RegExp(`(?<![\\p{L}\\p{N}]|(?<!\\.)\\.)${pattern}`, 'giu'))) {
      const span = { start: match.index, end: match.index + match[0].length };
      const value = { span, ...read(match.groups ?? {}) };
      const isSound = value.kind !== 'number' || Number.isFinite(Number(value.values[0]));
      if (isSound && !found.some((other) => overlaps(other.span, span))) found.push(value);
    }
  }
  const quantities = found.sort((a, b) => a.span.start - b.span.start);
  return [...quantities, ...rangesOf(question, quantities), ...textsIn(question)];
}

function rangesOf(question: string, quantities: readonly StatedValue[]): StatedValue[] {
  return quantities.slice(1).flatMap((high, at): StatedValue[] => {
    const low = quantities[at];
    if (
      !/^\s*(\S+ )?(and|to|through|until|-|–|\.\.)\s*\p{Sc}?$/iu.test(
        question.slice(low.span.end, high.span.start),
      )
    )
      return [];
    const bounds = [lowerBound(question, low, high), high.values[high.values.length - 1]];
    const values =
      low.kind === 'date' || high.kind === 'date'
        ? asPeriod(bounds)
        : bounds.sort((a, b) => Number(a) - Number(b));
    return [{ kind: 'range', span: { start: low.span.start, end: high.span.end }, values }];
  });
}

/** Both bounds are compared to the same digit, so "March 2019 to 2021" must run to 2021-12. */
function asPeriod(bounds: string[]): string[] {
  if (!bounds.every((bound) => /^\d{4}(-|$)/.test(bound))) return bounds;
  const width = Math.max(...bounds.map(({ length }) => length));
  const padded = (bound: string, full: string): string => bound + full.slice(bound.length, width);
  const [first, last] = ['0000-01-01T00:00:00', '9999-12-31T23:59:59'];
  const [low, high] = padded(bounds[0], first) > padded(bounds[1], last) ? bounds.toReversed() : bounds;
  return [padded(low, first), padded(high, last)];
}

/** In "between 1 and 2 million", the scale is that of both. */
function lowerBound(question: string, { values: [low] }: StatedValue, high: StatedValue): string {
  const scale = /\p{L}+$/u.exec(question.slice(high.span.start, high.span.end))?.[0].toLowerCase() ?? '';
  const scaled = Number(`${low}e${SCALES[scale] ?? 0}`);
  return scaled < Number(high.values[0]) ? String(scaled) : low;
}

function textsIn(question: string): StatedValue[] {
  const texts: StatedValue[] = [];
  for (const match of TEXTS.flatMap((pattern) => [...question.matchAll(pattern)])) {
    const [start, end] = match.indices?.groups?.text ?? [0, 0];
    if (!texts.some(({ span }) => overlaps(span, { start, end })))
      texts.push({ kind: 'text', span: { start, end }, values: [question.slice(start, end)] });
  }
  return texts;
}

export function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}
