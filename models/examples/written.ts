import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parse } from 'yaml';
import { Field, type Hop, type Relation, type Wordings } from './field';

type Side = Partial<Record<'roles' | 'phrases' | 'questions' | 'which' | 'deep', string>>;

interface WordingsFile {
  classes: Record<string, { nouns?: string; names?: string; kinds?: Record<string, string> }>;
  relations: Record<
    string,
    { from: string; to: string; labels: string; forward?: Side; backward?: Side } & Partial<
      Record<'flipped' | 'symmetric' | 'transitive' | 'sameTarget' | 'sameSource', string>
    >
  >;
  chains?: string[];
  words?: string[];
}

export interface WordedChain {
  hops: Hop[];
  wordings: string[];
}

export interface WrittenField {
  field: Field;
  chains: WordedChain[];
  words: WordedChain[];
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
    ([id, { nouns, names, kinds }]) =>
      [
        id,
        {
          nouns: split(nouns),
          names: split(names),
          kinds: kinds && new Map(Object.entries(kinds).map(([group, leaves]) => [group, split(leaves)])),
        },
      ] as const,
  );
  const relations = Object.entries(file.relations).map(([id, each]): Relation => ({
    id,
    labels: split(each.labels),
    flipped: split(each.flipped),
    from: each.from,
    to: each.to,
    isSymmetric: each.symmetric === 'true',
    isTransitive: each.transitive === 'true',
    rivals: [],
    forward: toWordings(each.forward, each.sameTarget),
    backward: toWordings(each.backward, each.sameSource),
  }));
  const field = new Field(name, new Map(classes), relations);
  const chainsOf = (lines: string[] = []): WordedChain[] => lines.map((line) => toChain(field, line));
  return { field, chains: chainsOf(file.chains), words: chainsOf(file.words) };
}

function toWordings(side: Side = {}, returning?: string): Wordings {
  return {
    roles: split(side.roles),
    phrases: split(side.phrases),
    questions: split(side.questions),
    returning: split(returning),
    which: split(side.which),
    deep: split(side.deep),
  };
}

function toChain(field: Field, line: string): WordedChain {
  const [steps, wordings] = line.split(/ = (.*)/);
  const hops = steps.split(/ (?!!)/).map((step): Hop => {
    const relation = field.relations.get(step.slice(1).replace(' !', ''));
    if (!relation) throw new Error(`${field.name}: unknown step ${step}`);
    return { relation, direction: step[0] === '+' ? 'forward' : 'backward', leavesStart: step.endsWith('!') };
  });
  return { hops, wordings: split(wordings) };
}

export function split(alternatives: string | undefined): string[] {
  return alternatives?.split(' | ').map((each) => each.trim()) ?? [];
}
