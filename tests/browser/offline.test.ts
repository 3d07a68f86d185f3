// The installed web app: playing with no network, and taking up a new version.
import { createHash } from 'node:crypto';
import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { useBrowser } from './support/browser.ts';
import { makeSafe } from './support/shortcuts.ts';
import { Site } from './support/site.ts';

/** Told by content, not by where the build put it: a shader, or TypeGPU. */
const WEBGPU_CODE = /@compute|@fragment|@workgroup_size|typegpu/;

const filesIn = (folder, pattern) => readdirSync(folder, { recursive: true }).filter((file) => pattern.test(file));
const read = (folder, file) => readFileSync(join(folder, file), 'utf8');
const offlineSite = async () => ({ site: await Site.start({ storesOffline: true }) });
const isStored = () => navigator.serviceWorker.controller?.state === 'activated';

/** The same game as a later build would give it: every script under a new name, and the old ones gone. */
function nextVersion(build) {
  const folder = mkdtempSync(join(tmpdir(), 'teem-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(build, folder, { recursive: true });
  const scripts = filesIn(folder, /^assets.*\.js$/);
  const renamed = (name) => name.replace(/\.js$/, '-next.js');
  const names = scripts.map((script) => basename(script));
  for (const file of filesIn(folder, /\.(js|html)$/)) {
    writeFileSync(
      join(folder, file),
      names.reduce((text, name) => text.replaceAll(name, renamed(name)), read(folder, file)),
    );
  }
  for (const script of scripts) renameSync(join(folder, script), join(folder, renamed(script)));
  const [before, after] = [build, folder].map((root) =>
    createHash('md5').update(read(root, 'index.html')).digest('hex'),
  );
  writeFileSync(join(folder, 'service-worker.js'), read(folder, 'service-worker.js').replace(before, after));
  return folder;
}

async function playOffline(game, backend) {
  game.site.unreachable = /./;
  await game.visit('mode=siege&dev');
  await makeSafe(game);
  await game.plays();
  expect((await game.status()).backend).toBe(backend);
  await game.press('Escape');
  await game.click('Settings');
  await game.control('Comfort');
  const others = filesIn(game.site.folder, /\.(wav|woff2)$/);
  const fetched = await game.run((files) => Promise.all(files.map(async (file) => (await fetch(file)).ok)), others);
  expect(new Set(fetched)).toEqual(new Set([true]));
}

describe('on WebGL2', () => {
  const open = useBrowser('webgl');

  it('is installable, and plays offline after one visit that fetched no WebGPU code', async () => {
    const game = await open('', await offlineSite());
    await game.until(isStored);
    const devtools = await game.page.createCDPSession();
    expect((await devtools.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);

    const { folder, requested } = game.site;
    const isWebGpu = (file) => file.endsWith('.js') && WEBGPU_CODE.test(read(folder, file));
    expect(filesIn(folder, /\.js$/).some(isWebGpu)).toBe(true);
    expect(requested.filter(isWebGpu)).toEqual([]);
    await playOffline(game, 'webgl');
  });

  it('takes up a new version at the next visit, leaving a run and its lazy chunks alone', async () => {
    const game = await open('mode=lane&dev', await offlineSite());
    const versionOf = (tab) => tab.run(() => (document.querySelector('script[src*=-next]') ? 'next' : 'first'));
    await makeSafe(game);
    await game.until(isStored);
    game.site.folder = nextVersion(game.site.folder);
    await game.run(async () => {
      const takenOver = new Promise((done) => navigator.serviceWorker.addEventListener('controllerchange', done));
      await (await navigator.serviceWorker.ready).update();
      await takenOver;
    });
    await game.plays();
    expect(await game.text()).not.toContain('new version');
    await game.press('Escape');

    const newer = await open('', { site: game.site });
    await newer.reaches('title');
    expect(await versionOf(newer)).toBe('next');
    await newer.page.close();

    await game.page.bringToFront();
    await game.click('Settings');
    await game.control('Comfort');
    await game.click('Back');
    await game.click('Save and quit');
    await game.shows('A new version is ready');
    expect(await versionOf(game)).toBe('first');

    await playOffline(game, 'webgl');
    expect(await versionOf(game)).toBe('next');
    await game.until(async () => (await caches.keys()).length === 1);
  });
});

describe('on WebGPU', () => {
  const open = useBrowser('webgpu');

  it('plays offline after one visit', async () => {
    const game = await open('', await offlineSite());
    const webGpuScripts = filesIn(game.site.folder, /webgpu.*\.js$/);
    await game.until(
      async (files) => (await Promise.all(files.map((file) => caches.match(file)))).every(Boolean),
      webGpuScripts,
    );
    await game.until(isStored);
    await playOffline(game, 'webgpu');
  });
});
