// The page's side of offline play: starts the service worker, and hears when a new version has been stored.

/** Undefined on plain http. In a sandboxed frame merely asking throws. */
function serviceWorkers(): ServiceWorkerContainer | undefined {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

/** Where the browser refuses, the game plays on from the network. */
export async function keepOffline(onNewVersion: () => void): Promise<void> {
  const workers = serviceWorkers();
  if (!workers) return;
  let hasVersion = workers.controller !== null;
  workers.addEventListener('controllerchange', () => {
    if (hasVersion) onNewVersion();
    hasVersion = true;
  });
  const registration = await workers.register('./service-worker.js').catch(() => undefined);
  // An installed app may stay open for weeks, and browsers look for a new version only when a page loads.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration?.update().catch(() => {});
  });
}

/** The WebGPU code is stored only for those who have run it. */
export async function keepWebGpuOffline(): Promise<void> {
  const registration = await serviceWorkers()?.ready;
  registration?.active?.postMessage('webgpu');
}
