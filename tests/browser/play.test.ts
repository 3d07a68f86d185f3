// Whole runs and real pixels, on each path: Chromium's WebGPU, Firefox's WebGPU (a second WGSL compiler), and WebGL2.
import { describe, expect, it } from 'vitest';
import { findFirefox } from '../../scripts/lib/programs.ts';
import { useBrowser } from './support/browser.ts';
import { COOL, pictureOf, WARM, WATER } from './support/pixels.ts';
import { buildOf, lose, makeSafe, offerCards, skipTo, win } from './support/shortcuts.ts';

const PATHS = [
  { name: 'Chromium WebGPU', browser: 'webgpu', backend: 'webgpu', largeSwarm: 40_000 },
  { name: 'Chromium WebGL2', browser: 'webgl', backend: 'webgl', largeSwarm: 10_000 },
  { name: 'Firefox WebGPU', browser: 'firefox', backend: 'webgpu', largeSwarm: 40_000 },
] as const;

if (!findFirefox())
  console.warn('Firefox is not installed, so its tests are skipped. Install it, or set FIREFOX_PATH.');

async function expectBattle(game) {
  const picture = await pictureOf(game);
  expect(picture.share(WATER)).toBeGreaterThan(0.3);
  expect(picture.share(WARM)).toBeGreaterThan(0.002);
  expect(picture.share(COOL)).toBeGreaterThan(0.0001);
  return picture;
}

async function fillField(game, heads) {
  await makeSafe(game);
  await game.run((heads) => teem.dev.setSpawnCount(heads), heads);
  await skipTo(game, 100, 1);
}

for (const { name, browser, backend, largeSwarm } of PATHS) {
  describe.skipIf(browser === 'firefox' && !findFirefox())(name, () => {
    const open = useBrowser(browser);

    it('plays Lane from the title, through a card, to victory and then to defeat', async () => {
      const game = await open('dev');
      await game.reaches('title');
      expect((await game.status()).backend).toBe(backend);
      await game.press('KeyX');
      await makeSafe(game);

      const { x } = (await game.status()).player;
      await game.page.keyboard.down('KeyD');
      await game.until((from) => teem.status().player.x > from + 20, x);
      await game.page.keyboard.up('KeyD');

      const before = await buildOf(game);
      await offerCards(game);
      await game.press('Digit1');
      await game.reaches('playing');
      expect(await buildOf(game)).not.toEqual(before);

      await game.run(() => teem.dev.setSpawnCount(1500));
      await skipTo(game, 100, 3);
      expect((await game.status()).kills).toBeGreaterThan(0);
      await expectBattle(game);

      await game.run(() => teem.dev.setSpawnCount(0));
      await game.run(() => teem.dev.setWeapon('laser', 1));
      await win(game);
      await game.shows('Victory');

      await game.press('KeyR');
      await game.reaches('playing');
      await lose(game);
      await game.shows('Defeat');
      expect(await game.status()).toMatchObject({ backend, player: { health: 0 } });
    });

    it('draws a large swarm in Siege, and bloom brightens it', async () => {
      const game = await open(`mode=siege&dev&quality=high&swarm=${largeSwarm}`);
      await fillField(game, largeSwarm / 2);
      expect((await game.status()).enemies).toBeGreaterThan(largeSwarm / 10);
      if (backend === 'webgpu') {
        await game.until(() => {
          teem.dev.app.display.redraw();
          return teem.dev.app.play.flock.splatting;
        });
      }
      const bloomed = await expectBattle(game);
      await game.run(() => teem.dev.app.preferences.change({ bloom: 0 }));
      const isLit = (red) => red > 24;
      expect(bloomed.share(isLit)).toBeGreaterThan(1.05 * (await pictureOf(game)).share(isLit));
      expect((await game.status()).backend).toBe(backend);
    });
  });
}
