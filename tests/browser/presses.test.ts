// Clicks and taps that were meant for something else, and two fingers at once.
import { describe, expect, it } from 'vitest';
import { PHONE, useBrowser } from './support/browser.ts';
import { buildOf, makeSafe, offerCards } from './support/shortcuts.ts';

const levelsOf = async (game) => Object.values(await buildOf(game)).reduce((sum, level) => sum + level);
const chargeOf = (game) => game.run(() => teem.dev.app.run.ships[0].ultimate.chargeTicks);
const pointOf = async (game, name) => (await game.control(name)).clickablePoint();

describe.each(['webgl', 'webgpu'] as const)('on %s', (backend) => {
  const open = useBrowser(backend);

  it('takes a card from a second finger, and keeps the ultimate’s charge through the pick', async () => {
    const game = await open('mode=lane&dev', { viewport: PHONE });
    const { touchscreen } = game.page;
    const touch = async (name) => {
      const { x, y } = await pointOf(game, name);
      return touchscreen.touchStart(x, y);
    };
    await makeSafe(game);
    const levels = await levelsOf(game);
    const thumb = await touchscreen.touchStart(120, 300);
    await thumb.move(130, 300);
    const finger = await touch('Ultimate');
    await game.until(() => teem.dev.app.run.ships[0].ultimate.chargeTicks > 10);

    await offerCards(game);
    const charge = await chargeOf(game);
    await finger.end();
    // Held from the pick on, and then stepped by one frame's worth, so that a slow machine cannot use the moment up.
    await game.run(() => teem.dev.hold(true));
    await game.outlastGuard();
    await (await touch('1')).end();
    await game.reaches('playing');
    await game.until((charge) => {
      const { play, display, run } = teem.dev.app;
      play.held = false;
      play.advance(17, display.picture);
      play.held = true;
      return run.ships[0].ultimate.chargeTicks !== charge;
    }, charge);
    expect(await chargeOf(game)).toBeGreaterThan(charge);
    expect(await levelsOf(game)).toBe(levels + 1);

    // Left alone, the charge lapses, and the thumb is still steering.
    await game.run(() => teem.dev.hold(false));
    await game.until(() => teem.dev.app.run.ships[0].ultimate.chargeTicks === 0 && teem.dev.app.input.stick.active);
    await (await touch('Pause')).end();
    await game.reaches('paused');
  });

  if (backend === 'webgpu') return;

  it('lets no click land on what has just appeared, but takes every quick press of a stepper', async () => {
    const game = await open('dev');
    const { mouse } = game.page;
    const doubleClick = async (name) => {
      const { x, y } = await pointOf(game, name);
      await game.outlastGuard();
      await mouse.click(x, y, { count: 2 });
    };
    await doubleClick('Swarm: next');
    expect(await game.run(() => teem.dev.app.settings.swarm)).toBe(10_000);

    await game.visit('mode=siege&dev&swarm=2500');
    await makeSafe(game);
    const levels = await levelsOf(game);
    await game.run(() => teem.dev.levelUp());
    await offerCards(game);
    await doubleClick('2');
    expect([await levelsOf(game), (await game.status()).screen]).toEqual([levels + 1, 'upgrade']);

    // A click to aim, stamped with the moment at which the cards came.
    const { x, y } = await pointOf(game, '1');
    await game.press('Digit1');
    await game.reaches('playing');
    await game.outlastGuard();
    const timestamp = Date.now() / 1000 + 0.1;
    await offerCards(game);
    const devtools = await game.page.createCDPSession();
    for (const type of ['mousePressed', 'mouseReleased'])
      await devtools.send('Input.dispatchMouseEvent', { type, x, y, button: 'left', clickCount: 1, timestamp });
    expect([await levelsOf(game), (await game.status()).screen]).toEqual([levels + 2, 'upgrade']);
    await game.click('1');
    await game.reaches('playing');
  });
});
