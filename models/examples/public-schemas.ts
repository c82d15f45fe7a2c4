import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { humanise } from '../../src/terms';
import { append, Field, LITERAL_CLASSES, plainRelation, type FieldClass, type Relation } from './field';

interface SchemaRow {
  kb: string;
  db?: string;
  id: string;
  label: string;
  aliases: string[];
  domain: string | null;
  range: string | null;
  uses?: number;
  inverse?: string;
  siblings?: string[];
  link?: boolean;
  range_is_cvt?: boolean;
}

const ENDS_IN_PREPOSITION = / (by|of|in|on|at|to|for|from|with|as|after|into)$/;
const STARTS_WITH_VERB = /^(is|are|was|were|has|have|had) |^\w+ed\b/;
const IDENTIFIER = /\b(id|identifier|url|code)\b/i;

export function readJsonLines<Row>(path: string): Row[] {
  const lines = gunzipSync(readFileSync(path)).toString().split('\n');
  return lines.filter(Boolean).map((line) => JSON.parse(line) as Row);
}

export function fieldName({ kb, db }: { kb: string; db?: string }): string {
  return db ? `${kb}/${db}` : kb;
}

export function readPublicFields(path: string): Map<string, Field> {
  const rowsByField = new Map<string, SchemaRow[]>();
  for (const row of readJsonLines<SchemaRow>(path)) {
    // Most of Wikidata's unused properties are external identifiers, which would crowd out better rivals.
    if (row.label && (row.uses || row.kb !== 'wikidata' || !IDENTIFIER.test(row.label)))
      append(rowsByField, fieldName(row), row);
  }
  return new Map([...rowsByField].map(([name, rows]) => [name, toField(name, rows)]));
}

function toField(name: string, rows: SchemaRow[]): Field {
  const classes = new Map<string, FieldClass>();
  const classOf = (label: string | null, unknown: string): string => {
    if (!label) return unknown;
    const owner = literalClass(label) ?? label;
    if (!LITERAL_CLASSES.includes(owner)) classes.set(owner, { nouns: [label], names: [] });
    return owner;
  };
  const rowById = new Map(rows.map((row) => [row.id, row]));
  const relations = rows.map((row): Relation => {
    // All columns of one table belong to its rows, though the table has no name.
    const from = classOf(row.domain, row.db ? 'row' : `from ${row.id}`);
    const relation = plainRelation(
      row.id,
      labelsOf(row),
      from,
      classOf(row.range, row.db ? 'text' : `to ${row.id}`),
    );
    const inverse = rowById.get(row.inverse ?? '');
    relation.isSymmetric = inverse === row;
    relation.flipped = inverse && inverse !== row ? labelsOf(inverse) : [];
    relation.rivals = row.siblings ?? [];
    for (const label of [row.label, ...row.aliases]) addWordings(relation, label.toLowerCase());
    return relation;
  });
  for (const { range, range_is_cvt: isRecord } of rows) {
    const owner = classes.get(range ?? '');
    if (owner && (isRecord || range === 'statement')) owner.isNameless = true;
  }
  return new Field(name, classes, relations);
}

/** The main label is listed several times, so that an alias is shown about a quarter of the time. */
function labelsOf({ kb, id, label, aliases, link, range }: SchemaRow): string[] {
  const others = [
    ...aliases,
    ...(kb === 'freebase' ? [humanise(id)] : []),
    ...(link && range ? [range] : []),
  ];
  return [...Array<string>(Math.max(1, others.length * 3)).fill(label), ...others].map((each) =>
    each.toLowerCase(),
  );
}

function literalClass(label: string): string | undefined {
  if (/^(number|int|integer|float|double|decimal|quantity|(non negative|positive) integer)$/i.test(label))
    return 'number';
  if (/^(date|datetime|date time|time|g ?year)$/i.test(label)) return 'date';
  return /^(text|string|lang string|rawstring|boolean|uri)$/i.test(label) ? 'text' : undefined;
}

function addWordings({ forward, backward }: Relation, label: string): void {
  if (label.includes('$')) return;
  if (ENDS_IN_PREPOSITION.test(label) && !label.startsWith('has ')) {
    const predicate = label.replace(/^(is|was) /, '');
    forward.phrases.push(`what $ is ${predicate}`);
    forward.questions.push(`what is $ ${predicate}`);
    backward.phrases.push(`whatever is ${predicate} $`, `the one that is ${predicate} $`);
    backward.questions.push(`what is ${predicate} $`);
  } else if (!STARTS_WITH_VERB.test(label.replace(/^has /, ''))) {
    forward.roles.push(label.replace(/^has /, ''));
  }
}
