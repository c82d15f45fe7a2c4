import { auto, type Limits } from '../methods';
import type { Expected, IndexReport, Loss, Result, Scope, Settings, Work } from '../protocol';
import { MemorySource, type Indexes } from '../source';
import { lossOf } from './loss';
import { toResult } from './result';
import { openScorer, type ReadyScorer } from './scorers';
import { TooLarge, Workspace } from './workspace';

/** Holds one scope and one scorer. Make one call at a time. */
export class Engine {
  private readonly workspace: Workspace;
  private opened?: { indexes: Indexes; report: IndexReport };
  private prepared?: { settings: Settings; scorer: ReadyScorer };

  /** `dist` is the folder of the built program. With no cache folder, no index is kept between runs. */
  constructor(
    private readonly dist: string,
    cacheFolder?: string,
  ) {
    this.workspace = new Workspace(cacheFolder);
  }

  /** Gets ready to answer from the scope as it is now. */
  async open(scope: Scope, work: Work = {}): Promise<IndexReport> {
    this.opened = undefined;
    const { stored, report } = await this.workspace.load(scope, work);
    this.opened = { indexes: await stored.indexes(work), report };
    return report;
  }

  /** Finds the scope's problems, unless it has more than `maxBytes`. */
  async check(scope: Scope, maxBytes: number, work: Work = {}): Promise<IndexReport | undefined> {
    this.opened = undefined;
    try {
      return (await this.workspace.load(scope, work, maxBytes)).report;
    } catch (error) {
      if (error instanceof TooLarge) return undefined;
      throw error;
    }
  }

  /** Loads the scorer ahead of the first question. */
  async prepare(settings: Settings, work: Work = {}): Promise<ReadyScorer> {
    const { scorer, provider } = settings;
    if (this.prepared?.settings.scorer !== scorer || this.prepared.settings.provider !== provider) {
      await this.prepared?.scorer.release?.();
      this.prepared = undefined;
      this.prepared = { settings, scorer: await openScorer(settings, this.dist, work) };
    }
    return this.prepared.scorer;
  }

  async ask(question: string, settings: Settings, work: Work & Limits = {}): Promise<Result> {
    if (!this.opened) throw new Error('No files are open.');
    const { indexes, report } = this.opened;
    const source = new MemorySource(indexes, settings.language);
    const scorer = await this.prepare(settings, work);
    const started = performance.now();
    const result = toResult(question, await auto(question, source, scorer, work), scorer, report);
    return { ...result, ms: Math.round((performance.now() - started) * 10) / 10 };
  }

  /** Where a result of `ask` that is not the expected one went wrong. */
  async diagnose(result: Result, expected: Expected, settings: Settings, work: Work = {}): Promise<Loss> {
    if (!this.opened) throw new Error('No files are open.');
    const source = new MemorySource(this.opened.indexes, settings.language);
    return lossOf(result, expected, source, await this.prepare(settings, work), work.signal);
  }
}
