import { describe, expect, it } from 'vitest';
import { QUICKEST_WEBGPU, useBrowser } from './support/browser.ts';
import { COOL, pictureOf } from './support/pixels.ts';
import { makeSafe, skipTo } from './support/shortcuts.ts';

const SHORE = (red, green, blue) => green > 90 && red < 0.5 * green && Math.abs(green - blue) < 45;
const BLACK = (red, green, blue) => red + green + blue < 12;

describe.each(['webgpu', 'webgl'] as const)('the seas on %s', (backend) => {
  const open = useBrowser(backend === 'webgpu' ? QUICKEST_WEBGPU : backend);

  it('plays the sea that was chosen, with walls that show and hold, and a dark in which the ship shows', async () => {
    const game = await open('dev');
    await game.reaches('title');
    await game.click('New run');
    await game.click('Canyon');
    await game.click('Start');
    await makeSafe(game);
    expect((await game.status()).backend).toBe(backend);

    // By then the narrows are over the ship.
    await skipTo(game, 11, 0.1);
    expect((await pictureOf(game)).share(SHORE)).toBeGreaterThan(0.002);
    await game.run(() => {
      teem.dev.app.run.ships[0].y = 0;
      teem.dev.hold(false);
    });
    await game.page.keyboard.down('KeyW');
    await game.plays(10);
    await game.page.keyboard.up('KeyW');
    expect((await game.status()).player.y).toBeGreaterThan(100);

    await game.visit('dev&mode=siege&sea=dark');
    await makeSafe(game);
    await skipTo(game, 1, 0.1);
    const dark = await pictureOf(game);
    expect(dark.share(BLACK)).toBeGreaterThan(0.7);
    expect(dark.share(COOL)).toBeGreaterThan(0.0001);
  });
});
