// Captures real play at full quality into captures/, at desktop and phone size, with a contact sheet of each set.
// With --states it captures staged scenes of the states and reactions: all, or a list such as burn,steam.
// --giants does the same for the giants and the bosses, as in eel,cloak, and --traits for the Nemesis, as in mirror,champion.
// With --url it captures a game that is served already, and with --gpu it uses the computer's GPU in place of software.

import { mkdirSync, writeFileSync } from 'node:fs';
import type { Page } from 'puppeteer-core';
import * as v from 'valibot';
import { MODE_IDS, type ModeId } from '../../src/data/modes.ts';
import { CHAMPION_SHOWCASES, GIANT_SHOWCASES, type ShowcaseName, STATE_SHOWCASES } from '../../src/data/showcases.ts';
import { type BrowserBackend, withPage } from '../lib/browser.ts';
import { serveSource } from '../lib/serve.ts';
import { captureSeas } from './capture-seas.ts';
import { command, flag, oneOf, wholeNumber } from './options.ts';

const SETS = ['webgl-2500', 'webgpu-2500', 'webgpu-100000', 'webgpu-1000000'];
const SCREENS = {
  desktop: { width: 1920, height: 1080 },
  phone: { width: 390, height: 844, deviceScaleFactor: 1.5 },
};
/** The clock is jumped to this long before each moment, and the bot plays from there: long enough to fill the field. */
const LEAD_SECONDS = 13;
/** The bot is given as many picks as a good run has by then. */
const SECONDS_PER_PICK = 12;

/** Runs in the page. */
async function playTo(seconds: number, lead: number, secondsPerPick: number): Promise<void> {
  const { dev } = window.teem;
  const { run } = dev.app;
  if (!run) throw new Error('No run is in play.');
  const start = Math.max(seconds - lead, run.seconds);
  run.ships[0].bankedPicks += Math.floor((start - run.seconds) / secondsPerPick);
  run.ships[0].dealWaitTicks = 0;
  run.cheats.god = true;
  dev.jumpTo(start);
  await dev.fastForward(seconds - start);
  while (run.ships[0].offer) dev.app.answer({ pick: 0 });
}

function onScreen(page: Page, name: string): Promise<unknown> {
  return page.waitForFunction((wanted) => window.teem?.dev && window.teem.status().screen === wanted, {}, name);
}

/** Returns the picture as base64. */
async function screenshot(page: Page, path: `${string}.png`): Promise<string> {
  await page.evaluate(async () => {
    const { display } = window.teem.dev.app;
    display.setMoving(false);
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    await display.backend?.gpu?.device.queue.onSubmittedWorkDone();
    for (const animation of document.getAnimations())
      if (animation.effect?.getTiming().iterations === 1) animation.finish();
  });
  console.log(path);
  return Buffer.from(await page.screenshot({ path })).toString('base64');
}

async function writeContactSheet(page: Page, shots: readonly string[], path: string): Promise<void> {
  await page.setViewport({ width: 2400, height: 100 });
  await page.goto('about:blank');
  const images = shots.map((image) => `<img height="352" src="data:image/png;base64,${image}">`);
  await page.setContent(
    `<body style="margin:0;background:#222;display:flex;flex-wrap:wrap;gap:4px">${images.join('')}</body>`,
  );
  writeFileSync(path, await page.screenshot({ fullPage: true }));
}

function addressOf(url: string, set: string, seed: number): string {
  const [backend, swarm] = set.split('-');
  return `${url}?dev&backend=${backend}&swarm=${swarm}&quality=high&seed=${seed}`;
}

async function captureShowcases(page: Page, address: string, prefix: string, names: string[]): Promise<void> {
  const shots: string[] = [];
  await page.setViewport(SCREENS.desktop);
  await page.goto(`${address}&mode=lane`);
  await onScreen(page, 'playing');
  for (const name of names) {
    await page.evaluate((staged) => window.teem.dev.showcase(staged), name as ShowcaseName);
    shots.push(await screenshot(page, `captures/${prefix}-${name}.png`));
  }
  await writeContactSheet(page, shots, `captures/${prefix}.png`);
}

