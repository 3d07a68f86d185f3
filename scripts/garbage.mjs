// Measures what a frame allocates: samples Chromium's heap over 20 s of a full late field, once its code is compiled.
// Frames come from a clock of the script's own and nothing is rasterized, so a software adapter takes seconds.
import { launchChromium, startWithSound } from './lib/browser.mjs';
import { readOptions, refuse } from './lib/options.mjs';
import { withBuiltGame } from './lib/serve.mjs';

const USAGE = 'npm run garbage -- [--backend webgpu|webgl] [--mode lane|siege] [--swarm N]';
const WARM_UP_SECONDS = 150;
const SAMPLED_FRAMES = 1200;
const SITES_LISTED = 12;
const BUILDS = {
  lane: ['dagger', 'sword', 'light', 'axe', 'laser'],
  siege: ['orbit', 'blight', 'lightning', 'mines', 'colony'],
};

/** Runs in the page. It keeps the run between 8:00 and 9:50, and gives `playFrames`. */
function takeOver(weapons) {
  const { dev } = window.teem;
  const { run, display } = dev.app;
  dev.toggleGod();
  dev.toggleFrozenLevel();
  dev.setSpawnCount(run.swarm.size);
  for (const id of weapons) dev.setWeapon(id, 5);
  const skip = () => {};
  Object.assign(WebGL2RenderingContext.prototype, { drawElementsInstanced: skip, drawArrays: skip });
  Object.assign(window.GPURenderPassEncoder?.prototype ?? {}, { drawIndexed: skip, draw: skip });

  let now = 0;
  const { port1, port2 } = new MessageChannel();
  const breathe = () =>
    display.backend.gpu?.device.queue.onSubmittedWorkDone() ??
    new Promise((resume) => {
      port1.onmessage = resume;
      port2.postMessage(0);
    });
  display.loop.stop();
  window.requestAnimationFrame = () => 0;
  const frame = () => {
    now += 1000 / 60 + 1e-4;
    display.loop.onFrame(now);
  };
  window.playFrames = async function playFrames(frames) {
    for (let left = frames; left > 0; left--) {
      if (run.seconds < 480 || run.seconds > 590) run.clock = 480 * 60;
      frame();
      await breathe();
    }
  };
}

/** Bytes by the function that allocated them and its caller, leaving out what this script allocates itself. */
function sitesOf(node, caller = '', inGame = false, sites = new Map()) {
  const { functionName, url } = node.callFrame;
  const name = functionName || '(anonymous)';
  const counted = inGame || url.includes('/assets/');
  const site = `${name} in ${caller}`;
  if (counted) sites.set(site, (sites.get(site) ?? 0) + node.selfSize);
  for (const child of node.children) sitesOf(child, name, counted, sites);
  return sites;
}

async function measure(url, backend, mode, swarm) {
  const browser = await launchChromium(backend);
  try {
    const page = await browser.newPage();
    await page.setViewport({ width: 320, height: 180 });
    await startWithSound(page, `${url}?dev&seed=1&quality=high&mode=${mode}&swarm=${swarm}&backend=${backend}`);
    await page.evaluate(takeOver, BUILDS[mode]);
    for (let second = 0; second < WARM_UP_SECONDS; second++) await page.evaluate('playFrames(60)');

    const devtools = await page.createCDPSession();
    await devtools.send('HeapProfiler.startSampling', {
      samplingInterval: 256,
      includeObjectsCollectedByMajorGC: true,
      includeObjectsCollectedByMinorGC: true,
    });
    const before = await page.evaluate('teem.dev.app.run.tick');
    await page.evaluate(`playFrames(${SAMPLED_FRAMES})`);
    const { profile } = await devtools.send('HeapProfiler.stopSampling');
    const ticks = (await page.evaluate('teem.dev.app.run.tick')) - before;

    const sites = [...sitesOf(profile.head)].sort(([, a], [, b]) => b - a);
    const perFrame = (bytes) => Math.round(bytes / SAMPLED_FRAMES);
    const total = sites.reduce((sum, [, bytes]) => sum + bytes, 0);
    const ranOn = await page.evaluate('teem.status().backend');
    console.log(
      `${ranOn}, ${mode}: ${perFrame(total)} bytes a frame, over ${SAMPLED_FRAMES} frames and ${ticks} ticks`,
    );
    for (const [site, bytes] of sites.slice(0, SITES_LISTED)) console.log(String(perFrame(bytes)).padStart(7), site);
  } finally {
    await browser.close();
  }
}

const { backend, mode, swarm } = readOptions(USAGE, {
  backend: { type: 'string', default: 'webgpu' },
  mode: { type: 'string', default: 'lane' },
  swarm: { type: 'string', default: '2500' },
});
if (!/^web(gpu|gl)$/.test(backend)) refuse('--backend must be webgpu or webgl', USAGE);
if (!Object.hasOwn(BUILDS, mode)) refuse('--mode must be lane or siege', USAGE);
if (!(/^\d+$/.test(swarm) && swarm >= 2500 && swarm <= 1e6)) refuse('--swarm must be from 2500 to 1000000', USAGE);

// Not minified, so that functions keep their names.
await withBuiltGame({ minify: false }, (url) => measure(url, backend, mode, swarm));
