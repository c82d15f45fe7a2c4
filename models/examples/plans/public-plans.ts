// Puts the public questions that need more than a chain into plan notation, each with a small schema.
import { append, type Field, type Relation } from '../field';
import { fieldName, readJsonLines } from '../public-schemas';
import { GroupPlanner } from './public-groups';
import { ListPlanner } from './public-lists';
import { hasGroups, withNamedOperand } from './public-request';
import { withRivals } from './public-rivals';
import { textOf, Unfit, type Row } from './public-rows';
import { readQuery } from './query';
import type { Asked } from './written-questions';

const MAX_QUESTION_LENGTH = 200;

/** Rows with no exact plan are left out, and `onSkip` is told why. */
export function readPublicPlans(
  path: string,
  fields: ReadonlyMap<string, Field>,
  onSkip?: (reason: string, question: string) => void,
): Asked[] {
  const rows = readJsonLines<Row>(path);
  const values = knownValues(rows, fields);
  return rows.flatMap((row) => {
    const source = fields.get(fieldName(row));
    if (!source) return [];
    try {
      return toAsked(withNamedOperand(row), source, values);
    } catch (error) {
      if (!(error instanceof Unfit)) throw error;
      onSkip?.(error.message, row.question);
      return [];
    }
  });
}

function toAsked(row: Row, source: Field, values: ReadonlyMap<Relation, string[]>): Asked {
  if (row.question.length > MAX_QUESTION_LENGTH || /[{}]/.test(row.question))
    throw new Unfit('not a natural question');
  const planner = new (hasGroups(row) ? GroupPlanner : ListPlanner)(row, source, values);
  const plan = planner.plan();
  const { sketch, wording } = planner;
  try {
    readQuery(plan, sketch.toField());
  } catch (error) {
    throw new Unfit(`ill-typed: ${String(error)}`);
  }
  const reworded = row.question_syn && wording.fits(row.question_syn) ? [row.question_syn] : [];
  let field: Field | undefined;
  return {
    plan,
    wordings: [...new Set([row.question, ...reworded])],
    get field(): Field {
      return (field ??= withRivals(sketch));
    },
  };
}

function knownValues(rows: Row[], fields: ReadonlyMap<string, Field>): Map<Relation, string[]> {
  const values = new Map<Relation, string[]>();
  for (const row of rows)
    for (const [, predicate, object] of row.patterns) {
      const relation = object[0] === '"' && fields.get(fieldName(row))?.relations.get(predicate);
      if (relation && !values.get(relation)?.includes(textOf(object)))
        append(values, relation, textOf(object));
    }
  return values;
}
