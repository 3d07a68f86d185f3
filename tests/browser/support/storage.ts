// The save as it stands in a tab's storage.
import type { GamePage } from './game-page.ts';

export function storedSection(game: GamePage, name: string) {
  return game.run((name) => JSON.parse(localStorage.getItem(`teem.save.${name}`))?.data, name);
}

/** Moves the newest unfinished run to that second, as if it had been played so far. Unlike the dev tools, it counts. */
export function ageSavedRun(game: GamePage, seconds: number) {
  return game.run((seconds) => {
    const stored = JSON.parse(localStorage.getItem('teem.save.unfinished'));
    stored.data[0].checkpoint.clock = seconds * 60;
    localStorage.setItem('teem.save.unfinished', JSON.stringify(stored));
    dispatchEvent(new Event('storage'));
  }, seconds);
}
