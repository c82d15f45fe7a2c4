import type { Scorer } from '../decode';
import { MAX_STEPS, toEnglish, type Source } from '../plan';
import { answer, type Limits } from './answer';
import { BLANK_OUTCOME, type Outcome } from './outcome';
import { readQuestion, type Readings } from './reading';

const MAX_QUESTION_LENGTH = 500;
const NEAREST_TERMS = 5;

/** The default method: find mentions, decode the likeliest plan, run it, and check its evidence. */
export async function auto(
  question: string,
  source: Source,
  scorer: Scorer,
  limits: Limits = {},
): Promise<Outcome> {
  if (question.length > MAX_QUESTION_LENGTH) {
    const reason = `The question is longer than ${MAX_QUESTION_LENGTH} characters.`;
    return { ...BLANK_OUTCOME, status: 'declined', why: 'not understood', reason };
  }
  const readings = await readQuestion(question, source, scorer, limits.signal);
  const stages = stagesOf(readings);
  const best = readings.finished.at(0);
  const plan = best?.node.plan;

  if (!plan)
    return {
      ...BLANK_OUTCOME,
      stages,
      status: 'declined',
      ...(await whyDeclined(question, readings, source)),
    };

  const reading = { plan, english: toEnglish(best.node.taken), confidence: best.probability };
  return { ...(await answer(reading, source, limits)), stages };
}

async function whyDeclined(
  question: string,
  { rejected }: Readings,
  source: Source,
): Promise<Pick<Outcome, 'reason' | 'why' | 'nearest'>> {
  const start = rejected?.node.taken.at(0)?.mention;
  if (start) {
    const reason =
      `No chain of up to ${MAX_STEPS} relations from “${start.label}” clearly fits the question. ` +
      'The graph may lack a relation for it, or it may need counting, comparing, a second condition, or a yes or no.';
    return { reason, why: 'not understood', nearest: [] };
  }
  const nearest = await source.nearest(question, NEAREST_TERMS);
  const names = nearest.map(({ label, className }) => `“${label}”${className ? ` (${className})` : ''}`);
  const suggestion = names.length > 0 ? ` The nearest are ${names.join(', ')}.` : '';
  return {
    reason: `Clew found no term of the graph that the question is about.${suggestion}`,
    why: 'unknown term',
    nearest,
  };
}

function stagesOf({ mentions, finished }: Readings): Outcome['stages'] {
  return [
    {
      name: 'mentions',
      output: mentions.map(({ text, label, className, match }) => ({
        text,
        label,
        class: className ?? null,
        match,
      })),
    },
    {
      name: 'decode',
      output: finished.map(({ node, probability }) => ({ reading: toEnglish(node.taken), probability })),
    },
  ];
}