async function captureSet(page: Page, address: string, set: string, mode: ModeId): Promise<void> {
  const shots: string[] = [];
  const shoot = async (moment: string): Promise<void> => {
    for (const [screen, viewport] of Object.entries(SCREENS)) {
      await page.setViewport(viewport);
      shots.push(await screenshot(page, `captures/${mode}-${set}-${screen}-${moment}.png`));
    }
  };

  await page.goto(address);
  await onScreen(page, 'title');
  await page.waitForFunction(() => window.teem.dev.app.display.meter.frames > 90);
  await shoot('title');

  const runAddress = `${page.url()}&mode=${mode}`;
  await page.goto(runAddress);
  await onScreen(page, 'playing');
  await page.evaluate(() => window.teem.dev.hold(true));
  for (const [moment, seconds] of Object.entries({ '0m30': 30, '5m00': 300, '9m30': 570 })) {
    await page.evaluate(playTo, seconds, LEAD_SECONDS, SECONDS_PER_PICK);
    await shoot(moment);
  }

  await page.evaluate(async () => {
    const { dev } = window.teem;
    dev.levelUp();
    await dev.fastForward(1 / 60);
  });
  await shoot('cards');

  await page.evaluate(async () => {
    const { dev } = window.teem;
    dev.summonBoss();
    while (dev.app.run && dev.app.run.hostileShots.count < 24) await dev.fastForward(0.5);
    await dev.fastForward(0.7);
    while (dev.app.run?.ships[0].offer) dev.app.answer({ pick: 0 });
  });
  await shoot('boss');

  await page.evaluate(() => {
    const { dev } = window.teem;
    if (dev.app.run) dev.app.run.outcome = 'won';
    dev.hold(false);
  });
  await onScreen(page, 'ended');
  await page.waitForSelector('.plot canvas');
  await shoot('end');
  await captureSeas(page, runAddress, shoot);

  await writeContactSheet(page, shots, `captures/${mode}-${set}.png`);
}

/** An option that is `all`, or some of a table's names with commas between. */
function someOf(table: object): v.GenericSchema<string, string[]> {
  const all = Object.keys(table);
  return v.pipe(
    v.string(),
    v.transform((names) => (names === 'all' ? all : names.split(','))),
    v.array(oneOf(all)),
  );
}

await command(
  `npm run capture -- [--only webgpu-100000] [--mode ${MODE_IDS.join('|')}] [--states all|NAMES] [--giants all|NAMES] [--traits all|NAMES] [--seed N] [--url URL] [--gpu]`,
  {
    only: v.optional(
      v.pipe(v.string(), v.regex(/^web(gpu|gl)-./, 'must be webgpu or webgl, a hyphen and a swarm size')),
    ),
    mode: v.optional(oneOf(MODE_IDS), 'lane'),
    states: v.optional(someOf(STATE_SHOWCASES)),
    giants: v.optional(someOf(GIANT_SHOWCASES)),
    traits: v.optional(someOf(CHAMPION_SHOWCASES)),
    seed: v.optional(wholeNumber(0, 2 ** 32 - 1), '3'),
    url: v.optional(v.string()),
    gpu: flag,
  },
  async ({ only, mode, states, giants, traits, seed, url, gpu }) => {
    mkdirSync('captures', { recursive: true });
    const site = url ? { url, close: undefined } : await serveSource();
    for (const set of only ? [only] : SETS) {
      const graphics = gpu ? 'hardware' : (set.split('-')[0] as BrowserBackend);
      const address = addressOf(site.url, set, seed);
      await withPage(graphics, async (page) => {
        page.setDefaultTimeout(0);
        for (const [kind, names] of Object.entries({ states, giants, traits }))
          if (names) await captureShowcases(page, address, `${kind}-${set}`, names);
        if (!(states ?? giants ?? traits)) await captureSet(page, address, set, mode);
      });
    }
    await site.close?.();
  },
);
