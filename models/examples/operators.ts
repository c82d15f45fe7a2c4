import pluralize from 'pluralize';
import {
  farClass,
  LITERAL_CLASSES,
  nearClass,
  plainRelation,
  wordingsOf,
  type Field,
  type Hop,
  type Lesson,
} from './field';
import type { Grammar, Worded } from './grammar';
import type { Random } from './random';

const SUPERLATIVES = [
  'largest',
  'biggest',
  'smallest',
  'longest',
  'shortest',
  'highest',
  'lowest',
  'oldest',
  'newest',
  'cheapest',
  'heaviest',
  'busiest',
  'earliest',
  'most expensive',
  'most popular',
  'most recent',
  'least used',
];
const COMPARISONS = ['more than', 'less than', 'over', 'under', 'at least', 'at most'];

/**
 * Adds to a chain what no chain can say: a rank, a count, a negation, a comparison or a second condition.
 * The planner must reject these, or it would answer a different question.
 */
export function withOperator(
  field: Field,
  grammar: Grammar,
  last: Hop,
  otherName: string,
  random: Random,
): (Worded & Pick<Lesson, 'lures'>) | undefined {
  const owner = farClass(last);
  if (LITERAL_CLASSES.includes(owner)) return undefined;
  const noun = random.pick(field.nounsOf(owner)) ?? 'thing';
  const superlative = random.pick(SUPERLATIVES);
  const isPlain = !last.relation.labels.some((label) => /est\b|most|maximum|minimum/.test(label));

  if (LITERAL_CLASSES.includes(nearClass(last))) {
    if (nearClass(last) === 'text') return undefined;
    const comparison = random.pick(nearClass(last) === 'date' ? ['after', 'before', 'since'] : COMPARISONS);
    return reworded(grammar.question(last, 1), (text) =>
      text.replace(/(\b(in|on|of|at) )?\$/, `${comparison} $$`),
    );
  }
  if (isPlain && random.chance(0.25)) {
    const template = `${random.pick(['what is', 'which is', 'name', ''])} the ${superlative} ${noun} ${random.pick(['in', 'of', 'for'])} $`;
    const other = random.pick(
      [...field.classes.keys()].filter((each) => each !== owner && !LITERAL_CLASSES.includes(each)),
    );
    const label = `${random.pick(SUPERLATIVES)} ${field.nounsOf(other).at(0) ?? 'value'}`;
    return {
      template: template.trim(),
      hops: [last],
      lures: [plainRelation(label, [label, `has ${label}`], nearClass(last), other)],
    };
  }
  if (random.chance(0.2)) {
    return reworded(grammar.question(last, 1), (text) =>
      text.replace(
        /^((which|what|who) (\w+ )?(is|are|was|were|has|have|did|does|do)) /,
        `$1${random.pick([' not', "n't", ' never'])} `,
      ),
    );
  }

  const onward = random.pick(field.hopsFrom(owner));
  const role = random.pick(wordingsOf(onward).roles) ?? onward.relation.labels[0];
  const template = random.pick([
    ...['how many of $ are there', 'count $', 'the number of $'],
    ...[
      `which of $ is the ${superlative}`,
      `$ with the most ${pluralize(role)}`,
      `which of $ has the ${random.pick(['highest', 'lowest'])} ${role}`,
    ],
    ...[
      `$ with no ${role}`,
      `which of $ have ${random.pick(COMPARISONS)} ${1 + random.below(20)} ${pluralize(role)}`,
      `${pluralize(noun)} that are not among $`,
    ],
    ...[
      `which of $ have the ${role} ${otherName}`,
      `$ whose ${role} is ${otherName}`,
      `is ${otherName} one of $`,
      `$ other than ${otherName}`,
    ],
  ]);
  return reworded(grammar.nounPhrase(last, 1 + random.below(2)), (phrase) =>
    template.replace('$', () => phrase),
  );
}

function reworded(worded: Worded | undefined, change: (template: string) => string): Worded | undefined {
  const template = worded && change(worded.template);
  return worded && template && template !== worded.template ? { ...worded, template } : undefined;
}
