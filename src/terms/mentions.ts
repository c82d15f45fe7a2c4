import { MAX_NAME_WORDS, type Match, type Sense } from './lexicon';
import { fold, WORD } from './words';

/** A stretch of the question, in UTF-16 offsets. */
export interface Span {
  start: number;
  end: number;
}

export interface Mention extends Sense {
  span: Span;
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
  const named = spans.filter((_, at) => senses[at].some(({ match }) => match !== 'partial'));
  const mentions = spans.flatMap((span, at) => {
    if (senses[at].length === 0) return [];
    const isFragment =
      named.some((other) => other !== span && contains(other, span)) || cutsProperName(question, span);
    const typed = senses[at].map((sense) => typedLength(question, span, sense.name));
    const longestTyped = Math.max(...typed);
    return senses[at].map((sense, rank) => {
      const hasCapitals = /\p{Lu}/u.test(question.slice(Math.max(span.start, 1), span.end));
      const prior =
        PRIOR_BY_MATCH[sense.match] +
        (hasCapitals && question.includes(sense.name) ? CAPITALS_MATCH : 0) +
        (isFragment ? INSIDE_ANOTHER_NAME : 0) +
        (sense.match === 'exact' &&
        typed[rank] < longestTyped &&
        differsInSigns(sense, senses[at][typed.indexOf(longestTyped)])
          ? OTHER_PUNCTUATION
          : 0) +
        LATER_SENSE * rank;
      return { ...sense, span, prior };
    });
  });

  // A term is offered once, by its best and longest span.
  const length = ({ span }: Mention): number => span.end - span.start;
  const best = new Map<string, Mention>();
  for (const mention of mentions.sort((a, b) => b.prior - a.prior || length(b) - length(a))) {
    const key = JSON.stringify(mention.terms);
    if (!best.has(key)) best.set(key, mention);
  }
  return [...best.values()].slice(0, MAX_MENTIONS);
}

function contains(outer: Span, inner: Span): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

/** True of "Hill" in "who built Zorblax Hill": the question names something longer. */
function cutsProperName(question: string, { start, end }: Span): boolean {
  // Capitals mean nothing in a question that capitalises every word.
  if (!/(^|\s)\p{Ll}/u.test(question) || !/^\p{Lu}/u.test(question.slice(start))) return false;
  return /\s\p{Lu}\p{L}* $/u.test(question.slice(0, start)) || /^ \p{Lu}/u.test(question.slice(end));
}

/** The name's length if the question has it here with all its punctuation, else zero. */
function typedLength(question: string, { start }: Span, name: string): number {
  const leadingSigns = Math.max(0, name.search(/[\p{L}\p{N}]/u));
  return fold(question.slice(Math.max(0, start - leadingSigns))).startsWith(fold(name)) ? name.length : 0;
}

function differsInSigns(a: Sense, b: Sense): boolean {
  const signs = ({ name }: Sense): string => name.replace(/[\p{L}\p{N}\p{M}\s_]/gu, '');
  return signs(a) !== signs(b);
}
