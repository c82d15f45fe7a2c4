// The editor's front. Nothing here runs before the first command.
import { commands, window, workspace, type ExtensionContext } from 'vscode';
import { EngineClient } from '../engine/client';
import { AskCommand } from './ask-command';
import { GZIP_SCHEME, gzipContent } from './evidence';
import { Indexer } from './indexer';
import { AnswerPanel } from './panel';

export function activate(context: ExtensionContext): void {
  const engine = new EngineClient(context.asAbsolutePath('dist/js/engine.js'));
  const indexer = new Indexer(engine, context.asAbsolutePath('media/sample'));
  const panel = new AnswerPanel(context.extensionUri);
  const log = window.createOutputChannel('Clew', { log: true });
  const ask = new AskCommand(engine, indexer, panel, log);

  context.subscriptions.push(
    engine,
    indexer,
    panel,
    log,
    workspace.registerTextDocumentContentProvider(GZIP_SCHEME, gzipContent),
    commands.registerCommand('clew.ask', (question: unknown) =>
      ask.run(typeof question === 'string' ? question : undefined),
    ),
  );
}
