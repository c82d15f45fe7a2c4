import { basename, dirname } from 'node:path';
import { QuickPickItemKind, window, workspace, type QuickPickItem } from 'vscode';
import type { EngineClient } from '../engine/client';
import { counted, isWithin } from '../protocol';
import { uriOf } from './documents';
import { activePath, type Choice, type CurrentScope } from './scope';
import { currentRoots } from './settings';

type Item = QuickPickItem & { choice?: Choice };

/** "Clew: Change Scope". The list opens at once, and the folders join it when they have been found. */
export function pickScope(scope: CurrentScope, engine: EngineClient): void {
  const roots = currentRoots();
  const paths = roots.map(({ path }) => path);
  const pick = window.createQuickPick<Item>();
  pick.title = `Clew: ${scope.name}`;
  pick.placeholder = 'Choose what to ask about';
  pick.items = fixedItems(paths);
  pick.busy = true;
  pick.onDidAccept(() => {
    const choice = pick.selectedItems.at(0)?.choice;
    if (choice) scope.choose(choice);
    pick.hide();
  });
  pick.onDidHide(() => pick.dispose());
  pick.show();
  void engine
    .call('discover', { paths, roots })
    .then(
      (files) => {
        const { activeItems } = pick;
        pick.items = [...pick.items, ...folderItems(files, paths)];
        if (activeItems.length > 0) pick.activeItems = activeItems;
      },
      (error: Error) => (pick.placeholder = `The folders could not be listed. ${error.message}`),
    )
    .finally(() => (pick.busy = false));
}

function fixedItems(roots: string[]): Item[] {
  const path = activePath();
  const name = path ? basename(uriOf(path).path) : 'the next one that you open';
  const file: Item = {
    label: '$(file) Open file',
    description: `${name}, with its imports`,
    choice: { kind: 'file', path },
  };
  return roots.length > 0
    ? [{ label: '$(root-folder) Workspace', choice: { kind: 'workspace' } }, file]
    : [file];
}

function folderItems(files: string[], roots: string[]): Item[] {
  const counts = new Map<string, number>();
  for (const file of files) {
    for (let path = file; !roots.includes(path) && roots.some((root) => isWithin(root, path));) {
      path = dirname(path);
      counts.set(path, (counts.get(path) ?? 0) + 1);
    }
  }
  if (roots.length === 1) counts.delete(roots[0]);
  const items = [...counts].map(([path, count]) => ({
    label: `$(folder) ${roots.includes(path) ? workspace.getWorkspaceFolder(uriOf(path))?.name : workspace.asRelativePath(path)}`,
    description: counted(count, 'file'),
    choice: { kind: 'folder' as const, path },
  }));
  items.sort((a, b) => a.label.localeCompare(b.label));
  return [{ label: 'Folders', kind: QuickPickItemKind.Separator }, ...items];
}
