import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parse } from 'yaml';
import { Field, type Hop, type Relation, type Wordings } from './field';

type Side = Partial<Record<'roles' | 'phrases' | 'questions', string>>;

interface WordingsFile {
  classes: Record<string, { nouns?: string; names: string }>;
  relations: Record<
    string,
    { from: string; to: string; labels: string; forward?: Side; backward?: Side } & Partial<
      Record<'flipped' | 'symmetric' | 'sameTarget' | 'sameSource', string>
    >
  >;
  chains?: string[];
  words?: string[];
  beyond?: string[];
}

export interface WordedChain {
  hops: Hop[];
  wordings: string[];
}

export interface WrittenField {
  field: Field;
  chains: WordedChain[];
  words: WordedChain[];
  beyond: WordedChain[];
}

export function readWrittenFields(folder: string): WrittenField[] {
  return readdirSync(folder)
    .sort()
    .map((name) =>
      toField(
        basename(name, '.yaml'),
        parse(readFileSync(join(folder, name), 'utf8'), { schema: 'failsafe' }) as WordingsFile,
      ),
    );
}

function toField(name: string, file: WordingsFile): WrittenField {
  const classes = Object.entries(file.classes).map(
    ([id, { nouns, names }]) => [id, { nouns: split(nouns), names: split(names) }] as const,
  );
  const relations = Object.entries(file.relations).map(([id, each]): Relation => ({
    id,
    labels: split(each.labels),
    flipped: split(each.flipped),
    from: each.from,
    to: each.to,
    isSymmetric: each.symmetric === 'true',
    rivals: [],
    forward: toWordings(each.forward, each.sameTarget),
    backward: toWordings(each.backward, each.sameSource),
  }));
  const field = new Field(name, new Map(classes), relations);
  const chainsOf = (lines: string[] = []): WordedChain[] => lines.map((line) => toChain(field, line));
  return { field, chains: chainsOf(file.chains), words: chainsOf(file.words), beyond: chainsOf(file.beyond) };
}

function toWordings(side: Side = {}, returning?: string): Wordings {
  return {
    roles: split(side.roles),
    phrases: split(side.phrases),
    questions: split(side.questions),
    returning: split(returning),
  };
}

function toChain(field: Field, line: string): WordedChain {
  const [steps, wordings] = line.split(/ = (.*)/);
  const hops = steps
    .split(' ')
    .filter((step) => step !== '!')
    .map((step): Hop => {
      const relation = field.relations.get(step.slice(1));
      if (!relation) throw new Error(`${field.name}: unknown step ${step}`);
      return { relation, direction: step[0] === '+' ? 'forward' : 'backward' };
    });
  return { hops, wordings: split(wordings) };
}

function split(alternatives: string | undefined): string[] {
  return alternatives?.split(' | ').map((each) => each.trim()) ?? [];
}
