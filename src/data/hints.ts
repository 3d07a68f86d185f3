// What a first run teaches, one line at a time, in this order.

export interface Hint {
  /** `{move}` and `{charge}` stand for the player's own controls. */
  readonly text: string;
  readonly touchText?: string;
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
    text: 'Hold {charge} to charge a beam that wipes the lane.',
    touchText: 'Hold the star to charge a beam that wipes the lane.',
    from: 25,
    least: 4,
    most: 10,
  },
} as const satisfies Record<string, Hint>;

export type HintId = keyof typeof HINTS;
export const HINT_IDS = Object.keys(HINTS) as readonly HintId[];
