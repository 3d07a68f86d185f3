// Colony's screens on a phone in landscape, and under settings that restyle or rewrite the page.
import { expect, it } from 'vitest';
import { finishMatch, labOpener } from './colony-shortcuts.ts';
import { useBrowser } from './support/browser.ts';
import { controlsOffScreen } from './support/layout.ts';

const openLab = labOpener(useBrowser('webgl'));

/** Text under 12 px, and buttons under 44 px. */
function tooSmall() {
  const shown = [...document.querySelectorAll('.colony *')].filter((element) => element.offsetWidth > 1);
  const hasText = ({ childNodes }) => [...childNodes].some((node) => node instanceof Text && node.data.trim());
  const isSmall = (element) =>
    (hasText(element) && Number.parseFloat(getComputedStyle(element).fontSize) < 12) ||
    (element.matches('button') && Math.min(element.offsetWidth, element.offsetHeight) < 44);
  return shown.filter(isSmall).map((element) => element.ariaLabel ?? element.textContent);
}

it('fits every screen to a phone in landscape, with text that can be read and buttons that can be hit', async () => {
  const phone = { hasTouch: true, isMobile: true };
  const game = await openLab({ viewport: { ...phone, width: 568, height: 320 } });
  const expectFits = async (screen) => {
    for (const [width, height] of [
      [740, 304],
      [568, 320],
    ]) {
      await game.page.setViewport({ ...phone, width, height });
      expect([await controlsOffScreen(game), await game.run(tooSmall)], `${screen} at ${width}`).toEqual([[], []]);
    }
  };
  for (const name of ['Mutate', 'Randomise', 'Inspect', 'Train', 'Library', 'Share', 'Gauntlet', 'Rounds', 'Advisor']) {
    await game.click(name);
    await expectFits(name);
  }
  for (const name of ['Let a language', 'Ecosystem', 'Arena', 'Opponent: next', 'Opponent: next', 'Fight', 'Pause']) {
    await game.click(name);
    await expectFits(name);
  }
  await game.click('Resume');
  await finishMatch(game);
  await expectFits('The result');
});
