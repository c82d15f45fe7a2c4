import { Diagnostic, languages, Uri, workspace } from 'vscode';
import type { EngineClient } from '../engine/client';
import type { FileReport, IndexReport } from '../protocol';
import { wholeLine } from './evidence';
import { withProgress } from './progress';
import { currentSettings } from './settings';

/** Keeps the engine's files and the Problems view in step with what is saved in the workspace. */
export class Indexer {
  private readonly problems = languages.createDiagnosticCollection('clew');
  private running?: Promise<IndexReport>;

  constructor(
    private readonly engine: EngineClient,
    private readonly sampleFolder: string,
  ) {}

  workspaceFiles(): Promise<string[]> {
    const folders = (workspace.workspaceFolders ?? []).filter(({ uri }) => uri.scheme === 'file');
    return this.engine.call('discover', { paths: folders.map(({ uri }) => uri.fsPath) });
  }

  sampleFiles(): Promise<string[]> {
    return this.engine.call('discover', { paths: [this.sampleFolder] });
  }

  /** Starts indexing while the user types. A failure is met again, and reported, by `open`. */
  warmUp(files: string[]): void {
    if (!this.running) this.index(files).catch(() => undefined);
  }

  /** Waits for indexing that is under way, then has the engine check the files for later changes. */
  async open(files: string[]): Promise<IndexReport> {
    while (this.running) await this.running;
    return this.index(files);
  }

  dispose(): void {
    this.problems.dispose();
  }

  private index(files: string[]): Promise<IndexReport> {
    this.running = withProgress(
      (work) => this.engine.call('open', { files, settings: currentSettings() }, work),
      'Indexing',
    )
      .then((report) => {
        this.problems.clear();
        this.problems.set(
          report.files
            .filter(({ problems }) => problems.length > 0)
            .map((file) => [Uri.file(file.path), diagnostics(file)]),
        );
        return report;
      })
      .finally(() => (this.running = undefined));
    return this.running;
  }
}

function diagnostics({ problems }: FileReport): Diagnostic[] {
  return problems.map(({ message, line = 1 }) => {
    const diagnostic = new Diagnostic(wholeLine(line), `Clew skipped this file. ${message}`);
    diagnostic.source = 'Clew';
    return diagnostic;
  });
}
