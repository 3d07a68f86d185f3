// Progress through reloads, broken storage, a second tab, and files.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { FORMAT_VERSION, MAX_FILE_BYTES } from '../../src/platform/storage/format.ts';
import { useBrowser } from './support/browser.ts';
import { buildOf, makeSafe, skipTo } from './support/shortcuts.ts';
import { ageSavedRun } from './support/storage.ts';

const open = useBrowser('webgl');
const SETTINGS_KEY = 'teem.save.settings';

const stored = (game, key) => game.run((key) => localStorage.getItem(key), key);

async function playAndMute(game, muted = true) {
  await makeSafe(game);
  await game.press('KeyM');
  await game.until((muted) => teem.dev.app.settings.muted === muted, muted);
  await game.plays();
}

async function importInto(game, contents) {
  const folder = mkdtempSync(join(tmpdir(), 'teem-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'save.json'), contents);
  await game.control('Import');
  await (await game.page.$('input[type=file]')).uploadFile(join(folder, 'save.json'));
}

it('offers Continue after a reload in mid-run, with the same clock, build and health', async () => {
  const game = await open('mode=lane&dev');
  await makeSafe(game);
  await game.run(() => teem.dev.setWeapon('sword', 3));
  await skipTo(game, 125, 0.5);
  await game.run(() => Object.assign(teem.dev.app.run.ships[0], { health: 61 }));
  const { tick, player } = await game.status();
  const build = await buildOf(game);

  await game.visit('dev');
  await game.reaches('title');
  // Caught before its first tick, so that nothing has had time to change.
  await game.run(() => void teem.dev.app.shown.subscribe((screen) => screen === 'loading' && teem.dev.hold(true)));
  await game.click('Continue · 2:05');
  await game.reaches('playing');
  expect(await game.status()).toMatchObject({ tick, player });
  expect(await buildOf(game)).toEqual(build);
});

it('plays on when storage is blocked, and says that progress is not kept', async () => {
  const prepare = () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied for this document.', 'SecurityError');
      },
    });
  const game = await open('mode=lane&dev', { prepare });
  await playAndMute(game);
  expect(await game.text()).toMatch(/blocks storage.*not being kept/);
});

it('plays on when storage is full, and saves again once there is room', async () => {
  const prepare = () => {
    let filler = '';
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem('another game', filler + 'x'.repeat(size));
        filler += 'x'.repeat(size);
      } catch {}
    }
  };
  const game = await open('mode=lane&dev', { prepare });
  await playAndMute(game);
  await game.shows(/Storage is full.*not being kept/);
  expect(await stored(game, SETTINGS_KEY)).toBeNull();

  await game.run(() => localStorage.removeItem('another game'));
  await game.press('Escape');
  await game.until((key) => localStorage.getItem(key)?.includes('"muted":true'), SETTINGS_KEY);
});

it.each([
  ['damaged', '{"version":1,"data":{"mut', /cannot be read/],
  ['from a newer version', JSON.stringify({ version: FORMAT_VERSION + 1, data: {} }), /newer version/],
])('never overwrites a save that is %s', async (_, text, message) => {
  const prepare = `localStorage.setItem('${SETTINGS_KEY}', ${JSON.stringify(text)})`;
  const game = await open('mode=lane&dev', { prepare });
  await playAndMute(game);
  await game.shows(message);
  expect(await stored(game, SETTINGS_KEY)).toBe(text);
});

it('keeps the runs and settings of two tabs', async () => {
  const first = await open('mode=lane&dev&seed=11');
  await makeSafe(first);
  await first.press('Escape');

  const second = await open('mode=siege&dev&seed=22', { site: first.site });
  await playAndMute(second);
  await second.press('Escape');
  await second.reaches('paused');

  await first.page.bringToFront();
  await first.click('Settings');
  await first.click('Comfort');
  await first.click('CRT scanlines');
  await first.click('Back');
  await first.click('Save and quit');
  await first.reaches('title');

  expect(JSON.parse(await stored(first, SETTINGS_KEY)).data).toMatchObject({ muted: true, scanlines: true });
  const unfinished = JSON.parse(await stored(first, 'teem.save.unfinished')).data;
  expect(unfinished.map(({ setup }) => setup.seed).sort()).toEqual([11, 22]);
});

it('refuses an import that is too large, and takes back its own export, and can undo that', async () => {
  const game = await open('mode=lane&dev');
  await playAndMute(game);
  await game.press('Escape');
  await game.click('Settings');
  await game.control('Comfort');
  await game.click('Save');
  await game.run(() => {
    // Read in the page, in place of a real download.
    HTMLAnchorElement.prototype.click = function () {
      window.exported = fetch(this.href).then((response) => response.text());
    };
  });
  await game.click('Export');
  const exported = await game.run(() => window.exported);
  await game.run((key) => localStorage.removeItem(key), SETTINGS_KEY);

  await importInto(game, exported.padEnd(MAX_FILE_BYTES + 1));
  await game.shows('too large');
  expect(await stored(game, SETTINGS_KEY)).toBeNull();

  await importInto(game, exported);
  await game.shows('Save imported');
  expect(JSON.parse(await stored(game, SETTINGS_KEY)).data.muted).toBe(true);

  await importInto(game, JSON.stringify({ format: 'teem-save', version: 1, sections: {} }));
  await game.shows('holds no progress');

  await game.visit();
  await game.click('Settings');
  await game.click('Save');
  await game.click('Earlier save');
  await game.shows('The earlier save is back');
  expect(JSON.parse(await stored(game, SETTINGS_KEY)).data.muted).toBe(false);
});

it('tells a player once that Safari will erase the save, and leaves out a run with an absurd clock', async () => {
  const prepare = () => {
    Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });
    navigator.storage.persist = async () => false;
  };
  const game = await open('mode=lane&dev', { prepare });
  await playAndMute(game);
  await game.press('Escape');
  await game.shows('seven days');
  await game.click('Save and quit');
  await ageSavedRun(game, 1e12 / 60);

  await game.page.reload();
  await game.shows('is left out');
  await playAndMute(game, false);
  await game.press('Escape');
  await game.reaches('paused');
  expect(await game.text()).not.toContain('seven days');
});

it('imports an export that was made when the save itself had filled storage', async () => {
  const full = await open('mode=lane&dev');
  await makeSafe(full);
  await full.run(() => {
    let data = '';
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage['teem.save.notes'] = JSON.stringify({ version: 1, data: data + 'é'.repeat(size) });
        data += 'é'.repeat(size);
      } catch {}
    }
  });
  await playAndMute(full);
  await full.shows('Storage is full');
  const exported = await full.run(() => teem.dev.app.store.exportText());

  const fresh = await open();
  await fresh.click('Settings');
  await fresh.click('Save');
  await importInto(fresh, exported);
  await fresh.shows('Save imported');
  expect(JSON.parse(await stored(fresh, SETTINGS_KEY)).data.muted).toBe(true);
});
