import { MAX_NAME_WORDS } from './lexicon';
import type { Match, Sense } from './senses';
import { fold, WORD, wordsOf } from './words';

/** A stretch of the question, in UTF-16 offsets. */
export interface Span {
  start: number;
  end: number;
}

export interface Mention extends Sense {
  span: Span;
  /** The span as it was typed. */
  text: string;
  /** Log-odds from spelling alone, which a scorer that reads lower-cased words cannot judge. */
  prior: number;
}

const PRIOR_BY_MATCH: Record<Match, number> = { exact: 0, inflected: -0.5, typo: -2, partial: -3 };
const CAPITALS_MATCH = 1.5;
const INSIDE_ANOTHER_NAME = -3;
const OTHER_PUNCTUATION = -4;
const LATER_SENSE = -0.1;
const MAX_MENTIONS = 24;

/** Every run of words that could be a name. They overlap: the scorer chooses, not a segmenter. */
export function spansOf(question: string): Span[] {
  const words = [...question.matchAll(WORD)].map(({ index, 0: word }) => ({
    start: index,
    end: index + word.length,
  }));
  return words.flatMap(({ start }, first) =>
    words.slice(first, first + MAX_NAME_WORDS).map(({ end }) => ({ start, end })),
  );
}

/** The likeliest mentions, given the senses that each span has. */
export function findMentions(
  question: string,
  spans: readonly Span[],
  senses: readonly Sense[][],
): Mention[] {
  const names = spans.filter((_, at) => senses[at].some(({ match }) => match !== 'partial'));
  const mentions = spans.flatMap((span, at) =>
    senses[at].map((sense, rank) => {
      const prior =
        PRIOR_BY_MATCH[sense.match] +
        LATER_SENSE * rank +
        CAPITALS_MATCH * Number(hasSameCapitals(question, span, sense)) +
        INSIDE_ANOTHER_NAME * Number(isFragment(question, span, sense, names)) +
        OTHER_PUNCTUATION *
          Number(senses[at].some((other) => isPunctuatedBetter(question, span, other, sense)));
      return { ...sense, span, text: question.slice(span.start, span.end), prior };
    }),
  );

  // A term is offered once, by its best and longest span.
  const length = ({ span }: Mention): number => span.end - span.start;
  const best = new Map<string, Mention>();
  for (const mention of mentions.sort((a, b) => b.prior - a.prior || length(b) - length(a))) {
    const key = JSON.stringify(mention.terms);
    if (!best.has(key)) best.set(key, mention);
  }
  return [...best.values()].slice(0, MAX_MENTIONS);
}

/** The question's first letter is left out, since any word has a capital there. */
function hasSameCapitals(question: string, { start, end }: Span, { name }: Sense): boolean {
  return /\p{Lu}/u.test(question.slice(Math.max(start, 1), end)) && question.includes(name);
}

/** True of "Hill" in "who built Beacon Hill", but not of a lighthouse "Skarvik" in "Skarvik Lighthouse". */
function isFragment(
  question: string,
  span: Span,
  { className = '' }: Sense,
  names: readonly Span[],
): boolean {
  const ofClass = new Set(wordsOf(className));
  return [...names, capitalisedRun(question, span)]
    .filter(({ start, end }) => start <= span.start && span.end <= end)
    .flatMap(({ start, end }) =>
      wordsOf(`${question.slice(start, span.start)} ${question.slice(span.end, end)}`),
    )
    .some((word) => !ofClass.has(word));
}

/** A capitalised span with its capitalised neighbours, which may be a name that the graph lacks. */
function capitalisedRun(question: string, { start, end }: Span): Span {
  const capitalsMatter = /(^|\s)\p{Ll}/u.test(question) && /^\p{Lu}/u.test(question.slice(start));
  if (!capitalsMatter) return { start, end };
  const before = /(?<=\s)\p{Lu}\p{Ll}+ $/u.exec(question.slice(0, start))?.[0] ?? '';
  const after = /^ \p{Lu}\p{Ll}+/u.exec(question.slice(end))?.[0] ?? '';
  return { start: start - before.length, end: end + after.length };
}

/** C, C++ and C# have the same words, so the question's signs decide between them. */
function isPunctuatedBetter(question: string, { start }: Span, a: Sense, b: Sense): boolean {
  const signs = ({ name }: Sense): string => name.replace(/[\p{L}\p{N}\p{M}\s_]/gu, '');
  const typedLength = ({ name }: Sense): number => {
    const from = start - Math.max(0, name.search(/[\p{L}\p{N}]/u));
    return from >= 0 && fold(question.slice(from)).startsWith(fold(name)) ? name.length : 0;
  };
  return a !== b && signs(a) !== signs(b) && typedLength(a) > typedLength(b);
}
