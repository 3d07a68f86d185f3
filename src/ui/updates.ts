// Tells the player of a new version, and of a download that failed. Nothing here reloads the page.
import type { App } from '../app/app.ts';
import { keepOffline, keepWebGpuOffline } from '../platform/offline.ts';
import { when } from './when.ts';

/** Vite announces every lazy import that fails, whoever made it. */
export function tellOfFailedDownloads({ notices }: App): void {
  addEventListener('vite:preloadError', () =>
    notices.post('download', 'Part of the game did not load. Check your connection and reload.'),
  );
}

/** Call it once the game has started, so that storing the rest does not compete with what is needed first. */
export function keepUpToDate(app: App): void {
  if (!import.meta.env.PROD) return;
  const announce = (): void => app.notices.post('update', 'A new version is ready. Reload to play it.', 'news');
  keepOffline(() => when(() => app.screen === 'title', announce));
  when(() => app.display.backend?.kind === 'webgpu', keepWebGpuOffline);
}
