// The HUD follows the run between renders: its figures, its gauges, the parts that come and go, and its fading.
import { expect, it } from 'vitest';
import { useBrowser } from './support/browser.ts';
import { makeSafe } from './support/shortcuts.ts';

const open = useBrowser('webgl');

it('follows the run while the interface is not rendered again', async () => {
  const game = await open('mode=siege&dev');
  await makeSafe(game);
  await game.run(() => {
    const { app } = teem.dev;
    app.run.ships[0].health = 20;
    app.run.clock = 125 * 60;
    app.run.ships[0].gun.switchTo('homing');
    app.run.ships[0].ultimate.rechargeTicks = 30 * 60;
  });
  await game.until(() => document.querySelector('.health.low b')?.textContent === '20');
  expect(await game.run(() => document.querySelector('.health i').style.transform)).toBe('scaleX(0.2)');
  await game.shows(/2:0[6-9]/);
  await game.shows(/homing\s+\d+ s/i);
  await game.until(() => /recharging: 2\d/.test(document.querySelector('.ultimate').ariaLabel));

  await game.run(() => teem.dev.summonBoss());
  await game.until(() => document.querySelector('.progress.boss b')?.textContent === teem.dev.app.run.boss.name);
});

it("names the keys as the player's keyboard prints them, once a press has told it", async () => {
  const game = await open('mode=lane&dev');
  await makeSafe(game);
  await game.until(() => document.querySelector('.hints kbd')?.textContent === 'W');
  await game.run(() => {
    for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { code: 'KeyW', key: 'z' }));
  });
  await game.until(() => document.querySelector('.hints kbd')?.textContent !== 'W');
  expect(await game.run(() => document.querySelector('.hints kbd')?.textContent)).toBe('Z');
});

it('fades the part that the ship is under, wherever the window has put it', async () => {
  const game = await open('mode=lane&dev');
  await makeSafe(game);
  const moveUnder = (selector) =>
    game.run((part) => {
      const { display, run } = teem.dev.app;
      const { camera } = display.picture;
      const { left, top, width, height } = document.querySelector(part).getBoundingClientRect();
      const middle = [left + width / 2, top + height / 2];
      Object.assign(run.ships[0], { x: camera.worldX(...middle), y: camera.worldY(...middle) });
    }, selector);
  const fades = (selector) => game.until((part) => document.querySelector(`${part}[data-over-ship]`), selector);

  await moveUnder('.vitals');
  await fades('.vitals');
  await game.page.setViewport({ width: 1120, height: 630 });
  await game.plays(2);
  await moveUnder('.tally');
  await fades('.tally');
  expect(await game.run(() => document.querySelector('.vitals').hasAttribute('data-over-ship'))).toBe(false);
});
