import { instancesOf, type Field, type Hop, type Lesson } from './field';
import { fieldName, readJsonLines } from './public-schemas';

type Pattern = [subject: string, predicate: string, object: string];

interface QuestionRow {
  question: string;
  question_syn?: string;
  kb: string;
  db?: string;
  mentions: string[];
  patterns: Pattern[];
  answer: string | null;
  op: string;
  op_detail?: string;
  also_correct?: Pattern[][];
  negatives?: string[];
}

const NEEDS_MORE_THAN_A_CHAIN = [
  'answers',
  'answer2',
  'aggregates',
  'group_by',
  'filters',
  'negated',
  'negated_filters',
];

/** The plain chains of one set as lessons. Rows whose start cannot be found in their text are left out. */
export function readPublicLessons(path: string, fields: ReadonlyMap<string, Field>): Lesson[] {
  return readJsonLines<QuestionRow>(path).flatMap((row) => {
    const field = fields.get(fieldName(row));
    if (!field) return [];
    return [row.question, ...(row.question_syn ? [row.question_syn] : [])].flatMap(
      (question) => toLesson(row, question, field) ?? [],
    );
  });
}

function toLesson(row: QuestionRow, question: string, field: Field): Lesson | undefined {
  if (question.includes('$') || question.length > 200) return undefined;
  const links = row.patterns.filter(([, predicate]) => predicate !== 'a');
  const nounOf = (node: string): string | undefined =>
    row.patterns.find(([s, p]) => s === node && p === 'a')?.[2].slice(1);
  const constants = [...new Set(links.flatMap(([s, , o]) => [s, o]).filter((node) => node[0] !== '?'))];
  const spoken = constants.map((node) =>
    locate(question, node.replace(/^@|^"|"$/g, ''), constants.length === 1 ? row.mentions : []),
  );
  const first = spoken.findIndex(Boolean);
  const typed = row.patterns.find(([, predicate]) => predicate === 'a');
  const start = constants.length > 0 ? constants[first] : typed?.[0];
  const mention = constants.length > 0 ? spoken[first] : typed && locate(question, typed[2].slice(1), []);
  const goal = row.answer ?? constants.find((node) => node !== start);
  const route = start && goal ? findRoute(links, start, goal, field) : undefined;
  if (!route || !mention || !start) return undefined;

  const hops = route.map(({ hop }) => hop);
  const classNouns = [start, ...route.map(({ node }) => node)].map(nounOf);
  if (row.op !== 'none' || NEEDS_MORE_THAN_A_CHAIN.some((key) => key in row) || route.length < links.length)
    return undefined;
  if (constants.length === 0) {
    hops.unshift(instancesOf(classNouns[0] ?? ''));
    classNouns.unshift('Class');
  }
  if (hops.length === 0 || hops.length > 4) return undefined;
  hops[0].relation.rivals = [...new Set([...hops[0].relation.rivals, ...(row.negatives ?? [])])];
  const alsoRight = row.also_correct?.flat().map(([, predicate]) => predicate);
  return { field, ...mention, hops, classNouns, alsoRight };
}

/** Cuts a name out of the question, allowing for case, punctuation and a plural. */
export function locate(
  question: string,
  name: string,
  otherNames: string[],
): { template: string; name: string } | undefined {
  for (const each of [name, name.replace(/ \(.*\)$|,.*$/, ''), ...otherNames]) {
    const words = each.match(/[\p{L}\p{N}]+/gu);
    const found = words && new RegExp(`(?<![a-z0-9])${words.join('\\W+')}s?(?![a-z0-9])`, 'i').exec(question);
    if (found)
      return {
        template: `${question.slice(0, found.index)}$${question.slice(found.index + found[0].length)}`,
        name: found[0],
      };
  }
  return undefined;
}

function findRoute(
  links: Pattern[],
  from: string,
  to: string,
  field: Field,
): { hop: Hop; node: string }[] | undefined {
  if (from === to) return [];
  for (const link of links) {
    const [subject, predicate, object] = link;
    const relation = field.relations.get(predicate);
    if (!relation || (subject !== from && object !== from)) continue;
    const node = subject === from ? object : subject;
    const rest = findRoute(
      links.filter((other) => other !== link),
      node,
      to,
      field,
    );
    if (rest)
      return [{ hop: { relation, direction: subject === from ? 'forward' : 'backward' }, node }, ...rest];
  }
  return undefined;
}
