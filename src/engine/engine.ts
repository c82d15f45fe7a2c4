import { isDeepStrictEqual } from 'node:util';
import { auto } from '../methods';
import type { IndexReport, Result, Settings, Work } from '../protocol';
import { toResult } from './result';
import { openScorer, type ReadyScorer } from './scorers';
import { loadWorkspace, statesOf, type FileState, type Workspace } from './workspace';

/** Holds one set of files and one scorer. Make one call at a time. */
export class Engine {
  private opened?: { files: FileState[]; workspace: Workspace };
  private prepared?: { settings: Settings; scorer: ReadyScorer };

  /** `dist` is the folder of the built program. */
  constructor(private readonly dist: string) {}

  /** Reads the files, unless they are the ones already open and none has changed. */
  async open(paths: readonly string[], work: Work = {}): Promise<IndexReport> {
    const files = await statesOf(paths);
    if (!this.opened || !isDeepStrictEqual(files, this.opened.files)) {
      // Let go first, so that two large graphs are never in memory together.
      this.opened = undefined;
      this.opened = { files, workspace: await loadWorkspace(files, work) };
    }
    return this.opened.workspace.report;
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
    const { source, report } = this.opened.workspace;
    const scorer = await this.prepare(settings, work);
    const started = performance.now();
    const result = toResult(question, await auto(question, source, scorer, work), scorer, report);
    return { ...result, ms: Math.round((performance.now() - started) * 10) / 10 };
  }
}
