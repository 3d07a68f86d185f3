// What a first run teaches, one line at a time, in this order.

export interface Hint {
  /** `{move}` and `{charge}` stand for the player's own controls. */
  readonly text: string;
  readonly touchText?: string;
  readonly padText?: string;
  /** Not before this second of the run. */
  readonly from: number;
  /** Seconds on screen: at least long enough to read, and at most this long if the player does not take it up. */
  readonly least: number;
  readonly most: number;
}

export const HINTS = {
  move: {
    text: 'Move with {move}. Your weapons fire by themselves.',
    touchText: 'Drag anywhere to move. Your weapons fire by themselves.',
    from: 0,
    least: 4,
    most: 10,
  },
  gems: { text: 'Swim to the cyan gem: each one is an upgrade.', from: 0, least: 2, most: 10 },
  ultimate: {
    text: 'Hold {charge} to charge a beam that wipes out all ahead.',
    touchText: 'Hold the star to charge a beam that wipes out all ahead.',
    from: 25,
    least: 4,
    most: 10,
  },
  aim: {
    text: 'Your ship faces the nearest enemy. Hold the mouse button to aim it yourself.',
    padText: 'Your ship faces the nearest enemy. Tilt the right stick to aim it yourself.',
    touchText: 'Your ship faces the nearest enemy and fires. Keep clear of the edges.',
    from: 6,
    least: 6,
    most: 6,
  },
  supplies: { text: 'Swim to a badge: it changes your gun, or sets off a bomb.', from: 0, least: 3, most: 7 },
  combo: { text: 'Keep killing to multiply your score. A heavy blow cuts the combo.', from: 35, least: 5, most: 5 },
  elite: {
    text: 'Kill the one under the violet helix, and take the helix: it mutates you.',
    from: 0,
    least: 6,
    most: 6,
  },
  giant: { text: 'A giant! Carve a hole to its great eye, before it eats and heals.', from: 0, least: 7, most: 7 },
  feeding: { text: 'Whatever swims past you feeds the next giant.', from: 70, least: 5, most: 5 },
} as const satisfies Record<string, Hint>;

/** How long the HUD says what a champion does. */
export const CHAMPION_NEWS_SECONDS = 10;

export type HintId = keyof typeof HINTS;
export const HINT_IDS = Object.keys(HINTS) as readonly HintId[];
