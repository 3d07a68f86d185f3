// Measures what a frame allocates: samples Chromium's heap over 20 s of a full late field, once its code is compiled.
// Frames come from a clock of the script's own and nothing is rasterized, so a software adapter takes seconds.
import type { Page, Protocol } from 'puppeteer-core';
import * as v from 'valibot';
import { MODE_IDS, type ModeId } from '../../src/data/modes.ts';
import type { WeaponId } from '../../src/data/weapons.ts';
import { BASE_SWARM } from '../../src/data/world.ts';
import { BROWSER_BACKENDS, startWithSound, withPage } from '../lib/browser.ts';
import { withBuiltGame } from '../lib/serve.ts';
import { command, oneOf, wholeNumber } from './options.ts';

const WARM_UP_SECONDS = 150;
const SAMPLED_FRAMES = 1200;
const SITES_LISTED = 12;
const BUILDS: Record<ModeId, WeaponId[]> = {
  lane: ['dagger', 'sword', 'light', 'axe', 'laser'],
  siege: ['orbit', 'blight', 'lightning', 'mines', 'colony'],
};

/** Runs in the page. It returns a function that plays frames, and keeps the run between 8:00 and 9:50. */
async function takeOver(weapons: WeaponId[]): Promise<(frames: number) => Promise<void>> {
  const { dev } = window.teem;
  const { run, display } = dev.app;
  if (!run) throw new Error('No run is in play.');
  dev.toggleGod();
  dev.toggleFrozenLevel();
  dev.setSpawnCount(run.swarm.size);
  for (const id of weapons) dev.setWeapon(id, 5);
  const skip = (): void => {};
  Object.assign(WebGL2RenderingContext.prototype, { drawElementsInstanced: skip, drawArrays: skip });
  Object.assign(window.GPURenderPassEncoder?.prototype ?? {}, { drawIndexed: skip, draw: skip });

  const { port1, port2 } = new MessageChannel();
  const breathe = (): Promise<unknown> =>
    display.backend?.gpu?.device.queue.onSubmittedWorkDone() ??
    new Promise((resume) => {
      port1.onmessage = resume;
      port2.postMessage(0);
    });

  const requests: FrameRequestCallback[] = [];
  const realFrame = new Promise(requestAnimationFrame);
  window.requestAnimationFrame = (callback) => requests.push(callback);
  // The game asked for this frame too, and asks the list for its next.
  let now = await realFrame;
  return async (frames) => {
    for (let left = frames; left > 0; left--) {
      if (run.seconds < 480 || run.seconds > 590) dev.jumpTo(480);
      now += 1000 / 60 + 1e-4;
      for (let due = requests.length; due > 0; due--) requests.shift()?.(now);
      await breathe();
    }
  };
}

/** Bytes by the function that allocated them and its caller, leaving out what this script allocates itself. */
function sitesOf(
  node: Protocol.HeapProfiler.SamplingHeapProfileNode,
  caller = '',
  inGame = false,
  sites = new Map<string, number>(),
): Map<string, number> {
  const { functionName, url } = node.callFrame;
  const name = functionName || '(anonymous)';
  const counted = inGame || url.includes('/assets/');
  const site = `${name} in ${caller}`;
  if (counted) sites.set(site, (sites.get(site) ?? 0) + node.selfSize);
  for (const child of node.children) sitesOf(child, name, counted, sites);
  return sites;
}

async function measure(page: Page, url: string, backend: string, mode: ModeId, swarm: number): Promise<void> {
  await page.setViewport({ width: 320, height: 180 });
  await startWithSound(page, `${url}?dev&seed=1&quality=high&mode=${mode}&swarm=${swarm}&backend=${backend}`);
  const playFrames = await page.evaluateHandle(takeOver, BUILDS[mode]);
  const play = (frames: number): Promise<void> => playFrames.evaluate((call, count) => call(count), frames);
  const tick = (): Promise<number> => page.evaluate(() => window.teem.dev.app.run?.tick ?? 0);
  for (let second = 0; second < WARM_UP_SECONDS; second++) await play(60);

  const devtools = await page.createCDPSession();
  await devtools.send('HeapProfiler.startSampling', {
    samplingInterval: 256,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  const before = await tick();
  await play(SAMPLED_FRAMES);
  const { profile } = await devtools.send('HeapProfiler.stopSampling');
  const ticks = (await tick()) - before;

  const sites = [...sitesOf(profile.head)].sort(([, a], [, b]) => b - a);
  const perFrame = (bytes: number): number => Math.round(bytes / SAMPLED_FRAMES);
  const total = sites.reduce((sum, [, bytes]) => sum + bytes, 0);
  const ranOn = await page.evaluate(() => window.teem.status().backend);
  console.log(`${ranOn}, ${mode}: ${perFrame(total)} bytes a frame, over ${SAMPLED_FRAMES} frames and ${ticks} ticks`);
  for (const [site, bytes] of sites.slice(0, SITES_LISTED)) console.log(String(perFrame(bytes)).padStart(7), site);
}

await command(
  `npm run garbage -- [--backend ${BROWSER_BACKENDS.join('|')}] [--mode ${MODE_IDS.join('|')}] [--swarm N]`,
  {
    backend: v.optional(oneOf(BROWSER_BACKENDS), 'webgpu'),
    mode: v.optional(oneOf(MODE_IDS), 'lane'),
    swarm: v.optional(wholeNumber(BASE_SWARM, 1_000_000), String(BASE_SWARM)),
  },
  ({ backend, mode, swarm }) =>
    // Not minified, so that functions keep their names.
    withBuiltGame({ minify: false }, (url) => withPage(backend, (page) => measure(page, url, backend, mode, swarm))),
);
