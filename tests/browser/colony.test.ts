// Colony from the Lab to the Gauntlet on both renderers, with real pixels; and its shaders under a second compiler.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { findFirefox } from '../../scripts/lib/programs.ts';
import { finishMatch, savedSections, shortenSearches } from './colony-shortcuts.ts';
import { useBrowser } from './support/browser.ts';
import { COOL, pictureOf, WARM } from './support/pixels.ts';

async function expectTwoColonies(game) {
  const picture = await pictureOf(game);
  expect(picture.share(WARM)).toBeGreaterThan(0.003);
  expect(picture.share(COOL)).toBeGreaterThan(0.001);
}

const genesInDish = (game) => game.run(() => teem.dev.app.colony.stage.dish.colonies[0].genes.join());

for (const backend of ['webgpu', 'webgl'] as const) {
  describe(backend, () => {
    const open = useBrowser(backend);

    it('goes from the Lab through the Arena and two Gauntlet rounds to a reload, and loses nothing', async () => {
      const game = await open('mode=colony&dev');
      await game.click('Lab');
      await game.reaches('lab');
      await game.plays();
      expect((await game.status()).backend).toBe(backend);
      await expectTwoColonies(game);
      await shortenSearches(game);

      const original = await genesInDish(game);
      await game.run(() => Object.assign(window, { firstDish: teem.dev.app.colony.stage.dish }));
      await game.click('Mutate');
      await game.plays(1);
      const mutated = await genesInDish(game);
      expect(mutated).not.toBe(original);
      expect(await game.run(() => firstDish === teem.dev.app.colony.stage.dish)).toBe(true);
      await game.click('Library');
      await game.click('Save as new');

      await game.click('Take it to the Arena');
      await game.click('Fight');
      await game.reaches('playing');
      await game.click('Attack');
      await game.press('Space');
      const side = await game.run(() => ({ ...teem.dev.app.colony.session.match.sides[0] }));
      expect(side.stance).toBe(1);
      expect(side.beaconReach).toBeGreaterThan(0);
      await finishMatch(game);
      await game.click('Continue');

      await game.click('Gauntlet');
      for (const round of [1, 2]) {
        await game.click(`Fight round ${round}`);
        await finishMatch(game, round === 1 ? 0.7 : 0.3);
        await game.click('See what it learns');
        if (round === 1) await game.click(await game.run(() => document.querySelector('.draft button').textContent));
        await game.shows(/Mutation strength.*(Trials won|its genes stay).*Your organs/);
      }

      const saved = await savedSections(game);
      expect(saved.gauntlet.gauntlet).toMatchObject({ rounds: 2, cleared: 1, lives: 2, mustStudy: false });
      expect(saved.library.colonies.map(({ genes }) => genes.join())).toEqual([mutated]);
      const { wins, draws, losses } = saved.ladder.find(({ id }) => id === 'player');
      expect(wins + draws + losses).toBe(3);
      const report = await game.text();

      await game.page.reload();
      await game.reaches('gauntlet');
      await game.plays(1);
      expect(await genesInDish(game)).toBe(mutated);
      await game.shows(report);
      expect(await savedSections(game)).toEqual(saved);
      const scripts = game.site.requested.filter((file) => file.endsWith('.js'));
      const gpuCode = scripts.filter((file) =>
        /createBindGroup|@vertex/.test(readFileSync(game.site.folder + file, 'utf8')),
      );
      expect(gpuCode.length > 0, gpuCode.join()).toBe(backend === 'webgpu');
    });
  });
}

describe.skipIf(!findFirefox())('Firefox', () => {
  const open = useBrowser('firefox');

  it('steps and draws a dish with every layer, and plays a trial', async () => {
    const game = await open('mode=colony&dev');
    await game.click('Lab');
    await game.click('Forces');
    await game.click('Inspect');
    await game.shows('Neighbours');
    await expectTwoColonies(game);
    const { population } = await game.run(async () => {
      const { stage, lab } = teem.dev.app.colony;
      const referee = await stage.engine.compileReferee();
      return (await referee.play('standard', [{ colonies: lab.lineUp, seed: 1 }]))[0];
    });
    expect(Math.min(...population)).toBeGreaterThan(0);
    expect(population[0]).not.toBe(population[1]);
    expect((await game.status()).backend).toBe('webgpu');
  });
});
