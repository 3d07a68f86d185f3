// The build as a stranger's link or a portal serves it.
import { expect, it } from 'vitest';
import { useBrowser } from './support/browser.ts';
import { Site } from './support/site.ts';

const open = useBrowser('webgl');

it('reports each bad URL parameter as plain text, and plays with the defaults', async () => {
  const game = await open('mode=<b>chess</b>&swarm=12&seed=-1&backend=metal');
  await game.reaches('title');
  const text = await game.text();
  for (const complaint of ['mode to “<b>chess</b>”', 'swarm to “12”', 'seed to “-1”', 'backend to “metal”']) {
    expect(text).toContain(complaint);
  }
  await game.press('KeyX');
  await game.plays();
});

it('has no dev tools without ?dev, and does have the timing overlay', async () => {
  const game = await open('mode=lane');
  await game.reaches('playing');
  for (const key of ['Backquote', 'KeyL', 'F3']) await game.press(key);
  await game.shows(/fps/i);
  expect(await game.run(() => Object.keys(teem))).toEqual(['status']);
  expect(await game.text()).not.toContain('God mode');
  expect(await game.page.$('.lil-gui')).toBeNull();
});

it('plays inside a cross-origin iframe that forbids gamepads', async () => {
  const site = await Site.start();
  site.pages['/portal.html'] = `<!doctype html><link rel="icon" href="data:,">
    <iframe src="${site.url}?quality=low" width="600" height="330" allow="gamepad 'none'"></iframe>`;
  const portal = `http://localhost:${new URL(site.url).port}/portal.html`;
  const game = await open('', { site: { url: portal }, expectedErrors: /permissions policy/i });
  game.frame = await (await game.page.waitForSelector('iframe')).contentFrame();
  await game.reaches('title');
  await game.click('Play');
  await game.reaches('playing');
  const { x } = (await game.status()).player;
  await game.page.keyboard.down('KeyD');
  await game.until((from) => teem.status().player.x > from + 10, x);
});

it('says so when part of the game, or all of it, cannot be downloaded', async () => {
  const site = await Site.start();
  site.unreachable = /service-worker|settings-/;
  const game = await open('', { site, expectedErrors: /Failed to (load|fetch)|fetching the script/ });
  await game.click('Settings');
  await game.shows('Part of the game did not load');
  await game.click('Back');
  await game.control('Play');

  site.unreachable = /\.js$/;
  await game.visit();
  const alert = await game.page.waitForSelector('[role=alert]', { visible: true });
  expect(await alert.evaluate(({ textContent }) => textContent)).toContain('Check your connection and reload');
});
