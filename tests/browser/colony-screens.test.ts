// Colony's screens on a phone in landscape, and under settings that restyle or rewrite the page.

import { PNG } from 'pngjs';
import { expect, it } from 'vitest';
import { finishMatch, labOpener } from './colony-shortcuts.ts';
import { useBrowser } from './support/browser.ts';
import { enlargeFont, forceColours, translatePage } from './support/browser-settings.ts';
import { controlsOffScreen, tooSmall } from './support/layout.ts';

const openLab = labOpener(useBrowser('webgl'));

const PHONES = [
  { width: 740, height: 304 },
  { width: 568, height: 320 },
];
const LAPTOP = { width: 1024, height: 600 };
const TOUR = [
  ...['Mutate', 'Randomise', 'Inspect', 'Train', 'Library', 'Share', 'Gauntlet', 'Rounds', 'Advisor', 'Let a language'],
  ...['Puzzles', 'Skip', 'Ecosystem', 'Arena', 'Opponent: next', 'Opponent: next', 'Fight', 'Pause', 'Resume'],
];

/** By script, which is quicker, and does not depend on the layout that is being tested. */
async function press(game, name) {
  await (await game.control(name)).evaluate((control) => control.click());
}

it('fits every screen to a phone in landscape and to a laptop, with a large default font', async () => {
  const game = await openLab({ viewport: PHONES[0] });
  await enlargeFont(game);
  const expectFits = async (screen) => {
    for (const viewport of [LAPTOP, ...PHONES]) {
      await game.page.setViewport(viewport);
      const faults = [...(await controlsOffScreen(game)), ...(viewport === LAPTOP ? [] : await tooSmall(game))];
      expect.soft(faults, `${screen} at ${viewport.width}`).toEqual([]);
    }
  };
  for (const name of TOUR) {
    await press(game, name);
    await expectFits(name);
  }
  await finishMatch(game);
  await expectFits('The result');
});

/** The red, green and blue at a point of an element, given in shares of its size. */
async function colourAt(game, selector, across, down) {
  await game.until(() => document.getAnimations().length === 0);
  const { data, width, height } = PNG.sync.read(Buffer.from(await (await game.page.$(selector)).screenshot()));
  const at = 4 * (Math.floor(down * height) * width + Math.floor(across * width));
  return data.subarray(at, at + 3);
}

it('keeps the heat-map and the chart under a contrast theme, and the figures moving on a translated page', async () => {
  const game = await openLab();
  await forceColours(game);
  await game.run(() => {
    const { lab } = teem.dev.app.colony;
    lab.edit({ ...lab.choices.dna, genes: [1, -1, ...Array(30).fill(0)] });
  });
  await game.control('Workers cling');
  const attracts = await colourAt(game, 'button.gene', 0.2, 0.2);
  const repels = await colourAt(game, 'button.gene + .gene', 0.2, 0.2);
  expect(attracts[1]).toBeGreaterThan(attracts[0] + 80);
  expect(repels[0]).toBeGreaterThan(repels[1] + 80);

  await game.run(translatePage);
  await press(game, '«Arena');
  await press(game, '«Fight');
  await game.shows('«1:00»');
  await game.run(() => {
    const { colony } = teem.dev.app;
    colony.session.state.shares = Array(100).fill(0.5);
    colony.skipTo(10);
  });
  await game.shows(/«0:0\d»/);
  await game.press('Escape');
  await game.shows('«Paused»');
  const [orange, blue] = [
    await colourAt(game, '.share-chart', 0.3, 0.35),
    await colourAt(game, '.share-chart', 0.3, 0.65),
  ];
  expect(orange[0]).toBeGreaterThan(orange[2] + 50);
  expect(blue[2]).toBeGreaterThan(blue[0] + 50);
});
