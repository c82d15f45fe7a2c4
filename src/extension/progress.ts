import { ProgressLocation, window } from 'vscode';
import type { Progress, Work } from '../protocol';

/** Work that is over sooner than this needs no notification. */
const QUIET_MS = 500;

/** Runs a task, and shows its progress with a Cancel button if it takes a while. */
export async function withProgress<T>(
  task: (work: Work) => Promise<T>,
  first: string,
  controller = new AbortController(),
): Promise<T> {
  let latest: Progress = { message: first, done: 0 };
  let redraw: (() => void) | undefined;
  const running = task({
    signal: controller.signal,
    onProgress(progress) {
      latest = progress;
      redraw?.();
    },
  });

  const timer = setTimeout(() => {
    void window.withProgress(
      { location: ProgressLocation.Notification, title: 'Clew', cancellable: true },
      async (bar, token) => {
        token.onCancellationRequested(() => controller.abort());
        let shown = 0;
        redraw = (): void => {
          bar.report({ message: latest.message, increment: (latest.done - shown) * 100 || undefined });
          shown = latest.done;
        };
        redraw();
        await Promise.allSettled([running]);
      },
    );
  }, QUIET_MS);
  return running.finally(() => clearTimeout(timer));
}
