// Reads models/questions.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parse } from 'yaml';
import { Field, plainRelation, type FieldClass, type Relation } from '../field';
import { split } from '../written';

/** A plan in notation, with the ways to ask for it. */
export interface Asked {
  field: Field;
  plan: string;
  wordings: string[];
}

interface QuestionsFile {
  classes: Record<string, string>;
  relations: Record<string, string>;
  questions: string[];
}

export function questionFiles(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => name.endsWith('.yaml'))
    .sort()
    .map((name) => join(folder, name));
}

export function readWrittenField(path: string, { classes, relations } = readFile(path)): Field {
  return new Field(
    basename(path, '.yaml'),
    new Map(Object.entries(classes).map(([id, line]) => [id, toClass(line)])),
    Object.entries(relations).map(([id, line]) => toRelation(id, line)),
  );
}

export function readWrittenQuestions(path: string): Asked[] {
  const file = readFile(path);
  const field = readWrittenField(path, file);
  return file.questions.map((line) => {
    const [plan, wordings] = line.split(/ = (.*)/);
    return { field, plan, wordings: split(wordings) };
  });
}

function readFile(path: string): QuestionsFile {
  return parse(readFileSync(path, 'utf8'), { schema: 'failsafe' }) as QuestionsFile;
}

function toClass(line: string): FieldClass {
  const [, parent, nouns, names] = /^(?:(\S+) > )?(.*?)(?: = (.*))?$/.exec(line) ?? [];
  return { nouns: split(nouns), names: split(names), parent, isNameless: !parent && !names };
}

function toRelation(id: string, line: string): Relation {
  const parts = /^(\S+) > (\S+); (.*?)(?: = (.*))?$/.exec(line);
  if (!parts) throw new Error(`Relation ${id} is not of the form "From > To; labels".`);
  const [, from, to, labels, values] = parts;
  const isFlipped = (label: string): boolean => label.startsWith('~');
  return {
    ...plainRelation(
      id,
      split(labels).filter((label) => !isFlipped(label)),
      from,
      to,
    ),
    flipped: split(labels)
      .filter(isFlipped)
      .map((label) => label.slice(1)),
    values: split(values),
  };
}
