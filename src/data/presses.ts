// How the interface tells a deliberate press from one that was meant for something else.

export const PRESSES = {
  /** About the time that it takes to notice that a control has appeared or changed. */
  noticeMs: 350,
  /** Someone who keeps clicking, as to aim, may take this long to stop. */
  burstMs: 1200,
  /** A second press this soon and this near is half of a double click. */
  doubleMs: 500,
  doublePixels: 16,
} as const;

/** The most entries that the game adds to the browser's history: enough to go back from its deepest screen. */
export const MAX_HISTORY_DEPTH = 4;
