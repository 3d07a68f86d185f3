// The seas that a run can be played in, and how their terrain acts. Distances are pixels and speeds px/s.
import { TILE } from './world.ts';

export const SEAS = {
  open: { name: 'Open water', text: 'Room to move, and little to hide behind.' },
  canyon: { name: 'Canyon', text: 'Cliffs squeeze the tide into narrows, where one shot hits many.' },
  vents: { name: 'Vents', text: 'Currents sweep the swarm over vents, which erupt and set it alight.' },
  dark: { name: 'The dark', text: 'A boulder field with no sun. Only the swarm and your weapons show the way.' },
} as const;

export type SeaId = keyof typeof SEAS;
export const SEA_IDS = Object.keys(SEAS) as readonly SeaId[];

/** Terrain is a strip of this many columns of tiles, which repeats. A power of two. */
export const STRIP_COLUMNS = 128;
export const STRIP_LENGTH = STRIP_COLUMNS * TILE;

export const TERRAIN = {
  /** An enemy starts to turn along rock this far from it. */
  turnWithin: 44,
  /** How much its present course counts, against where it wants to go, in choosing the way round. */
  persistence: 4,
  /** The share of a heavy's radius that keeps out of rock. */
  heavyClearance: 0.8,
  /** The share of a current that carries a ship. */
  shipDrift: 0.4,
  /** How fast rock that has scrolled a ship up to the field's edge moves it aside. */
  squeezeSpeed: 480,
  pickupClearance: 26,
  /** The least water between two rocks, and between a scrolling rock and the field's edge. */
  leastGap: 120,
  /** No rock is this near to where the ships start. */
  freeStart: 190,
} as const;

export const VENTS = {
  /** Their slot among the first ship's sources of damage. */
  sourceSlot: 24,
  radius: 84,
  /** Vents erupt in this many groups, one after another, each for `eruptsFor` of every `cycleSeconds`. */
  groups: 3,
  cycleSeconds: 9,
  eruptsFor: 3,
  /** Health that their fire takes in a second, before it grows as enemies' health does. */
  burnRate: 1.8,
  burnSeconds: 2.5,
} as const;

/** The shapes of the seas whose floor scrolls. `bends` and `narrows` are counts in one strip. */
export const SCROLLING_SEAS = {
  canyon: { narrows: 3, bends: 2, sway: 110, halfWidth: { least: 180, most: 480 }, pillarRadius: [58, 84] },
  vents: { bends: 2, sway: 310, halfWidth: 130, speed: 130, vents: 9 },
  dark: { boulders: 26, radius: [46, 105] },
} as const;

/** The shapes of the seas whose floor is still. Each is a ring around the middle, with these half-axes. */
export const STILL_SEAS = {
  open: { rocks: 6, reachX: 620, reachY: 310, scatter: 70, radius: [45, 83] },
  canyon: { reachX: 500, reachY: 262, halfLength: [190, 225], radius: [80, 92], tilt: [0.24, 0.34] },
  vents: { reachX: 570, reachY: 330, halfWidth: 150, speed: 140, vents: 6 },
  dark: { boulders: 15, radius: [46, 100] },
} as const;

/** Rock is roughened by this much, in swells of about this length. */
export const ROUGHNESS = { depth: 5, length: STRIP_LENGTH / 20 } as const;
