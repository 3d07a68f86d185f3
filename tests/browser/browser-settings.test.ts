// What a browser or its system does to the page: a contrast theme, translation, and an iPhone's silent mode.
import { PNG } from 'pngjs';
import { expect, it } from 'vitest';
import { useBrowser } from './support/browser.ts';
import { forceColours, translatePage } from './support/browser-settings.ts';
import { PATIENTLY } from './support/game-page.ts';
import { makeSafe } from './support/shortcuts.ts';

const open = useBrowser('webgl');

/** Whether the element looks the same a fifth and four fifths of the way along. */
async function endsLookAlike(game, selector) {
  const { data, width, height } = PNG.sync.read(Buffer.from(await (await game.page.$(selector)).screenshot()));
  const [left, right] = [0.2, 0.8].map((share) => 4 * ((height >> 1) * width + Math.round(share * width)));
  return [0, 1, 2].every((channel) => Math.abs(data[left + channel] - data[right + channel]) < 80);
}

it('shows how full a bar, a slider and a switch are under a contrast theme', async () => {
  const game = await open('mode=lane&dev');
  await makeSafe(game);
  await forceColours(game);
  await game.run(() => {
    teem.dev.hold(true);
    teem.dev.app.run.ships[0].health = 50;
    teem.dev.app.preferences.change({ shake: 0.5 });
  });
  await game.until(() => document.querySelector('.health').textContent.includes('50'));
  expect(await endsLookAlike(game, '.health .bar')).toBe(false);
  await game.press('Escape');
  await game.click('Settings');
  await game.click('Comfort');
  await game.shows('Screen shake');
  expect(await endsLookAlike(game, '.slider input')).toBe(false);
  expect(await endsLookAlike(game, '.switch')).toBe(false);
});

it('keeps text changing on a translated page', async () => {
  const game = await open('mode=lane&dev');
  await makeSafe(game);
  await game.run(translatePage);
  await game.run(() => teem.dev.jumpTo(65));
  await game.shows(/1:\d\d/);

  await game.press('Escape');
  await game.click('«Settings');
  await game.shows('«Quality»');
  const slider = await game.page.$('.slider');
  const shown = () => slider.evaluate(({ textContent }) => textContent);
  await (await slider.$('input')).focus();
  for (const ratio of ['1.25', '1']) {
    await game.press('ArrowLeft');
    await expect.poll(shown, PATIENTLY).toBe(`«${ratio}×»`);
  }
  await game.click('«Sound');
  await game.shows('«Music»');
  expect(await game.text()).not.toMatch('Quality');
});

it('keeps the timing overlay under Settings, which tells an iPhone of silent mode', async () => {
  const prepare = () => {
    Object.defineProperties(navigator, { userAgent: { value: 'iPhone' }, maxTouchPoints: { value: 5 } });
  };
  const game = await open('overlay=1', { prepare });
  await game.click('Settings');
  await game.click('Sound');
  await game.shows(/(?=.*Silent mode)(?=.*fps)/);
  const onTop = await game.run(() => {
    const group = document.querySelector('.timing > div');
    const { x, y } = group.getBoundingClientRect();
    group.style.pointerEvents = 'auto';
    return document.elementsFromPoint(x + 5, y + 5).indexOf(group);
  });
  expect(onTop).toBeGreaterThan(0);
});
