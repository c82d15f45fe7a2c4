import { countingSort, IntList, type Grouping } from '../graph';

export const ROOT = 0;
const NONE = 0;

/** Bounds the search for partial names that begin with a very common word. */
const MAX_NAMES_PER_WORD = 500;

/**
 * A trie over names as sequences of word ids, in flat arrays. A node is a number, and also stands
 * for the name that leads to it. Add every name before searching.
 */
export class TermTrie {
  private readonly parents = new IntList();
  private readonly words = new IntList();
  /** An open-addressed table of nodes, keyed by their parent and word. */
  private edges = new Int32Array(64);
  private readonly entryNodes = new IntList();
  private groups?: { entriesByNode: Grouping; nodesByWord: Grouping; nodesByParent: Grouping };
  private wordCount = 1;

  constructor() {
    this.parents.push(ROOT);
    this.words.push(0);
  }

  /** Entries are numbered from zero in the order that they are added. */
  add(words: readonly number[]): void {
    let node = ROOT;
    for (const word of words) {
      const slot = this.slotOf(node, word);
      if (this.edges[slot] === NONE) {
        this.edges[slot] = this.parents.length;
        this.parents.push(node);
        this.words.push(word);
        this.wordCount = Math.max(this.wordCount, word + 1);
      }
      node = this.edges[slot];
      if (this.parents.length * 2 > this.edges.length) this.rehash();
    }
    this.entryNodes.push(node);
  }

  child(node: number, word: number): number | undefined {
    return this.edges[this.slotOf(node, word)] || undefined;
  }

  /** The nodes that end with this word, wherever in a name it stands. */
  nodesEndingWith(word: number): number[] {
    const nodes = members(this.grouped().nodesByWord, word);
    return [...nodes.subarray(0, MAX_NAMES_PER_WORD)].filter((node) => node !== ROOT);
  }

  /** The entries whose whole name leads to this node. */
  entriesAt(node: number): Int32Array {
    return members(this.grouped().entriesByNode, node);
  }

  /** Up to `limit` entries at and below this node, shortest names first. */
  entriesFrom(node: number, limit: number): number[] {
    const entries: number[] = [];
    const queue = [node];
    for (const next of queue) {
      entries.push(...this.entriesAt(next).subarray(0, limit - entries.length));
      if (entries.length === limit) break;
      queue.push(...members(this.grouped().nodesByParent, next).subarray(0, limit));
    }
    return entries;
  }

  private grouped(): NonNullable<TermTrie['groups']> {
    return (this.groups ??= {
      entriesByNode: countingSort(this.entryNodes.view(), this.parents.length),
      nodesByWord: countingSort(this.words.view(), this.wordCount),
      nodesByParent: countingSort(this.parents.view(), this.parents.length),
    });
  }

  private slotOf(parent: number, word: number): number {
    const mask = this.edges.length - 1;
    const hash = Math.imul(Math.imul(parent, 0x9e3779b1) ^ word, 0x85ebca6b);
    for (let slot = (hash ^ (hash >>> 15)) & mask; ; slot = (slot + 1) & mask) {
      const node = this.edges[slot];
      if (node === NONE || (this.parents.get(node) === parent && this.words.get(node) === word)) return slot;
    }
  }

  private rehash(): void {
    this.edges = new Int32Array(this.edges.length * 2);
    for (let node = 1; node < this.parents.length; node++) {
      this.edges[this.slotOf(this.parents.get(node), this.words.get(node))] = node;
    }
  }
}

function members({ rows, starts }: Grouping, key: number): Int32Array {
  return rows.subarray(starts[key], starts[key + 1]);
}
