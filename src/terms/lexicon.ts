import { IntList, type Value } from '../graph';
import { TermTrie } from './trie';
import { Vocabulary, type Spelling } from './vocabulary';
import { fold, humanise, isFunctionWord, wordsOf } from './words';

/** How a span matched a name, best first. */
export const MATCHES = ['exact', 'inflected', 'typo', 'partial'] as const;
export type Match = (typeof MATCHES)[number];

export interface Entity {
  term: Value;
  label: string;
  /** Equal for entities of one class. */
  classKey: string | number;
  /** Absent where the graph has no word for the class. */
  className?: string;
  /** Of two namesakes, the one with more links comes first. */
  links: number;
}

/** One meaning of a span: all the terms of one class that it matches equally well. */
export interface Sense {
  terms: Value[];
  /** The name that matched, which may be a synonym of the label. */
  name: string;
  label: string;
  className?: string;
  match: Match;
}

/** Where a lexicon's entities and names are kept. Names are held as ids, so that their text is not copied. */
export interface Catalogue {
  entity(id: number): Entity;
  name(id: number): string;
  /** The entities that a CURIE or an IRI stands for. */
  identified(text: string): number[];
}

interface Cursor {
  node: number | undefined;
  match: Match;
}

export const MAX_NAME_WORDS = 30;
const MAX_SENSES = 4;
/** Words that are part of more names than this identify none of them. */
const MAX_PARTIAL_NAMES = 40;

/** Finds entities by name, through letter case, accents, plurals, typos and omitted words. */
export class Lexicon {
  private readonly vocabulary = new Vocabulary();
  private readonly trie = new TermTrie();
  private readonly entries = { entity: new IntList(), name: new IntList() };

  constructor(private readonly catalogue: Catalogue) {}

  add(entity: number, name: number, text: string = this.catalogue.name(name)): void {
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
        return identified.map((id) => senseOf(this.catalogue.entity(id), span, 'exact'));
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
    const cursors = this.advance([{ node: undefined, match: 'exact' }], readings);
    for (const [id, spelling] of readings) {
      if (spelling === 'typo' || isFunctionWord(word)) continue;
      for (const node of this.trie.nodesEndingWith(id)) {
        if (node !== this.trie.child(undefined, id)) cursors.push({ node, match: 'partial' });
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
    for (const { node = 0, match } of cursors) {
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
      for (const { node = 0, match } of cursors) {
        if (match !== 'typo' && parts.length <= MAX_PARTIAL_NAMES)
          parts.push(...this.trie.entriesFrom(node, MAX_PARTIAL_NAMES + 1));
      }
      if (parts.length <= MAX_PARTIAL_NAMES)
        hits.push(...parts.map((entry) => ({ entry, match: 'partial' as const })));
    }
    return this.group(hits, span);
  }

  private group(hits: { entry: number; match: Match }[], span: string): Sense[] {
    const senses = new Map<string, { sense: Sense; links: number }>();
    const seen = new Set<number>();
    for (const { entry, match } of hits.sort((a, b) => byMatch(a, b))) {
      const id = this.entries.entity.get(entry);
      if (seen.has(id)) continue;
      seen.add(id);
      const entity = this.catalogue.entity(id);
      const name = this.catalogue.name(this.entries.name.get(entry));
      // Punctuation is part of the key, or C, C++ and C# would be one sense.
      // Guesses of one class stay together, since nothing says which Smith is meant.
      const isGuess = match === 'typo' || match === 'partial';
      const key = `${entity.classKey} ${match} ${isGuess ? '' : fold(name)}`;
      const known = senses.get(key);
      if (known) {
        known.sense.terms.push(entity.term);
        if (isGuess) known.sense.name = span;
        known.links += entity.links;
      } else senses.set(key, { sense: senseOf(entity, name, match), links: entity.links });
    }
    const isTyped = ({ name }: Sense): number => Number(fold(name) === fold(span));
    return [...senses.values()]
      .sort((a, b) => byMatch(a.sense, b.sense) || isTyped(b.sense) - isTyped(a.sense) || b.links - a.links)
      .slice(0, MAX_SENSES)
      .map(({ sense }) => sense);
  }
}

function senseOf({ term, label, className }: Entity, name: string, match: Match): Sense {
  return { terms: [term], name, label, className, match };
}

function byMatch(a: { match: Match }, b: { match: Match }): number {
  return MATCHES.indexOf(a.match) - MATCHES.indexOf(b.match);
}

function worse(a: Match, b: Match): Match {
  return MATCHES.indexOf(a) > MATCHES.indexOf(b) ? a : b;
}

function memoise<T>(compute: (key: string) => T): (key: string) => T {
  const known = new Map<string, T>();
  return (key) => {
    const value = known.get(key) ?? compute(key);
    known.set(key, value);
    return value;
  };
}
