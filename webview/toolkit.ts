// The toolkit is archived upstream. Only this module knows it, so that it can be replaced here.
import { provideVSCodeDesignSystem, vsCodeButton, vsCodeProgressRing } from '@vscode/webview-ui-toolkit';
import { element } from './dom';

provideVSCodeDesignSystem().register(vsCodeButton(), vsCodeProgressRing());

export function button(text: string, onClick: () => void): HTMLElement {
  const made = element('vscode-button', { appearance: 'secondary' }, text);
  made.addEventListener('click', onClick);
  return made;
}

export function spinner(label: string): HTMLElement {
  return element('vscode-progress-ring', { 'aria-label': label });
}
