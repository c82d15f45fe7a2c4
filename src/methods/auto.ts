import type { Scorer } from '../decode';
import { MAX_STEPS, toEnglish, type Source, type State } from '../plan';
import { checkedEvidence } from './evidence';
import type { Outcome } from './outcome';
import { rankReadings } from './ranking';
import { readQuestion, type Readings } from './reading';

export const MAX_QUESTION_LENGTH = 500;
const NEAREST_TERMS = 5;

/** The default method: find mentions, decode the likeliest plan, run it, and check its evidence. */
export async function auto(
  question: string,
  source: Source,
  scorer: Scorer,
  { limit, signal }: { limit?: number; signal?: AbortSignal } = {},
): Promise<Outcome> {
  if (question.length > MAX_QUESTION_LENGTH) {
    const reason = `The question is longer than ${MAX_QUESTION_LENGTH} characters.`;
    return { status: 'declined', reason, answers: [], total: 0, nearest: [], notes: [], stages: [] };
  }
  const readings = await readQuestion(question, source, scorer, signal);
  const nothing = { answers: [], total: 0, nearest: [], notes: [], stages: stagesOf(readings) };
  const best = (await rankReadings(question, readings, source, scorer, signal)).at(0);

  if (!best || best.confidence < scorer.minConfidence)
    return { ...nothing, status: 'declined', ...(await whyDeclined(question, readings, source)) };

  const {
    plan,
    ran: { answers: found, notes },
  } = best;
  const sparql = await source.sparql(plan, signal);
  const reading = { plan, sparql, english: toEnglish(best.state.taken), confidence: best.confidence };
  if (found.length === 0)
    return { ...nothing, reading, notes, status: 'empty', reason: whyEmpty(best.state) };

  const answers = await checkedEvidence(plan, found.slice(0, limit), source, signal);
  if (!answers)
    return {
      ...nothing,
      reading,
      status: 'declined',
      reason: 'A path could not be confirmed in the graph, so no answer is shown.',
    };
  return { ...nothing, reading, notes, status: 'answered', answers, total: found.length };
}

async function whyDeclined(
  question: string,
  { rejected }: Readings,
  source: Source,
): Promise<Pick<Outcome, 'reason' | 'nearest'>> {
  const start = rejected?.node.taken.at(0)?.mention;
  if (start) {
    const reason =
      `No chain of up to ${MAX_STEPS} relations from “${start.label}” clearly fits the question. ` +
      'The graph may lack a relation for it, or it may need counting, comparing, a second condition, or a yes or no.';
    return { reason, nearest: [] };
  }
  const nearest = await source.nearest(question, NEAREST_TERMS);
  const names = nearest.map(({ label, className }) => `“${label}”${className ? ` (${className})` : ''}`);
  const suggestion = names.length > 0 ? ` The nearest are ${names.join(', ')}.` : '';
  return { reason: `Clew found no term of the graph that the question is about.${suggestion}`, nearest };
}

function whyEmpty({ taken }: State): string {
  const missing = taken.find(({ isEmpty }) => isEmpty);
  if (missing?.mention)
    return `Nothing is stated: none of those found is known to be “${missing.mention.label}”.`;
  return missing?.label
    ? `Nothing is stated: the files have no “${missing.label}” link there.`
    : 'Nothing is stated.';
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
