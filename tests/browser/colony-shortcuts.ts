// Brings Colony quickly to the moment that a test is about. These need `?dev`.
import type { GamePage } from './support/game-page.ts';

export function shortenSearches(game: GamePage) {
  return game.run(() => {
    const { lab, campaign } = teem.dev.app.colony;
    lab.runner.effort = campaign.runner.effort = { generations: 1, population: 4, starts: 1 };
  });
}

export async function finishMatch(game: GamePage) {
  await game.reaches('playing');
  await game.run(() => teem.dev.app.colony.skipTo(0.5));
  await game.reaches('ended');
  await game.outlastGuard();
}

export async function savedSections(game: GamePage) {
  return JSON.parse(await game.run(() => teem.dev.app.store.exportText())).sections;
}
