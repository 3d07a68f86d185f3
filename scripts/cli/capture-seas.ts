// Stages each sea with a thick tide in it, for `npm run capture`.
import type { Page } from 'puppeteer-core';
import { SEA_IDS } from '../../src/data/seas.ts';

/** Before any boss, and for long enough that this share of the swarm is well across the field. */
const STAGE = { fromSeconds: 100, seconds: 11, alive: 0.7 };

/** Runs in the page. */
async function stage({ fromSeconds, seconds, alive }: typeof STAGE): Promise<void> {
  const { dev } = window.teem;
  const { run } = dev.app;
  if (!run) throw new Error('No run is in play.');
  dev.hold(true);
  Object.assign(run.cheats, { god: true, frozenLevel: true });
  dev.setSpawnCount(Math.round(alive * run.swarm.size));
  dev.jumpTo(fromSeconds);
  await dev.fastForward(seconds);
}

/** `address` starts a run, and has `dev`. */
export async function captureSeas(
  page: Page,
  address: string,
  shoot: (moment: string) => Promise<void>,
): Promise<void> {
  for (const sea of SEA_IDS) {
    await page.goto(`${address}&sea=${sea}`);
    await page.waitForFunction(() => window.teem?.dev && window.teem.status().screen === 'playing');
    await page.evaluate(stage, STAGE);
    await shoot(`sea-${sea}`);
  }
}
