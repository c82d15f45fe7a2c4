// What of a store goes into a snapshot, and which snapshot is worth reading.
import { Graph, type SavedGraph } from '../graph';
import { joinPrefixes } from '../read';
import { buildIndexes, saveIndexes, type Indexes, type SavedIndexes } from '../source';
import { Snapshots } from './snapshots';
import {
  countTriples,
  isCurrent,
  placeIn,
  areSameVersions,
  type FileFacts,
  type FileState,
  type HeldFile,
} from './store-files';

/** The indexes of some files, and the files that were looked at and then set aside. */
export interface Built {
  indexed: HeldFile[];
  indexes: Indexes;
  others: HeldFile[];
  /** Holds the triples of the others. */
  aside: Graph;
}

type Head = Record<'indexed' | 'others', FileFacts[]>;
type Body = { graph: SavedGraph; indexes: SavedIndexes; aside: SavedGraph };

/** Fewer triples are read and indexed in about a tenth of a second. */
const MIN_TRIPLES = 20_000;
/** A snapshot's triples load about this many times faster than they parse. */
const SPEED_UP = 20;

export class StoreCache {
  private readonly snapshots: Snapshots<Head, Body>;

  constructor(folder: string) {
    this.snapshots = new Snapshots(folder);
  }

  /** The snapshot that saves the most parsing of these files, and of equals the smallest. */
  holding(states: readonly FileState[], signal?: AbortSignal): Promise<Built | undefined> {
    const byPath = new Map(states.map((state) => [state.path, state]));
    return this.restore(signal, ({ indexed, others }) => {
      const all = [...indexed, ...others];
      const current = all.filter((file) => isCurrent(file, byPath.get(file.state.path)));
      return Math.max(0, countTriples(current) - countTriples(all) / SPEED_UP);
    });
  }

  /** The snapshot with the indexes of just these files. */
  async indexing(files: readonly FileFacts[], signal?: AbortSignal): Promise<Built | undefined> {
    if (countTriples(files) < MIN_TRIPLES || files.some(isUnsaved)) return undefined;
    return this.restore(signal, ({ indexed }) => Number(areSameVersions(indexed, files)));
  }

  save({ indexed, indexes, others, aside }: Built): void {
    const all = [...indexed, ...others];
    if (countTriples(all) < MIN_TRIPLES || all.some(isUnsaved)) return;
    const factsOf = (files: HeldFile[]): FileFacts[] =>
      files.filter(isLasting).map((file) => ({ ...file, place: undefined }));
    this.snapshots.save(
      JSON.stringify(indexes.graph.files),
      { indexed: factsOf(indexed), others: factsOf(others) },
      { graph: indexes.graph.save(), indexes: saveIndexes(indexes), aside: aside.save() },
    );
  }

  saved(): Promise<void> {
    return this.snapshots.saved();
  }

  private async restore(
    signal: AbortSignal | undefined,
    worthOf: (head: Head) => number,
  ): Promise<Built | undefined> {
    const found = await this.snapshots.best(worthOf, signal);
    if (!found) return undefined;
    const { head, body } = found;
    const [graph, aside] = [Graph.restore(body.graph), Graph.restore(body.aside)];
    placeIn(graph, head.indexed);
    placeIn(aside, head.others);
    const prefixes = joinPrefixes(head.indexed.map((file) => file.prefixes));
    return { ...head, indexes: buildIndexes(graph, prefixes, body.indexes), aside };
  }
}

/** A problem with no line may be of the moment, such as a busy disk, so its file is tried again in the next run. */
export function isLasting({ report }: FileFacts): boolean {
  return report.problems.every(({ line }) => line);
}

function isUnsaved({ state }: FileFacts): boolean {
  return state.text !== undefined;
}
