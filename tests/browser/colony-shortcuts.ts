// Brings Colony quickly to the moment that a test is about. These need `?dev`.
import type { GamePage } from './support/game-page.ts';

export const dnaOf = (game: GamePage) => game.run(() => teem.dev.app.colony.lab.choices.dna);

export const field = (game: GamePage, label: string) =>
  game.page.waitForSelector(`::-p-aria([name="${label}"][role="textbox"])`);

/** Takes what `useBrowser` gave. */
export const labOpener =
  (open) =>
  async (options = {}): Promise<GamePage> => {
    const game = await open('mode=colony&dev', options);
    await game.click('Lab');
    await game.reaches('lab');
    await game.control('Mutate');
    return game;
  };

export function shortenSearches(game: GamePage) {
  return game.run(() => {
    const { training, campaign } = teem.dev.app.colony;
    training.runner.effort = campaign.runner.effort = { generations: 1, population: 4, starts: 1 };
  });
}

/** Plays its last half second, from a score of `share`. */
export async function finishMatch(game: GamePage, share = 0.5) {
  await game.reaches('playing');
  await game.run((share) => {
    const { colony } = teem.dev.app;
    colony.session.state.shares = [share];
    colony.skipTo(0.5);
  }, share);
  await game.reaches('ended');
  await game.outlastGuard();
}

export async function savedSections(game: GamePage) {
  return JSON.parse(await game.run(() => teem.dev.app.store.exportText())).sections;
}
