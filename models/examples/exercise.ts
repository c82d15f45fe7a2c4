import { derive, type Plan, type PlanMove } from '../../src/plan';
import { SchemaSource } from '../../src/source';
import { castOfTerms, TOPIC, typedQuestion } from './cast';
import type { Curriculum } from './curriculum';
import { LITERAL_CLASSES } from './field';
import type { Random } from './random';
import { Stage } from './stage';

/** A question as the product meets it: text and a source. */
export interface Exercise {
  origin: string;
  question: string;
  source: SchemaSource;
  /** For each turn, the moves that are right. An exercise that has no answer ends with "none of these". */
  turns: PlanMove[][];
}

const NONE: PlanMove = { kind: 'none' };
const SHARE_WITHOUT_TOPIC = 0.03;
const SHARE_WITHOUT_RELATION = 0.055;

export function nextExercise(curriculum: Curriculum, random: Random): Exercise {
  const { source: origin, lesson } = curriculum.next();
  const stranger = random.pick(curriculum.written).field;
  const stage = new Stage(lesson, stranger === lesson.field ? [] : [...stranger.relations.values()], random);
  const question = typedQuestion(lesson, stage, random);
  const terms = castOfTerms(lesson, stage, curriculum.names, random);
  const turns = rightMoves(stage);
  const exercise = (
    kind: string,
    right: PlanMove[][],
    relations = stage.relations,
    cast = terms,
  ): Exercise => ({
    origin: kind,
    question,
    source: new SchemaSource(relations, cast, stage.classNames),
    turns: right,
  });

  if (lesson.isBeyond)
    return exercise(origin, [...turns.slice(0, -1).map((moves) => [...moves, NONE]), [NONE]]);
  if (random.chance(SHARE_WITHOUT_TOPIC))
    return exercise('unknown term', [[NONE]], stage.relations, terms.slice(1));

  // Among relations from a class to itself, one often stands in for another, as parent does for mother.
  const lost = random.pick(lesson.hops).relation;
  if ((lost.from !== lost.to || LITERAL_CLASSES.includes(lost.to)) && random.chance(SHARE_WITHOUT_RELATION)) {
    const reached = turns.slice(0, stage.steps.findIndex(({ relation }) => relation === lost.id) + 1);
    return exercise(
      'unknown relation',
      [...reached, [NONE]],
      stage.relations.filter(({ iri }) => iri !== lost.id),
    );
  }
  return exercise(origin, turns);
}

function rightMoves({ steps }: Stage): PlanMove[][] {
  const start: Plan = { kind: 'start', terms: [TOPIC] };
  const plan = steps.reduce<Plan>(
    (from, { relation, direction }) => ({ kind: 'follow', from, relation, direction }),
    start,
  );
  return derive(plan).map((move, turn) =>
    move.kind === 'follow' && steps[turn - 1].isSymmetric
      ? (['forward', 'backward'] as const).map((direction) => ({ ...move, direction }))
      : [move],
  );
}
