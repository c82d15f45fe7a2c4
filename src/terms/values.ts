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
  billion: 9,
  bn: 9,
};
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');

const MONTH = `(?<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\\.?`;
const DAY = '(?<day>\\d\\d?)(?:st|nd|rd|th)?';
const SCALE = `(?: ?(?<scale>${Object.keys(SCALES).join('|')})\\b)?`;
const TEXT_CUE =
  '(?:contain|includ|mention|start|begin|end|finish)\\w*(?: with| in)?|word|letter|(?:sub)?string|prefix|suffix';
const MAX_VALUES = 5;

type Groups = Partial<Record<string, string>>;
type Reader = [pattern: string, read: (groups: Groups) => Omit<StatedValue, 'span'>];

const asDate = ({ year, month = '', day }: Groups): Omit<StatedValue, 'span'> => {
  const parts = [MONTHS.indexOf(month.slice(0, 3).toLowerCase()) + 1, ...(day ? [day] : [])];
  return { kind: 'date', values: [[year, ...parts.map((part) => String(part).padStart(2, '0'))].join('-')] };
};
const asNumber = ({ digits, word = 'one', scale = '' }: Groups): Omit<StatedValue, 'span'> => {
  const plain = digits?.replaceAll(',', '') ?? WORDED[word.toLowerCase()];
  return { kind: 'number', values: [String(Number(`${plain}e${SCALES[scale.toLowerCase()] ?? 0}`))] };
};

/** Where two overlap, the earlier wins. */
const QUANTITIES: Reader[] = [
  [
    '(?<iso>\\d{4}-(?:0\\d|1[0-2])(?:-\\d\\d(?:[T ]\\d\\d:\\d\\d(?::\\d\\d)?)?)?)\\b',
    ({ iso = '' }) => ({ kind: 'date', values: [iso] }),
  ],
  [`${DAY} (?:of )?${MONTH},? (?<year>\\d{4})\\b`, asDate],
  [`${MONTH} (?:${DAY} ?,? |of )?(?<year>\\d{4})\\b`, asDate],
  ["(?<decade>\\d{3})0'?s\\b", ({ decade }) => ({ kind: 'range', values: [`${decade}0`, `${decade}9`] })],
  [`(?<digits>(?:(?<![^\\s(=<>])-)?(?:\\d{1,3}(?:,\\d{3})+(?!\\d)|\\d+)(?:\\.\\d+)?)${SCALE}`, asNumber],
  [`(?<word>${Object.keys(WORDED).join('|')})\\b${SCALE}`, asNumber],
  ['a (?<scale>hundred|thousand|million|billion)\\b', asNumber],
];

const TEXTS = [
  /(?<![\p{L}\p{N}])["“'‘`]+ ?(?<text>[^"“”`]+?) ?["”'’`]+(?![\p{L}\p{N}])/dgu,
  new RegExp(
    `\\b(?:${TEXT_CUE}) (?:(?:the|an?) (?=\\S))?(?:(?:word|letter|(?:sub)?string|text) )?(?<text>[\\p{L}\\p{N}@.+_-]*[\\p{L}\\p{N}])`,
    'dgiu',
  ),
  /(?<text>[\p{L}\p{N}]+) (?:somewhere )?in (?:its|their|the|his|her) (?:\p{L}+ )?(?:name|title|label|description|definition|comment|address)/dgiu,
];

export function valuesIn(question: string): StatedValue[] {
  const found: StatedValue[] = [];
  for (const [pattern, read] of QUANTITIES) {
    for (const match of question.matchAll(new RegExp(`(?<![\\p{L}\\p{N}.])${pattern}`, 'giu'))) {
      const span = { start: match.index, end: match.index + match[0].length };
      if (!found.some((other) => overlaps(other.span, span)))
        found.push({ span, ...read(match.groups ?? {}) });
    }
  }
  const quantities = found.sort((a, b) => a.span.start - b.span.start).slice(0, MAX_VALUES);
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
    const values = [low.values[0], high.values[high.values.length - 1]];
    if (Number(values[0]) > Number(values[1])) values.reverse();
    return [{ kind: 'range', span: { start: low.span.start, end: high.span.end }, values }];
  });
}

function textsIn(question: string): StatedValue[] {
  const texts: StatedValue[] = [];
  for (const match of TEXTS.flatMap((pattern) => [...question.matchAll(pattern)])) {
    const [start, end] = match.indices?.groups?.text ?? [0, 0];
    if (!texts.some(({ span }) => overlaps(span, { start, end })))
      texts.push({ kind: 'text', span: { start, end }, values: [question.slice(start, end)] });
  }
  return texts.slice(0, MAX_VALUES);
}

export function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}
