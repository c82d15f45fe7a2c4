import { setImmediate } from 'node:timers/promises';
import type { Graph } from '../graph';
import type { Work } from '../protocol';
import { joinPrefixes, type FileReport } from '../read';
import { buildIndexes, type Indexes } from '../source';
import {
  countTriples,
  graphOf,
  isSameVersion,
  parse,
  placeIn,
  SHARE_SPENT_READING,
  type FileState,
  type HeldFile,
} from './store-files';

export type { FileState };

export interface Stored {
  /** Distinct triples. Counting them joins the files into one graph, so read it only of the final set. */
  readonly triples: number;
  files: FileReport[];
  /** Built on the first call, since a caller may change its files once it has seen their headers. */
  indexes(work: Work): Promise<Indexes>;
}

/** Parses each version of a file once, and holds the indexes of one set of files. Make one call at a time. */
export class Store {
  private held = new Map<string, HeldFile>();
  /** The paths loaded since indexes were last asked for. The next change will have them loaded again. */
  private readonly wanted = new Set<string>();
  private built?: { states: FileState[]; indexes: Indexes };

  /** With no folder, nothing is kept between runs. */
  constructor(readonly cacheFolder?: string) {}

  async load(states: readonly FileState[], work: Work): Promise<Stored> {
    this.forgetOlderThan(states);
    const heldOf = (): HeldFile[] => states.flatMap(({ path }) => this.held.get(path) ?? []);
    const missing = states.filter(({ path }) => !this.held.has(path));
    for (const file of await parse(missing, countTriples(heldOf()), work))
      this.held.set(file.state.path, file);

    const files = heldOf();
    for (const { path } of states) this.wanted.add(path);
    let joined: Graph | undefined;
    const graph = (): Graph => this.builtFrom(files)?.graph ?? (joined ??= graphOf(files));
    return {
      get triples(): number {
        return graph().size;
      },
      files: files.map(({ report }) => report),
      indexes: (work) => this.indexes(files, graph, work),
    };
  }

  /** Lets go before parsing, so that two versions of a large file are never in memory together. */
  private forgetOlderThan(states: readonly FileState[]): void {
    for (const state of states) {
      const file = this.held.get(state.path);
      if (!file || isSameVersion(state, file.state)) continue;
      this.held.delete(state.path);
      if (file.place?.graph === this.built?.indexes.graph) this.built = undefined;
    }
  }

  private builtFrom(files: readonly HeldFile[]): Indexes | undefined {
    const { built } = this;
    const read = files.filter(({ place }) => place);
    if (built?.states.length !== read.length) return undefined;
    return read.every(({ state }, at) => isSameVersion(state, built.states[at])) ? built.indexes : undefined;
  }

  private async indexes(files: HeldFile[], graph: () => Graph, work: Work): Promise<Indexes> {
    let indexes = this.builtFrom(files);
    if (!indexes) {
      this.built = undefined;
      work.onProgress?.({ message: 'Indexing names', done: SHARE_SPENT_READING });
      await setImmediate(undefined, { signal: work.signal });
      placeIn(graph(), files);
      const chosen = new Set(files.map(({ state }) => state.path));
      const aside = [...this.held.values()].filter(
        ({ state: { path } }) => this.wanted.has(path) && !chosen.has(path),
      );
      placeIn(graphOf(aside), aside);
      this.held = new Map([...files, ...aside].map((file) => [file.state.path, file]));
      await setImmediate(undefined, { signal: work.signal });
      indexes = buildIndexes(graph(), joinPrefixes(files.map(({ prefixes }) => prefixes)));
      this.built = { states: files.filter(({ place }) => place).map(({ state }) => state), indexes };
    }
    this.wanted.clear();
    return indexes;
  }
}
