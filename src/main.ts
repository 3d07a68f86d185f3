// Wiring, and nothing else.
import { App } from './app/app.ts';
import { statusOf } from './app/status.ts';
import { readUrlOptions } from './platform/url-options.ts';

const { options, problems } = readUrlOptions(location.search);
const app = new App(document.getElementById('surface') as HTMLElement, options);
const teem = { status: () => statusOf(app) };
Object.assign(window, { teem });

for (const problem of problems) app.notices.post(problem, problem);
if (import.meta.env.DEV || options.dev) {
  import('./app/dev-tools.ts').then(({ DevTools }) => Object.assign(teem, { dev: new DevTools(app) }));
}
app.open();
