// Wiring, and nothing else.
import { App } from './app/app.ts';
import { statusOf } from './app/status.ts';
import { readUrlOptions } from './platform/url-options.ts';
import { acceptDroppedReplays } from './ui/drops.ts';
import { warnOfExpiry } from './ui/expiry.ts';
import { mountInterface } from './ui/interface.tsx';
import { keepUpToDate, tellOfFailedDownloads } from './ui/updates.ts';

const { options, problems } = readUrlOptions(location.search);
const app = new App(document.getElementById('surface') as HTMLElement, options);
const shell = mountInterface(document.getElementById('interface') as HTMLElement, app);
const teem = { status: () => statusOf(app) };
Object.assign(window, { teem });

for (const problem of problems) app.notices.post(problem, problem);
if (import.meta.env.DEV || options.dev) {
  import('./ui/tools/dev-keys.ts').then(({ installDevTools }) => Object.assign(teem, { dev: installDevTools(shell) }));
}
tellOfFailedDownloads(app);
warnOfExpiry(app);
acceptDroppedReplays(app);
app
  .open()
  .then(() => options.bench && app.screen === 'title' && shell.open('bench'))
  .finally(() => keepUpToDate(app));
