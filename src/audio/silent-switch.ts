// An iPhone's silent mode mutes Web Audio, and no page can tell that it is on. `navigator.audioSession` could play
// through it, but only by also stopping the player's own music, so the game obeys it and says so.

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
export function hasSilentMode(): boolean {
  return /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
}
