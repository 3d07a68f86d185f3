// No ordinary action loses a run: a second tab, a reload, a stray key, a restart or the browser's Back.
import { describe, expect, it } from 'vitest';
import { UNFINISHED } from '../../src/data/platform.ts';
import { useBrowser } from './support/browser.ts';
import { lose, makeSafe } from './support/shortcuts.ts';
import { ageSavedRun, storedSection } from './support/storage.ts';

const withoutLocks = () => delete Navigator.prototype.locks;
const idsOf = async (game) => (await storedSection(game, 'unfinished')).map(({ id }) => id);

async function pause(game) {
  await game.reaches('playing');
  await game.plays();
  await game.press('Escape');
  await game.reaches('paused');
}

async function reload(game, screen) {
  await game.page.reload();
  await game.reaches(screen);
}

describe.each([
  ['webgpu', 'with', undefined],
  ['webgl', 'without', withoutLocks],
] as const)('on %s, %s Web Locks', (backend, _, prepare) => {
  const open = useBrowser(backend);

  it('continues a run in a second tab, counts it once, replays it, and keeps its Endless', async () => {
    const first = await open('mode=siege', { prepare });
    await pause(first);
    // The pause's snapshot is written in the background, and the entry once more after it.
    await first.until(() => JSON.parse(localStorage['teem.save.unfinished']).data[0].bookmark?.tail.tapes[0] === '');
    const second = await open('', { site: first.site, prepare });
    await second.reaches('title');
    await ageSavedRun(second, 599);
    await second.click('Continue · 9:59');
    await second.reaches('ended');
    expect((await second.status()).backend).toBe(backend);

    await first.page.bringToFront();
    await first.shows('another tab continued it');
    await first.reaches('title');
    await first.page.close({ runBeforeUnload: true });
    await second.page.bringToFront();

    for (const key of ['KeyP', 'Escape']) await second.press(key);
    await second.shows('Victory');
    await second.click('Replay');
    await second.shows('End of the replay');
    await second.click('Close');
    await second.control('Go on: Endless');

    await reload(second, 'title');
    expect(await idsOf(second)).toHaveLength(1);
    await second.click('Continue · Endless');
    await second.until(() => teem.status().tick > 600 * 60);
    expect((await storedSection(second, 'records')).modes.siege).toMatchObject({ runs: 1, wins: 1 });
  });

  if (backend === 'webgpu') return;

  it('continues a link’s run after each reload, and starts the link afresh in a new tab', async () => {
    const game = await open('mode=siege&seed=7');
    await pause(game);
    const { tick } = await game.status();
    const ids = await idsOf(game);
    for (let times = 0; times < 3; times++) await reload(game, 'paused');
    expect([(await game.status()).tick, await idsOf(game)]).toEqual([tick, ids]);

    const afresh = await open('mode=siege&seed=7', { site: game.site });
    await pause(afresh);
    expect(await idsOf(afresh)).toEqual([expect.not.stringMatching(ids[0]), ids[0]]);

    // A stolen lock is enough, with nothing written to storage.
    await afresh.run(async () => {
      for (const { name } of (await navigator.locks.query()).held)
        navigator.locks.request(name, { steal: true }, () => {});
    });
    await afresh.reaches('title');
  });

  it('drops no real run for a stub, and says so when it drops one for real play', async () => {
    const game = await open('mode=lane&dev');
    await makeSafe(game);
    await pause(game);
    await game.run((kept) => {
      const stored = JSON.parse(localStorage['teem.save.unfinished']);
      const [run] = stored.data;
      const checkpoint = { ...run.checkpoint, clock: 5 * 3600 };
      stored.data = Array.from({ length: kept }, (_, index) => ({ ...run, checkpoint, id: `real ${index}` }));
      localStorage['teem.save.unfinished'] = JSON.stringify(stored);
    }, UNFINISHED.kept);
    await game.press('Escape');
    await pause(game);
    expect(await idsOf(game)).toHaveLength(UNFINISHED.kept + 1);

    await game.run(() => teem.dev.jumpTo(60));
    await game.click('Save and quit');
    await game.shows('an old 5-minute Lane run was removed');
    expect(await idsOf(game)).toHaveLength(UNFINISHED.kept);
  });

  it('restarts by key only at the end, and keeps a restarted daily run with its score and feats', async () => {
    const game = await open('daily=2024-02-29&dev');
    await makeSafe(game);
    const { seed } = await game.run(() => teem.dev.app.play.setup);
    await game.run(() => {
      const { run } = teem.dev.app;
      run.clock = 121 * 60;
      run.stats.score = 5000;
    });
    await game.press('KeyR');
    await game.shows('Feat earned: First Breath');
    expect((await storedSection(game, 'progress')).feats).toContain('breath');
    await pause(game);
    await game.press('KeyR');
    await game.run(() =>
      Object.assign(navigator.clipboard, { writeText: async (link) => Object.assign(window, { link }) }),
    );
    await game.click('Copy link');
    expect(await game.run(() => [teem.dev.app.run.seed, new URL(link).search])).toEqual([
      seed,
      expect.stringMatching(/^\?daily=2024-02-29&beat=\d{4,}$/),
    ]);

    await game.click('Restart');
    await game.reaches('playing');
    expect((await storedSection(game, 'records')).daily['2024-02-29']).toBeGreaterThanOrEqual(5000);
    await lose(game);
    await game.press('KeyR');
    await pause(game);
    await game.click('Save and quit');
    await game.click('New run');
    await game.shows(/Daily Siege[^0-9]*RestartedContinue · 2:0/);

    await game.click('Back');
    await game.shows(/Daily run Best \d/);
    await game.run(() => {
      const { now } = Date;
      Date.now = () => now() + 86_400_000;
    });
    await game.shows('Daily run One seed for all');
  });

  it('closes one thing at a time on the browser’s Back, and then leaves', async () => {
    const game = await open('dev');
    const back = () => game.run(() => history.back());
    await game.click('Codex');
    await game.control('Back');
    await back();
    await game.click('Play Lane');
    await makeSafe(game);
    await back();
    await game.click('Settings');
    await game.click('Timing overlay');
    await back();
    await game.control('Resume');
    await back();
    await game.control('Continue');
    await back();
    await expect.poll(() => game.page.url(), { timeout: 30_000 }).toBe('about:blank');

    await game.visit();
    await game.until(() => document.querySelector('.timing'));
  });
});
