// Draws the state that the extension sends, and sends back what the user wants.
import type { Intent, PanelState } from '../src/protocol';
import './panel.css';
import { view } from './view';

const editor = acquireVsCodeApi();
const send = (intent: Intent): void => editor.postMessage(intent);

window.addEventListener('message', ({ data }: MessageEvent<PanelState>) => {
  document.querySelector('main')?.replaceChildren(view(data, send));
  window.scrollTo(0, 0);
});
send({ type: 'ready' });
