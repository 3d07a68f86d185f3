// What Colony's screens offer, and how its controls feel.
import type { Bindable } from './controls.ts';

export const BATTLE_SIZES: readonly number[] = [2500, 5000, 10_000, 25_000, 50_000, 100_000, 250_000, 1_000_000];

/** Battles past `most` are offered only where Auto's swarm is at least `swarm`. */
export const VAST_BATTLE = { most: 250_000, swarm: 1_000_000 } as const;

/** The default battle. A particle costs about as much as this many of the swarm, and past `most` bodies blur. */
export const AUTO_BATTLE = { swarmPerParticle: 10, most: 10_000 } as const;

export const DISH_SIZES = { sparring: 1600, ecosystem: 3000 } as const;
/** Where a search stops the dish to save the processor, it first gets this long to take shape. */
export const SETTLING_TICKS = 90;
export const SPEEDS: readonly number[] = [1, 2, 4];
export const COUNTDOWN_MS = 3000;
/** How far into a match its controls are explained. */
export const HINT_TICKS = 360;
export const UNDO_STEPS = 100;

export const VIEWPORT = {
  /** The most CSS pixels to one of the dish. */
  closest: 6,
  /** The share of its window that a whole dish fills. */
  fit: 0.975,
  zoomStep: 1.5,
  /** CSS pixels: a key's pan, the wheel's travel for one zoom step, a press that is still a tap, a tap's reach. */
  panStep: 48,
  wheelStep: 200,
  tapSlop: 8,
  pickRadius: 40,
} as const;

/** A search nudges nearly every gene, so a heat-map outlines only those that moved this far. */
export const OUTLINED_MOVE = 0.2;
export const GENE_EDITING = { step: 0.05, dragPixels: 70 } as const;

/** Views of the dish that the beacon's sight crosses in a second. */
export const SIGHT_SPEED = 0.9;

/** The binding that gives each order in a match. */
export const ORDER_BINDINGS = { attack: 'reroll', retreat: 'banish', beacon: 'charge' } as const;

/** The keys of a second person at the same keyboard. */
export const SECOND_KEYS: Partial<Record<Bindable, string>> = {
  up: 'ArrowUp',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
  reroll: 'Period',
  banish: 'Comma',
  charge: 'Enter',
};

export const VIEW_INPUTS = {
  zoomIn: ['Equal', 'NumpadAdd', 'Pad5'],
  zoomOut: ['Minus', 'NumpadSubtract', 'Pad4'],
  speed: ['KeyF', 'Pad8'],
};

/** One sound for each so much of the field: in contact for a tick, and converted. */
export const HEARD_SHARE = { clash: 4, convert: 0.008 } as const;
