// Stages each sea with a full tide in it, for `npm run capture`.
import type { Page } from 'puppeteer-core';
import { SEA_IDS, type SeaId } from '../../src/data/seas.ts';

/** The clock starts here, when the waves are thick, and the bot plays for long enough that they cross the field. */
const STAGE = { fromSeconds: 430, seconds: 9 };

/** Runs in the page. */
async function stage(sea: SeaId, { fromSeconds, seconds }: typeof STAGE): Promise<void> {
  const { dev } = window.teem;
  const { run } = dev.app;
  if (!run) throw new Error('No run is in play.');
  run.sea.id = sea;
  Object.assign(run.cheats, { god: true, frozenLevel: true });
  dev.jumpTo(fromSeconds);
  await dev.fastForward(seconds);
}

export async function captureSeas(page: Page, shoot: (moment: string) => Promise<void>): Promise<void> {
  for (const sea of SEA_IDS) {
    await page.evaluate(stage, sea, STAGE);
    await shoot(`sea-${sea}`);
  }
}
