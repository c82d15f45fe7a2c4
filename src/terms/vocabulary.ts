import { distance } from 'fastest-levenshtein';
import pluralize from 'pluralize';
import { TermTable } from '../graph';

export type Spelling = 'exact' | 'inflected' | 'typo';

const MIN_LETTERS_FOR_ONE_TYPO = 4;
// Short names that differ in one letter are usually different things, as Iran and Iraq or Gambia and Zambia are.
const MIN_LETTERS_FOR_WRONG_LETTER = 5;
const MIN_LETTERS_FOR_WRONG_START = 7;
const MIN_LETTERS_FOR_TWO_TYPOS = 9;

/** The distinct words of all names, numbered, and the ways that a typed word may stand for them. */
export class Vocabulary {
  private readonly ids = new TermTable();
  /** Words with digits are left out: 1984 is no misspelling of 1985. */
  private readonly spelt = new Map<string, string[]>();

  intern(word: string): number {
    const known = this.ids.size;
    const id = this.ids.intern(word);
    if (id === known && !/\d/.test(word)) {
      if (!this.spelt.has(word[0])) this.spelt.set(word[0], []);
      this.spelt.get(word[0])?.push(word);
    }
    return id;
  }

  /** The known words that `typed` may stand for, each by its closest reading. */
  readings(typed: string): Map<number, Spelling> {
    const found = new Map<number, Spelling>();
    const offer = (word: string, spelling: Spelling): void => {
      const id = this.ids.idOf(word);
      if (id !== undefined && !found.has(id)) found.set(id, spelling);
    };
    offer(typed, 'exact');
    if (/\d/.test(typed) || typed.length < 3) return found;
    const singular = pluralize.singular(typed);
    offer(singular, 'inflected');
    offer(pluralize.plural(typed), 'inflected');
    for (const word of new Set([typed, singular])) {
      if (word.length >= MIN_LETTERS_FOR_ONE_TYPO) for (const edit of singleEdits(word)) offer(edit, 'typo');
    }
    if (found.size === 0 && typed.length >= MIN_LETTERS_FOR_TWO_TYPOS) {
      for (const word of this.spelt.get(typed[0]) ?? []) {
        if (Math.abs(word.length - typed.length) <= 2 && distance(word, typed) <= 2) offer(word, 'typo');
      }
    }
    return found;
  }

  /** The known word that is spelt most like `typed`, with a likeness from 0 to 1. */
  closest(typed: string): { id: number; likeness: number } | undefined {
    let best = { word: typed, likeness: this.ids.idOf(typed) === undefined ? 0 : 1 };
    for (const words of this.spelt.values()) {
      for (const word of words) {
        const longer = Math.max(word.length, typed.length);
        if (1 - Math.abs(word.length - typed.length) / longer <= best.likeness) continue;
        const likeness = 1 - distance(word, typed) / longer;
        if (likeness > best.likeness) best = { word, likeness };
      }
    }
    const id = this.ids.idOf(best.word);
    return id === undefined ? undefined : { id, likeness: best.likeness };
  }
}

/** Trying every edit costs the same however many words are known. */
function* singleEdits(word: string): Generator<string> {
  const letters = new Set(`abcdefghijklmnopqrstuvwxyz${word}`);
  for (let at = 0; at <= word.length; at++) {
    const [before, rest, after] = [word.slice(0, at), word.slice(at), word.slice(at + 1)];
    yield before + after;
    if (after) yield before + after[0] + rest[0] + after.slice(1);
    for (const letter of letters) {
      yield before + letter + rest;
      if (word.length >= (at === 0 ? MIN_LETTERS_FOR_WRONG_START : MIN_LETTERS_FOR_WRONG_LETTER))
        yield before + letter + after;
    }
  }
}
