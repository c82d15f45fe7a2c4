import { IntList } from '../graph';
import { byMatch, sensesOf, worse, type Entity, type Hit, type Match, type Sense } from './senses';
import { ROOT, TermTrie } from './trie';
import { Vocabulary, type Spelling } from './vocabulary';
import { humanise, isFunctionWord, wordsOf } from './words';

/** Where a lexicon's entities and names are kept. Names are held as ids, so that their text is not copied. */
export interface Catalogue {
  entity(id: number): Entity;
  name(id: number): string;
  /** The entities that a CURIE or an IRI stands for. */
  identified(text: string): number[];
}

interface Cursor {
  node: number;
  match: Match;
}

export const MAX_NAME_WORDS = 30;
/** Words that are part of more names than this identify none of them. */
const MAX_PARTIAL_NAMES = 40;

/** Finds entities by name, through letter case, accents, plurals, typos and omitted words. */
export class Lexicon {
  private readonly vocabulary = new Vocabulary();
  private readonly trie = new TermTrie();
  private readonly entries = { entity: new IntList(), name: new IntList() };

  constructor(private readonly catalogue: Catalogue) {}

  add(entity: number, name: number, text: string = this.catalogue.name(name)): void {
    // Only camel case, apostrophes and non-ASCII text have more than one form.
    const forms = /[a-z][A-Z]|[A-Z]{2}[a-z]|[^ -&(-~]/.test(text)
      ? [text, humanise(text), text.replace(/['’]/g, '')]
      : [text];
    for (const form of forms.length > 1 ? new Set(forms) : forms) {
      const words = wordsOf(form);
      if (words.length === 0 || words.length > MAX_NAME_WORDS) continue;
      this.trie.add(words.map((word) => this.vocabulary.intern(word)));
      this.entries.entity.push(entity);
      this.entries.name.push(name);
    }
  }

  /** The senses of each span, best first. */
  lookup(spans: readonly string[]): Sense[][] {
    const readings = memoise((word) => this.vocabulary.readings(word));
    // A span extends the one that is a word shorter, so each walk takes one step.
    const walk: (words: string) => Cursor[] = memoise((words) => {
      const cut = words.lastIndexOf(' ');
      const last = readings(words.slice(cut + 1));
      return cut < 0 ? this.enter(words, last) : this.advance(walk(words.slice(0, cut)), last);
    });
    const byName = (text: string): Sense[] => {
      const words = wordsOf(text);
      return words.length === 0 ? [] : this.sensesAt(walk(words.join(' ')), text, words);
    };
    return spans.map((span) => {
      const identified = this.catalogue.identified(span);
      if (identified.length > 0)
        return sensesOf(
          identified.map((id) => ({ entity: this.catalogue.entity(id), name: span, match: 'exact' })),
          span,
        );
      const senses = byName(span);
      // People type well-known prefixes that their files never declare.
      const local = /^\p{L}[\w-]*:(\p{L}\S*)$/u.exec(span)?.[1];
      return senses.length === 0 && local ? byName(local).filter(({ match }) => match === 'exact') : senses;
    });
  }

  /** The entities whose names are spelt most like a word of the text. */
  nearest(text: string, limit: number): Entity[] {
    const closest = [...new Set(wordsOf(text))]
      .filter((word) => !isFunctionWord(word))
      .flatMap((word) => this.vocabulary.closest(word) ?? [])
      .sort((a, b) => b.likeness - a.likeness)
      .map(({ id }) =>
        this.trie
          .nodesEndingWith(id)
          .slice(0, limit)
          .flatMap((node) => this.trie.entriesFrom(node, 1)),
      );
    // Each word gets one suggestion before any gets a second.
    const entries = Array.from({ length: limit }, (_, rank) =>
      closest.flatMap((each) => each[rank] ?? []),
    ).flat();
    const entities = new Set(entries.map((entry) => this.entries.entity.get(entry)));
    return [...entities].slice(0, limit).map((id) => this.catalogue.entity(id));
  }

  private enter(word: string, readings: Map<number, Spelling>): Cursor[] {
    const cursors = this.advance([{ node: ROOT, match: 'exact' }], readings);
    for (const [id, spelling] of readings) {
      if (spelling === 'typo' || isFunctionWord(word)) continue;
      for (const node of this.trie.nodesEndingWith(id)) {
        if (node !== this.trie.child(ROOT, id)) cursors.push({ node, match: 'partial' });
      }
    }
    return cursors;
  }

  private advance(cursors: Cursor[], readings: Map<number, Spelling>): Cursor[] {
    const next: Cursor[] = [];
    for (const { node, match } of cursors) {
      for (const [word, spelling] of readings) {
        const child = this.trie.child(node, word);
        if (child !== undefined) next.push({ node: child, match: worse(match, spelling) });
      }
    }
    return next;
  }

  private sensesAt(cursors: Cursor[], span: string, words: string[]): Sense[] {
    const hits: { entry: number; match: Match }[] = [];
    for (const { node, match } of cursors) {
      if (match === 'partial' || (match !== 'exact' && words.every(isFunctionWord))) continue;
      for (const entry of this.trie.entriesAt(node)) hits.push({ entry, match });
    }
    // A name that is typed in full is never a part of another, nor a misspelling of one.
    const isNamed = hits.some(({ match }) => match === 'exact');
    if (isNamed)
      return this.group(
        hits.filter(({ match }) => match !== 'typo'),
        span,
      );

    if (!isFunctionWord(words[words.length - 1])) {
      const parts: number[] = [];
      for (const { node, match } of cursors) {
        if (match !== 'typo' && parts.length <= MAX_PARTIAL_NAMES)
          parts.push(...this.trie.entriesFrom(node, MAX_PARTIAL_NAMES + 1));
      }
      if (parts.length <= MAX_PARTIAL_NAMES)
        hits.push(...parts.map((entry) => ({ entry, match: 'partial' as const })));
    }
    return this.group(hits, span);
  }

  private group(hits: { entry: number; match: Match }[], span: string): Sense[] {
    const { catalogue, entries } = this;
    const bestByEntity = new Map<number, Hit>();
    for (const { entry, match } of hits.sort(byMatch)) {
      const id = entries.entity.get(entry);
      if (!bestByEntity.has(id))
        bestByEntity.set(id, {
          entity: catalogue.entity(id),
          name: catalogue.name(entries.name.get(entry)),
          match,
        });
    }
    return sensesOf([...bestByEntity.values()], span);
  }
}

function memoise<T>(compute: (key: string) => T): (key: string) => T {
  const known = new Map<string, T>();
  return (key) => {
    const value = known.get(key) ?? compute(key);
    known.set(key, value);
    return value;
  };
}
