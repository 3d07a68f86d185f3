// Opens a replay file that is dropped anywhere on the page. Left alone, the browser would leave the game to show it.
import type { App } from '../app/app.ts';

export function acceptDroppedReplays(app: App): void {
  addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  addEventListener('drop', async (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    // The player is told of a failed download.
    const replays = await import('../app/watch-replay.ts').catch(() => undefined);
    replays?.watchFile(app, file);
  });
}
