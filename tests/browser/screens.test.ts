// Every screen at every size of window, resized live, and as assistive technology meets it.
import { expect, it } from 'vitest';
import { DEFAULT_SETTINGS } from '../../src/data/settings.ts';
import { FIELD } from '../../src/data/world.ts';
import { useBrowser } from './support/browser.ts';
import { enlargeFont } from './support/browser-settings.ts';
import { accessibilityFaults, controlsOffScreen, overflowing, tooSmall } from './support/layout.ts';
import { makeSafe, offerCards, win } from './support/shortcuts.ts';

const open = useBrowser('webgl');

const PHONES = [
  [360, 640],
  [568, 320],
  [740, 304],
];
const WINDOWS = [[3840, 2160], [3440, 1440], [1280, 720], ...PHONES];

/** Layout goes by CSS pixels, so large windows are given few real ones. */
async function resize(game, width, height, deviceScaleFactor = Math.min(640 / width, 1)) {
  await game.page.setViewport({ width, height, deviceScaleFactor });
  await game.until((width, height) => innerWidth === width && innerHeight === height, width, height);
  await game.frames(2);
}

async function check(game, screen) {
  for (const [width, height] of WINDOWS) {
    await resize(game, width, height);
    const where = `${screen} at ${width}×${height}`;
    expect.soft(await controlsOffScreen(game), where).toEqual([]);
    expect
      .soft(await overflowing(game, '.title-menu, .title-menu .button, .card, .card-text, .card-lines'), where)
      .toEqual([]);
    if (width < 800) expect.soft(await tooSmall(game), where).toEqual([]);
  }
  expect.soft(await accessibilityFaults(game), screen).toEqual([]);
}

it('fits the title and its pages to every window, accessibly', async () => {
  const game = await open('dev');
  await game.reaches('title');
  await game.run(() => teem.dev.app.display.setMoving(false));
  await enlargeFont(game);
  await check(game, 'The title');
  for (const page of ['New run', 'Codex', 'Your runs', 'Benchmark', 'Settings']) {
    await game.click(page);
    await game.until(() => !/Loading|Main menu/.test(document.querySelector('[role=dialog]').ariaLabel));
    await check(game, page);
    if (page !== 'Settings') await game.press('Escape');
  }
  for (const tab of ['Comfort', 'Controls']) {
    await game.click(tab);
    await check(game, tab);
  }
});

it('fits the screens of a run to every window, accessibly', async () => {
  const game = await open('mode=siege&dev');
  await makeSafe(game);
  await game.run(() => teem.dev.hold(true));
  await enlargeFont(game);
  await check(game, 'The HUD');
  await game.press('Escape');
  await game.reaches('paused');
  await check(game, 'Pause');
  await game.press('Escape');
  await game.run(() => teem.dev.hold(false));
  await offerCards(game);
  await check(game, 'The cards');
  await game.press('Digit1');
  await win(game);
  await game.shows('Damage taken');
  await check(game, 'Victory');
});

it('caps the backing store on a dense screen, and fills an upright one with Lane', async () => {
  const game = await open('mode=lane&dev&quality=high');
  await makeSafe(game);
  await game.run(() => teem.dev.hold(true));
  const backing = () => game.run(() => ['width', 'height'].map((side) => document.querySelector('canvas')[side]));
  await resize(game, 500, 300, 1);
  expect(await backing()).toEqual([500, 300]);

  await resize(game, 360, 640, 3);
  expect(await backing()).toEqual([360, 640].map((side) => side * DEFAULT_SETTINGS.pixelRatioCap));
  const scale = await game.run(() => teem.dev.app.display.picture.camera.scale);
  expect(FIELD.width * scale).toBeCloseTo(640);
  expect(FIELD.height * scale).toBeCloseTo(360);
});

it("puts no plate over Lane's incoming edge on a phone", async () => {
  const game = await open('mode=lane&dev');
  await makeSafe(game);
  await game.run(() => teem.dev.hold(true));
  for (const [width, height] of PHONES) {
    await resize(game, width, height);
    const backgrounds = await game.run(() =>
      [...document.querySelectorAll('.hud *')]
        .filter((part) => {
          const { top, right } = part.getBoundingClientRect();
          const onEdge = innerHeight > innerWidth ? top < 80 : right > innerWidth - 80;
          return onEdge && !part.closest('.bar');
        })
        .map((part) => getComputedStyle(part).backgroundColor),
    );
    expect.soft([...new Set(backgrounds)], `${width}×${height}`).toEqual(['rgba(0, 0, 0, 0)']);
  }
});

it.each(['lane', 'siege'])("keeps the timing overlay off the ship's start in %s", async (mode) => {
  const game = await open(`mode=${mode}&dev&overlay=1`);
  await makeSafe(game);
  await game.run(() => teem.dev.hold(true));
  await game.shows('Pools');
  for (const [width, height] of [...WINDOWS, [1100, 640], [960, 540], [844, 390]]) {
    await resize(game, width, height);
    const covering = await game.run(() => {
      const { camera } = teem.dev.app.display.picture;
      const { x, y } = teem.status().player;
      const [shipX, shipY, reach] = [camera.screenX(x, y), camera.screenY(x, y), 40 * camera.scale];
      return [...document.querySelectorAll('.timing > div')].filter((group) => {
        const { left, right, top, bottom } = group.getBoundingClientRect();
        return shipX > left - reach && shipX < right + reach && shipY > top - reach && shipY < bottom + reach;
      }).length;
    });
    expect.soft(covering, `${width}×${height}`).toBe(0);
  }
});
