import { opposite, type Direction } from '../../src/graph';

/** Ways to say one step. `$` stands for where the step starts. */
export interface Wordings {
  /** Nouns, as in "the author of $". */
  roles: string[];
  phrases: string[];
  questions: string[];
  /** Phrases for this step and then its reverse, as in "books by the same author as $". */
  returning: string[];
  /** Questions that name the class of their answers, in the slot `%`. */
  which: string[];
  /** Questions that mean any number of steps. */
  deep: string[];
}

export interface Relation {
  id: string;
  labels: string[];
  /** Labels for the same fact, stored the other way round. */
  flipped: string[];
  from: string;
  to: string;
  isSymmetric: boolean;
  isTransitive?: boolean;
  /** Relations that are known to be confused with this one. */
  rivals: string[];
  /** Some of its values, if they are text. */
  values?: string[];
  forward: Wordings;
  backward: Wordings;
}

export interface Hop {
  relation: Relation;
  direction: Direction;
  /** The question names the class that the step leads to, by this noun, and not the relation. */
  byNoun?: string;
  /** The wording means "other than the start". */
  leavesStart?: boolean;
}

export interface FieldClass {
  nouns: string[];
  names: string[];
  /** Subclasses, each with its own. A class that has these and no names has no individuals. */
  kinds?: Map<string, string[]>;
  parent?: string;
  /** Its members are records with no name. */
  isNameless?: boolean;
}

/** A question with its right chain. */
export interface Lesson {
  field: Field;
  /** The question, with `$` for the name. */
  template: string;
  name: string;
  hops: Hop[];

  /** The question's own words for the classes along the chain, where it has them. */
  classNouns?: (string | undefined)[];
  /** Relations of other right readings, which must not be used as rivals. */
  alsoRight?: string[];
}

export const LITERAL_CLASSES = ['number', 'date', 'text'];

export const nearClass = ({ relation, direction }: Hop): string =>
  direction === 'forward' ? relation.from : relation.to;
export const farClass = (hop: Hop): string => nearClass(reverse(hop));
export const wordingsOf = ({ relation, direction }: Hop): Wordings => relation[direction];
const noWordings = (): Wordings => ({
  roles: [],
  phrases: [],
  questions: [],
  returning: [],
  which: [],
  deep: [],
});

export function reverse({ relation, direction }: Hop): Hop {
  return { relation, direction: opposite(direction) };
}

export function plainRelation(id: string, labels: string[], from: string, to: string): Relation {
  return {
    id,
    labels,
    flipped: [],
    from,
    to,
    isSymmetric: false,
    rivals: [],
    forward: noWordings(),
    backward: noWordings(),
  };
}

/** The step from a class to its instances. The class is named by the question. */
export function instancesOf(owner: string): Hop {
  return { relation: plainRelation('rdf:type', ['type'], owner, 'Class'), direction: 'backward' };
}

/** A schema with its wordings. */
export class Field {
  readonly relations: Map<string, Relation>;
  private readonly hopsByClass = new Map<string, Hop[]>();
  private readonly relationsByWord = new Map<string, Relation[]>();

  constructor(
    readonly name: string,
    readonly classes: ReadonlyMap<string, FieldClass>,
    relations: readonly Relation[],
  ) {
    this.relations = new Map(relations.map((relation) => [relation.id, relation]));
    for (const relation of relations) {
      append(this.hopsByClass, relation.from, { relation, direction: 'forward' });
      append(this.hopsByClass, relation.to, { relation, direction: 'backward' });
      for (const word of relation.labels[0].split(' '))
        if (word.length > 3) append(this.relationsByWord, word, relation);
    }
  }

  hopsFrom(owner: string): readonly Hop[] {
    return this.hopsByClass.get(owner) ?? [];
  }

  relationsWith(word: string): readonly Relation[] {
    return this.relationsByWord.get(word) ?? [];
  }

  rootOf(owner: string): string {
    const parent = this.classes.get(owner)?.parent;
    return parent ? this.rootOf(parent) : owner;
  }

  nounsOf(owner: string): readonly string[] {
    return LITERAL_CLASSES.includes(owner) || owner === 'Class'
      ? [owner]
      : (this.classes.get(owner)?.nouns ?? []);
  }
}

/** All its facts are restrictions between classes. */
export function isOfClasses({ classes }: Field): boolean {
  return [...classes.values()].some(({ kinds, names }) => kinds && names.length === 0);
}

export function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}
