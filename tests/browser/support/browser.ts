// One browser for a group of tests, and a fresh tab of the game for each test.
//
//   const open = useBrowser('webgl');
//   it('plays', async () => {
//     const game = await open('mode=lane&dev');
//     await game.reaches('playing');
//   });
//
// A test fails if its page throws, logs an error, or asks anything of another host.
import type { Browser, Viewport } from 'puppeteer-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launchChromium, launchFirefox } from '../../../scripts/lib/browser.ts';
import { findFirefox } from '../../../scripts/lib/programs.ts';
import { START_UP } from '../../../src/data/platform.ts';
import { GamePage } from './game-page.ts';
import { Site } from './site.ts';

/** Small, because every pixel is drawn in software. */
export const SMALL_WINDOW = { width: 640, height: 360 };
export const PHONE = { width: 360, height: 640, hasTouch: true, isMobile: true };
/** For what any WebGPU would show. Chromium's software adapter takes three times as long to compile the game. */
export const QUICKEST_WEBGPU = findFirefox() ? 'firefox' : 'webgpu';

interface OpenOptions {
  /** Give an earlier tab's to share its saves. */
  site?: Pick<Site, 'url'>;
  viewport?: Viewport;
  /** Runs in every document before the game does. */
  prepare?: string | (() => unknown);
  /** Errors that the test provokes. */
  expectedErrors?: RegExp;
  /** The game gives up on a slow WebGPU as soon as it would for a player. */
  realDeadlines?: boolean;
}

/** Runs in the page. Compiling in software on a busy machine can outlast deadlines that are meant for a GPU. */
function stretchDeadlines(stepMs: number) {
  const { setInterval } = window;
  window.setInterval = (step, ms) => setInterval(step, ms === stepMs ? 10 * ms : ms);
}

export function useBrowser(kind: 'webgpu' | 'failingWebgpu' | 'webgl' | 'none' | 'firefox') {
  let browser: Browser;
  beforeAll(async () => {
    browser = await (kind === 'firefox' ? launchFirefox() : launchChromium(kind));
  });
  afterAll(() => browser?.close());

  /** Quality is low and the seed fixed, unless `query` says otherwise. */
  return async function open(query = '', options: OpenOptions = {}): Promise<GamePage> {
    const { site = await Site.start(), viewport = SMALL_WINDOW, prepare, expectedErrors, realDeadlines } = options;
    const page = await browser.newPage();
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(String(error)));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('request', (request) => {
      const { protocol, hostname } = new URL(request.url());
      const isLocal = !protocol.startsWith('http') || ['127.0.0.1', 'localhost'].includes(hostname);
      if (!isLocal) faults.push(`Outside request: ${request.url()}`);
    });
    onTestFinished(async () => {
      const unexpected = faults.filter((fault) => !expectedErrors?.test(fault));
      if (!page.isClosed()) await page.close();
      expect(unexpected).toEqual([]);
    });
    await page.setViewport(viewport);
    if (['webgpu', 'firefox'].includes(kind) && !realDeadlines)
      await page.evaluateOnNewDocument(stretchDeadlines, START_UP.deadlineStepMs);
    if (prepare) await page.evaluateOnNewDocument(prepare);
    const game = new GamePage(page, site as Site);
    await game.visit(query);
    return game;
  };
}
