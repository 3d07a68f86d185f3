// What brings a player back: feats within reach, curses, the grid of wins, and a friend's daily score.
import { expect, it } from 'vitest';
import { useBrowser } from './support/browser.ts';
import { accessibilityFaults, controlsOffScreen, overflowing } from './support/layout.ts';
import { makeSafe } from './support/shortcuts.ts';

const open = useBrowser('webgl');
const LANDSCAPE_PHONE = { width: 740, height: 304 };

/** Unlike the dev tools, this leaves the run honest. */
async function finish(game, outcome, score) {
  await game.run(
    (outcome, score) => {
      Object.assign(teem.dev.app.run, { outcome }).stats.score = score;
    },
    outcome,
    score,
  );
  await game.reaches('ended');
}

it('starts Siege from the title under a curse, and shows the win, its feats and the next ones', async () => {
  const prepare = () =>
    localStorage.setItem('teem.save.progress', JSON.stringify({ version: 1, data: { feats: ['whaler'], met: [] } }));
  const game = await open('dev', { viewport: LANDSCAPE_PHONE, prepare });
  await game.reaches('title');
  expect([await controlsOffScreen(game), await overflowing(game, '.title-menu')]).toEqual([[], []]);
  await game.click('New run');
  await game.click('Barbs');
  await game.click('Titans');
  await game.shows('score ×1.2');
  await game.click('Back');
  await game.click('Siege');
  await makeSafe(game);
  expect(await game.run(() => teem.dev.app.run.choices)).toMatchObject({ mode: 'siege', curses: ['titans'] });

  await finish(game, 'won', 1000);
  await game.shows(/Cursed ×1\.2.*Feats earned.*Unlocked the curse Brutes.*Within reach.*Unlocks the/);
  await game.click('Title');
  await game.click('Your runs');
  await game.click('Wins');
  await game.shows(/Lane 0 of 30.*Siege 1 of 30/);
  expect(await accessibilityFaults(game)).toEqual([]);
  await game.click('Back');
  await game.click('Codex');
  await game.click('Fusions');
  await game.shows('ReaperEvolve Sword and Axe');
  await game.click('Feats');
  await game.shows(/Curses: 1 of \d/);
  expect(await accessibilityFaults(game)).toEqual([]);
});

it('keeps a friend’s daily score in sight through a reload and a second try, and sends a better one back', async () => {
  const game = await open('daily=2024-02-29&beat=900000&dev');
  await game.shows('To beat 900,000');
  await game.plays();
  await game.page.reload();
  await game.click('Resume');
  await game.shows('To beat 900,000');
  await finish(game, 'died', 800_000);
  await game.shows(/You were [\d,]+ short/);

  await game.click('Play again');
  await makeSafe(game);
  await game.run(() => {
    teem.dev.app.run.stats.score = 950_000;
    navigator.clipboard.writeText = async (link) => Object.assign(window, { link });
  });
  await game.shows('Beaten 900,000');
  await finish(game, 'died', 950_000);
  await game.shows('You beat it by');
  await game.click('Copy link');
  expect(await game.run(() => new URL(link).search)).toMatch(/^\?daily=2024-02-29&beat=95\d{4}$/);
});
