import { isDeepStrictEqual } from 'node:util';
import { auto } from '../methods';
import type { IndexReport, Result, Settings, Work } from '../protocol';
import { MemorySource, type Indexes } from '../source';
import { toResult } from './result';
import { openScorer, type ReadyScorer } from './scorers';
import { Store } from './store';
import { statesOf } from './workspace';

/** Holds one set of files and one scorer. Make one call at a time. */
export class Engine {
  private readonly store = new Store();
  private opened?: { indexes: Indexes; report: IndexReport };
  private prepared?: { settings: Settings; scorer: ReadyScorer };

  /** `dist` is the folder of the built program. */
  constructor(private readonly dist: string) {}

  /** Reads the files, unless they are the ones already open and none has changed. */
  async open(paths: readonly string[], work: Work = {}): Promise<IndexReport> {
    this.opened = undefined;
    const stored = await this.store.load(await statesOf(paths), work);
    const files = stored.files.map(({ path, triples, problems }) => ({ path, triples, problems }));
    this.opened = { indexes: await stored.indexes(work), report: { triples: stored.triples, files } };
    return this.opened.report;
  }

  /** Loads the scorer ahead of the first question. */
  async prepare(settings: Settings, work: Work = {}): Promise<ReadyScorer> {
    if (!this.prepared || !isDeepStrictEqual(settings, this.prepared.settings)) {
      await this.prepared?.scorer.release?.();
      this.prepared = undefined;
      this.prepared = { settings, scorer: await openScorer(settings, this.dist, work) };
    }
    return this.prepared.scorer;
  }

  async ask(question: string, settings: Settings, work: Work & { limit?: number } = {}): Promise<Result> {
    if (!this.opened) throw new Error('No files are open.');
    const { indexes, report } = this.opened;
    const source = new MemorySource(indexes);
    const scorer = await this.prepare(settings, work);
    const started = performance.now();
    const result = toResult(question, await auto(question, source, scorer, work), scorer, report);
    return { ...result, ms: Math.round((performance.now() - started) * 10) / 10 };
  }
}
