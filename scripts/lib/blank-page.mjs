// A page with no game on it, from which a script can import the source and paint with it.
import { launchChromium } from './browser.mjs';
import { serveSource } from './serve.mjs';

export async function withBlankPage(graphics, use) {
  const server = await serveSource();
  const browser = await launchChromium(graphics);
  try {
    const page = await browser.newPage();
    await page.goto(`${server.url}tests/browser/blank.html`);
    await use(page);
  } finally {
    await browser.close();
    await server.close();
  }
}
