// Settings of a browser or its system that restyle or rewrite the page.
import type { GamePage } from './game-page.ts';

export async function enlargeFont(game: GamePage) {
  await (await game.page.createCDPSession()).send('Page.setFontSizes', { fontSizes: { standard: 32 } });
}

export async function forceColours(game: GamePage) {
  const devtools = await game.page.createCDPSession();
  await devtools.send('Emulation.setEmulatedMedia', { features: [{ name: 'forced-colors', value: 'active' }] });
}

/** Runs in the page. Like Chrome's translator, it swaps text nodes for <font> elements, now and as more appear. */
export function translatePage() {
  const main = document.querySelector('main');
  const translate = () => {
    for (const element of main.querySelectorAll(':not(font)')) {
      for (const node of [...element.childNodes]) {
        if (!element.translate || !node.nodeValue?.trim()) continue;
        node.before(Object.assign(document.createElement('font'), { textContent: `«${node.nodeValue}»` }));
        node.remove();
      }
    }
  };
  translate();
  setInterval(translate, 50);
}
