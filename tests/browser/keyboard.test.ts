// Physical keys, rebinding, lost focus, and the loop that stops when play does.
import { expect, it } from 'vitest';
import { useBrowser } from './support/browser.ts';
import { buildOf, makeSafe, offerCards } from './support/shortcuts.ts';

const open = useBrowser('webgl');

async function expectToStandStill(game) {
  await game.plays(2);
  const { x, y } = (await game.status()).player;
  await game.plays(10);
  expect((await game.status()).player).toMatchObject({ x, y });
}

it('goes by where a key is on AZERTY, and labels it as printed', async () => {
  const game = await open('mode=lane&dev');
  const devtools = await game.page.createCDPSession();
  const send = (type, code, key) => devtools.send('Input.dispatchKeyEvent', { type, code, key });
  await makeSafe(game);

  const { y } = (await game.status()).player;
  await send('keyDown', 'KeyW', 'z');
  await game.until((from) => teem.status().player.y < from - 10, y);
  await send('keyUp', 'KeyW', 'z');

  await offerCards(game);
  const second = await game.run(() => teem.dev.app.run.ships[0].offer[1]);
  await send('keyDown', 'Digit2', 'é');
  await send('keyUp', 'Digit2', 'é');
  await game.reaches('playing');
  expect((await buildOf(game))[second.id]).toBe(second.level);

  await game.press('Escape');
  await game.click('Settings');
  await game.click('Controls');
  await game.shows('UpZ');
});

it('rebinds a key, and remembers it', async () => {
  const game = await open();
  await game.click('Settings');
  await game.click('Controls');
  await game.click('Right');
  await game.shows('Press a key or button…');
  await game.press('KeyJ');
  await game.shows('RightJ');
  await game.click('Default controls');
  await game.shows('RightD');
  await game.click('Default controlsUndo');
  await game.shows('RightJ');

  await game.visit('mode=lane&dev');
  await makeSafe(game);
  await game.page.keyboard.down('KeyD');
  await expectToStandStill(game);
  const { x } = (await game.status()).player;
  await game.page.keyboard.down('KeyJ');
  await game.until((from) => teem.status().player.x > from + 10, x);
});

it('pauses and lets go of every key when another tab comes to the front', async () => {
  const game = await open('mode=lane&dev');
  await makeSafe(game);
  const { y } = (await game.status()).player;
  await game.page.keyboard.down('KeyS');
  await game.until((from) => teem.status().player.y > from, y);

  const other = await game.page.browser().newPage();
  await game.until(() => teem.status().screen === 'paused');
  await other.close();
  await game.page.bringToFront();
  await game.run(() => Object.assign(teem.dev.app.run.ships[0], { y: 200 }));
  await game.click('Resume');
  await expectToStandStill(game);
  expect((await game.status()).player.y).toBe(200);
});

it('draws nothing while paused, and has one chain of frames however often it resumes', async () => {
  const game = await open('mode=lane&dev');
  const drawsIn = (frames) =>
    game.run(async (frames) => {
      const { renderer } = teem.dev.app.display.backend;
      const { draw } = renderer;
      await new Promise(requestAnimationFrame);
      let draws = 0;
      renderer.draw = (...values) => ++draws && draw.apply(renderer, values);
      for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
      renderer.draw = draw;
      return draws;
    }, frames);
  await makeSafe(game);
  for (const screen of ['paused', 'playing', 'paused', 'playing']) {
    await game.press('Escape');
    await game.reaches(screen);
  }
  expect(await drawsIn(10)).toBe(10);

  await game.press('Escape');
  await game.reaches('paused');
  const { tick } = await game.status();
  await game.frames(2);
  expect(await drawsIn(10)).toBe(0);
  expect((await game.status()).tick).toBe(tick);
});
