import { env, workspace, type WorkspaceFolder } from 'vscode';
import { languageTag, PROVIDERS, type Root, type Settings } from '../protocol';

/** The settings that decide which files are read. */
export const FILE_SETTINGS = ['files.exclude', 'search.exclude', 'clew.exclude', 'clew.include'];

export function currentSettings(): Settings {
  const settings = workspace.getConfiguration('clew');
  const provider = settings.get('provider');
  return {
    provider: PROVIDERS.find((each) => each === provider) ?? 'auto',
    scorer: 'planner',
    language: languageTag(settings.get('language', '')) ?? env.language,
  };
}

export function currentRoots(): Root[] {
  return (workspace.workspaceFolders ?? []).filter(({ uri }) => uri.scheme === 'file').map(rootOf);
}

function rootOf({ uri }: WorkspaceFolder): Root {
  const settings = workspace.getConfiguration(undefined, uri);
  const globs = (key: string): string[] =>
    [settings.get(key)].flat().filter((glob) => typeof glob === 'string');
  // As in the editor's search, a later `false` lets back in what an earlier setting leaves out.
  const excluded = { ...settings.get<object>('files.exclude'), ...settings.get<object>('search.exclude') };
  return {
    path: uri.fsPath,
    include: globs('clew.include'),
    exclude: [
      ...Object.entries(excluded).flatMap(([glob, isOn]) => (isOn === true ? glob : [])),
      ...globs('clew.exclude'),
    ],
  };
}
