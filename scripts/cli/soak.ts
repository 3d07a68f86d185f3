// Looks for leaks: a bot plays ten minutes of Lane in the production build, then the run is restarted twenty times.
// Every few seconds of game time the real frame loop draws; in between, the bot fast-forwards.
import type { Page } from 'puppeteer-core';
import * as v from 'valibot';
import { BROWSER_BACKENDS, type BrowserBackend, startWithSound, withPage } from '../lib/browser.ts';
import { type Census, countGpuObjects, takeCensus } from '../lib/census.ts';
import { withBuiltGame } from '../lib/serve.ts';
import { command, oneOf, wholeNumber } from './options.ts';

const STRIDE_SECONDS = 3;
const FRAMES_PER_STRIDE = 3;
/**
 * How far each figure may rise over the second half of a phase. The heap also holds compiled code and the run's history,
 * and every sound that is playing has a listener.
 */
const ALLOWED_GROWTH = { heapMB: 1.5, arrayMB: 1, buffers: 8, textures: 0, listeners: 40, nodes: 150 };

/** Runs in the page. The ship cannot die, so that the run lasts as long as it is asked to. */
async function play(seconds: number, stride: number, frames: number): Promise<void> {
  const { dev } = window.teem;
  const { run } = dev.app;
  if (!run) throw new Error('No run is in play.');
  run.cheats.god = true;
  for (const end = run.seconds + seconds; run.seconds < end && !run.outcome; ) {
    await dev.fastForward(stride);
    for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
  }
}

/** Prints the censuses, and returns the figures that grew. The first half is left for caches and pools to fill. */
function judge(title: string, rows: Record<string, Census>): string[] {
  console.log(`\n${title}`);
  console.table(rows);
  const all = Object.values(rows);
  const [middle, last] = [all[Math.floor((all.length - 1) / 2)], all[all.length - 1]];
  const names = Object.keys(ALLOWED_GROWTH) as (keyof typeof ALLOWED_GROWTH)[];
  const grown = names.filter((name) => last[name] - middle[name] > ALLOWED_GROWTH[name]);
  console.log(grown.length > 0 ? `Growing: ${grown.join(', ')}` : 'Flat.');
  return grown;
}

async function soak(
  page: Page,
  url: string,
  backend: BrowserBackend,
  minutes: number,
  restarts: number,
): Promise<boolean> {
  const errors: unknown[] = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.setViewport({ width: 640, height: 360 });
  await page.evaluateOnNewDocument(countGpuObjects);
  await startWithSound(page, `${url}?mode=lane&dev&seed=1&quality=high&backend=${backend}`);

  const byMinute: Record<string, Census> = {};
  for (let minute = 1; minute <= minutes; minute++) {
    await page.evaluate(play, 60, STRIDE_SECONDS, FRAMES_PER_STRIDE);
    byMinute[`${minute} min`] = await takeCensus(page);
  }
  const byRestart: Record<string, Census> = {};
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
}

await command(
  `npm run soak -- [--backend ${BROWSER_BACKENDS.join('|')}] [--minutes 10] [--restarts 20]`,
  {
    backend: v.optional(oneOf(BROWSER_BACKENDS)),
    minutes: v.optional(wholeNumber(1, 1000), '10'),
    restarts: v.optional(wholeNumber(1, 1000), '20'),
  },
  ({ backend: onlyBackend, minutes, restarts }) =>
    withBuiltGame({}, async (url) => {
      console.log(
        `The bot fast-forwards ${STRIDE_SECONDS} s at a time, with ${FRAMES_PER_STRIDE} frames drawn after each.`,
      );
      for (const backend of onlyBackend ? [onlyBackend] : BROWSER_BACKENDS) {
        const flat = await withPage(backend, (page) => soak(page, url, backend, minutes, restarts));
        if (!flat) process.exitCode = 1;
      }
    }),
);
