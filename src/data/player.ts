// The player's ship, its ultimate and what it picks up.
import { MAX_SHAPE_DAMAGE } from './weapons.ts';

export const PLAYER = {
  startX: 422,
  startY: 540,
  /** Several ships start in a column, this far apart. */
  startGap: 80,
  speed: 300,
  radius: 15,
  health: 100,
  /** The ship keeps this far inside the field. */
  edgeInset: 24,
  /** Ticks after a blow in which no other blow lands. */
  graceTicks: 40,
  /** The most health that fodder can take in a second, however deep the pile, before the mode's `sting`. */
  maxScratchRate: 30,
  /** Scratches add up, fading by this share a tick, and count as a blow when they pass the threshold. */
  scratchFade: 0.04,
  scratchesForBlow: 5,
} as const;

export const ULTIMATE = {
  chargeTicks: 240,
  beamTicks: 42,
  rechargeTicks: 45 * 60,
  /** The wait after a blow has broken the charge. */
  brokenTicks: 3 * 60,
  halfWidth: 150,
  /** The ship is slower while it charges. */
  chargeSpeedFactor: 0.7,
  /** Radians a second that a ship turns while the beam is on, so that one sweep cannot take a whole giant. */
  turnRate: 0.8,
  /** Dealt in every tick of the beam. No heavy outgrows their sum in many hours of Endless. */
  damage: MAX_SHAPE_DAMAGE,
  recoil: 420,
  length: 2200,
  /** Its slot among its ship's sources of damage, after the weapons. */
  sourceSlot: 15,
  stimulus: 'light',
  family: 'force',
} as const;

export const PICKUPS = {
  magnetRange: 140,
  homingSpeed: 680,
  collectRange: 34,
  settleTicks: 20,
  healAmount: 25,
  /** Pickups land at least this far inside the field, and far enough right to be reached. */
  edgeInset: 48,
  minX: 260,
} as const;

/** Kills fill a meter, and the next kill after it is full drops a gem. */
export const GEMS = {
  /** Bodies for one gem, after n have been earned: first + linear × n + quadratic × n². */
  cost: { first: 40, linear: 56, quadratic: 4 },
  /** A heavy counts as this many bodies. */
  heavyWorth: 4,
} as const;
