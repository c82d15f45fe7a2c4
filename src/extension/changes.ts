import { basename, dirname, extname } from 'node:path';
import { Disposable, workspace, type Uri } from 'vscode';
import { CATALOG_NAME, RDF_ENDING } from '../protocol';
import { pathOf } from './documents';
import { currentRoots, FILE_SETTINGS } from './settings';

/**
 * Calls back when the graph may have changed. A missed change delays only the Problems view, since each
 * question checks the files again. `isInGraph` knows the files that were read, and their folders.
 */
export function watchChanges(isInGraph: (path: string) => boolean, changed: () => void): Disposable {
  const matters = (path: string): boolean =>
    RDF_ENDING.test(path) || [CATALOG_NAME, '.gitignore'].includes(basename(path)) || isInGraph(path);
  // A folder that is moved in comes as one event, and globs may include any name.
  const mayBringFiles = (path: string): boolean =>
    !/[\\/](\.git|node_modules)([\\/]|$)/.test(dirname(path)) &&
    (!/[a-z]/i.test(extname(path)) || currentRoots().some(({ include }) => include.length > 0));
  const when =
    (...tests: ((path: string) => boolean)[]) =>
    (uri: Uri): void => {
      const path = pathOf(uri);
      if (path && tests.some((test) => test(path))) changed();
    };

  const watcher = workspace.createFileSystemWatcher('**/*');
  return Disposable.from(
    watcher,
    watcher.onDidCreate(when(matters, mayBringFiles)),
    watcher.onDidChange(when(matters)),
    watcher.onDidDelete(when(matters)),
    workspace.onDidChangeTextDocument(({ document }) => when(matters)(document.uri)),
    workspace.onDidCloseTextDocument(({ uri }) => when(matters)(uri)),
    workspace.onDidChangeConfiguration((event) => {
      if (FILE_SETTINGS.some((key) => event.affectsConfiguration(key))) changed();
    }),
  );
}
