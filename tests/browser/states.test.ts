// States as a player meets them: in the picture on both renderers, and as a reaction that is announced and recorded.
import { describe, expect, it } from 'vitest';
import { QUICKEST_WEBGPU, useBrowser } from './support/browser.ts';
import { pictureOf } from './support/pixels.ts';

const HUES = {
  burn: (red, green, blue) => blue > 100 && red > green && blue > 1.15 * red,
  freeze: (red, green, blue) => blue > 130 && green > 0.75 * blue && red < 0.9 * green,
  blight: (red, green, blue) => green > 90 && green > 1.5 * Math.max(red, blue),
  charm: (red, green, blue) => blue > 130 && blue > 1.6 * green && green > 2 * red,
};

describe.each(['webgl', 'webgpu'] as const)('on %s', (backend) => {
  const open = useBrowser(backend === 'webgpu' ? QUICKEST_WEBGPU : backend);

  it('shows each state in a hue of its own', async () => {
    const game = await open(`mode=lane&swarm=2500&backend=${backend}&dev`);
    await game.reaches('playing');
    for (const name of Object.keys(HUES)) {
      await game.run((staged) => teem.dev.showcase(staged), name);
      const picture = await pictureOf(game);
      const [[commonest, share]] = Object.entries(HUES)
        .map(([state, isHue]) => [state, picture.share(isHue)] as const)
        .sort((a, b) => b[1] - a[1]);
      expect([commonest, share > 0.005]).toEqual([name, true]);
    }
    expect((await game.status()).backend).toContain(backend);
  });

  it.runIf(backend === 'webgl')(
    'announces a reaction, credits it at the end and explains it in the Codex',
    async () => {
      const game = await open('mode=lane&swarm=2500&dev');
      await game.reaches('playing');
      await game.run(async () => {
        await teem.dev.showcase('steam');
        teem.dev.app.run.cheats.used = false;
        teem.dev.hold(false);
      });
      await game.shows('New reaction: Steam');
      await game.run(() => Object.assign(teem.dev.app.run, { outcome: 'died' }) && true);
      await game.until(() => document.querySelector('.damage-chart')?.textContent.includes('Steam'));
      await game.run(() => teem.dev.app.showTitle());
      await game.click('Codex');
      await game.click('Reactions');
      await game.shows('Fire and ice meet');
      await game.shows('Ice is brittle');
    },
  );
});
