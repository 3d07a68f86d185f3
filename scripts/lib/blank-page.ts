// A page with no game on it, in which a tool can paint with the game's own art.
import { type Graphics, withPage } from './browser.ts';
import { serveSource } from './serve.ts';

/** Calls the default export of a module, named by its path in the checkout, and returns its result as JSON would. */
export async function runInBlankPage<Result>(graphics: Graphics, module: string): Promise<Result> {
  const server = await serveSource();
  try {
    return await withPage(graphics, async (page) => {
      await page.goto(`${server.url}tests/browser/blank.html`);
      return (await page.evaluate(`import('/${module}').then((module) => module.default())`)) as Result;
    });
  } finally {
    await server.close();
  }
}
