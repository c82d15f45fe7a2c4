import { workspace } from 'vscode';
import { PROVIDERS, type Settings } from '../protocol';

export function currentSettings(): Settings {
  const provider = workspace.getConfiguration('clew').get('provider');
  return { provider: PROVIDERS.find((each) => each === provider) ?? 'auto', scorer: 'planner' };
}
