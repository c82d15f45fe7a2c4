import { lexicalForm, termKind, toTerm } from '../graph';
import type { Evidence, Outcome } from '../methods';
import type { Found, PathStep } from '../plan';
import { counted, type Answer, type IndexReport, type Result, type Step } from '../protocol';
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
    sparql: reading?.sparql ?? null,
    method: 'auto',
    scorer: scorer.name,
    provider: scorer.provider,
    stages,
    answers: answers.map(toAnswer),
    columns: [],
    rows: [],
    nearest: nearest.map(({ term, label, className }) => ({
      value: lexicalForm(toTerm(term)),
      label,
      class: className ?? null,
    })),
    notes: [cut, ...outcome.notes, ...scopeNotes(report), scorer.note].filter(
      (note) => typeof note === 'string',
    ),
  };
}

/** A blank node's id means nothing outside one load, so its description is its value. */
export function valueOf({ term, label }: Found): string {
  return ['iri', 'literal'].includes(termKind(term)) ? lexicalForm(term) : label;
}

function toAnswer({ answer, path, conditions }: Evidence): Answer {
  const [value, label] = [valueOf(answer), answer.label];
  // A term that was asked for by its name is reached from that name.
  if (path.length === 0)
    return {
      value,
      label,
      path: conditions.map((step) => toStep({ ...step, direction: 'backward' })),
      conditions: [],
    };
  return { value, label, path: path.map(toStep), conditions: conditions.map(toStep) };
}

function toStep({
  subject,
  relation,
  object,
  direction,
  quantifier,
  rules,
  triples,
  axioms,
}: PathStep): Step {
  return {
    subject: subject.label,
    relation: relation.label,
    object: object.label,
    direction,
    quantifier: quantifier ?? null,
    inferred: rules.length > 0,
    rules,
    axioms,
    triples: triples.map(({ subject: s, predicate: p, object: o, file, line }) => ({
      s,
      p,
      o: lexicalForm(o),
      file,
      line: line || null,
    })),
  };
}
