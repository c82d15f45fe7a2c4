import { lexicalForm, toTerm } from '../graph';
import type { Outcome } from '../methods';
import { toSparql, type PathStep } from '../plan';
import { counted, type IndexReport, type Result, type Step } from '../protocol';
import type { ReadyScorer } from './scorers';
import { scopeNotes } from './scope-notes';

/** An outcome in the form that other tools rely on. */
export function toResult(
  question: string,
  outcome: Outcome,
  scorer: ReadyScorer,
  report: IndexReport,
): Omit<Result, 'ms'> {
  const { status, reason, reading, answers, total, nearest, stages } = outcome;
  const cut =
    answers.length < total &&
    `Only the first ${counted(answers.length, 'answer')} of ${total.toLocaleString('en')} are listed. The command line lists them all.`;
  return {
    question,
    status,
    reason: reason ?? null,
    reading: reading?.english ?? null,
    confidence: reading?.confidence ?? null,
    plan: reading?.plan ?? null,
    sparql: reading ? toSparql(reading.plan) : null,
    method: 'auto',
    scorer: scorer.name,
    provider: scorer.provider,
    stages,
    answers: answers.map(({ answer, path }) => ({
      value: lexicalForm(answer.term),
      label: answer.label,
      path: path.map(toStep),
    })),
    columns: [],
    rows: [],
    nearest: nearest.map(({ term, label, className }) => ({
      value: lexicalForm(toTerm(term)),
      label,
      class: className ?? null,
    })),
    notes: [cut, ...scopeNotes(report), scorer.note].filter((note) => typeof note === 'string'),
  };
}

function toStep({ subject, relation, object, direction, inferred, triples }: PathStep): Step {
  return {
    subject: subject.label,
    relation: relation.label,
    object: object.label,
    direction,
    inferred,
    triples: triples.map(({ subject: s, predicate: p, object: o, file, line }) => ({
      s,
      p,
      o: lexicalForm(o),
      file,
      line,
    })),
  };
}
