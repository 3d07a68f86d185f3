// A giant as the player meets it: fed on the HUD, fought, and still there after a reload.
import { expect, it } from 'vitest';
import { useBrowser } from './support/browser.ts';
import { makeSafe } from './support/shortcuts.ts';

const open = useBrowser('webgl');

it('shows the next giant being fed, then its mass, and keeps it through a reload', async () => {
  const game = await open('mode=lane&seed=1&dev');
  await makeSafe(game);
  await game.run(() => {
    const { run } = teem.dev.app;
    run.giant.fed = run.mode.giants[0].meal / 2;
  });
  await game.shows(/giant 2:50\s+fed \+30%/i);

  await game.run(async () => {
    const { dev } = teem;
    dev.app.run.cheats.noWaves = false;
    dev.jumpTo(dev.app.run.mode.giants[0].at);
    await dev.fastForward(5, 'idle');
  });
  await game.until(() => document.querySelector('.progress.boss b')?.textContent === 'The Eel');
  await game.until(() => /scaleX\((1|0\.9)/.test(document.querySelector('.progress.boss i').style.transform));

  await game.run(() => teem.dev.app.pause());
  await game.page.reload();
  await game.reaches('paused');
  expect(await game.run(() => [teem.dev.app.run.giant.id, teem.dev.app.run.giant.isAlive])).toEqual(['eel', true]);
});
