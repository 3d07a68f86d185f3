// Looks for leaks: a bot plays ten minutes of Lane in the production build, then the run is restarted twenty times.
// Every few seconds of game time the real frame loop draws; in between, the bot fast-forwards.
import { launchChromium, startWithSound } from './lib/browser.mjs';
import { countGpuObjects, takeCensus } from './lib/census.mjs';
import { readOptions, refuse } from './lib/options.mjs';
import { withBuiltGame } from './lib/serve.mjs';

const USAGE = 'npm run soak -- [--backend webgpu|webgl] [--minutes 10] [--restarts 20]';
const STRIDE_SECONDS = 3;
const FRAMES_PER_STRIDE = 3;
/**
 * How far each figure may rise over the second half of a phase. The heap also holds compiled code and the run's history,
 * and every sound that is playing has a listener.
 */
const ALLOWED_GROWTH = { heapMB: 1.5, arrayMB: 1, buffers: 8, textures: 0, listeners: 40, nodes: 150 };

/** Runs in the page. The ship cannot die, so that the run lasts as long as it is asked to. */
async function play(seconds, stride, frames) {
  const { dev } = window.teem;
  const { run } = dev.app;
  run.cheats.god = true;
  for (const end = run.seconds + seconds; run.seconds < end && !run.outcome; ) {
    await dev.fastForward(stride);
    for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
  }
}

/** Prints the censuses, and returns the figures that grew. The first half is left for caches and pools to fill. */
function judge(title, rows) {
  console.log(`\n${title}`);
  console.table(rows);
  const all = Object.values(rows);
  const [middle, last] = [all[Math.floor((all.length - 1) / 2)], all.at(-1)];
  const grown = Object.keys(ALLOWED_GROWTH).filter((name) => last[name] - middle[name] > ALLOWED_GROWTH[name]);
  console.log(grown.length > 0 ? `Growing: ${grown.join(', ')}` : 'Flat.');
  return grown;
}

async function soak(url, backend, minutes, restarts) {
  const browser = await launchChromium(backend);
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    await page.setViewport({ width: 640, height: 360 });
    await page.evaluateOnNewDocument(countGpuObjects);
    await startWithSound(page, `${url}?mode=lane&dev&seed=1&quality=high&backend=${backend}`);

    const byMinute = {};
    for (let minute = 1; minute <= minutes; minute++) {
      await page.evaluate(play, 60, STRIDE_SECONDS, FRAMES_PER_STRIDE);
      byMinute[`${minute} min`] = await takeCensus(page);
    }
    const byRestart = {};
    for (let restart = 1; restart <= restarts; restart++) {
      await page.evaluate(() => window.teem.dev.app.runs.restart());
      await page.evaluate(play, STRIDE_SECONDS, STRIDE_SECONDS, FRAMES_PER_STRIDE);
      if (restart === 1 || restart % 5 === 0) byRestart[`restart ${restart}`] = await takeCensus(page);
    }
    const ranOn = await page.evaluate(() => window.teem.status().backend);
    if (ranOn !== backend) errors.push(`Asked for ${backend}, but it ended on ${ranOn}.`);
    const grown = [...judge(`${backend}: one run`, byMinute), ...judge(`${backend}: restarts`, byRestart)];
    for (const error of errors) console.error(error);
    return grown.length + errors.length === 0;
  } finally {
    await browser.close();
  }
}

const { backend, minutes, restarts } = readOptions(USAGE, {
  backend: { type: 'string', multiple: true, default: ['webgpu', 'webgl'] },
  minutes: { type: 'string', default: '10' },
  restarts: { type: 'string', default: '20' },
});
if (!backend.every((name) => /^web(gpu|gl)$/.test(name))) refuse('--backend must be webgpu or webgl', USAGE);
if (![minutes, restarts].every((count) => /^[1-9]\d*$/.test(count)))
  refuse('--minutes and --restarts must be whole numbers from 1', USAGE);

await withBuiltGame({}, async (url) => {
  console.log(
    `The bot fast-forwards ${STRIDE_SECONDS} s at a time, with ${FRAMES_PER_STRIDE} frames drawn after each.`,
  );
  for (const name of backend) {
    if (!(await soak(url, name, Number(minutes), Number(restarts)))) process.exitCode = 1;
  }
});
