// Colony's units, and its rounding. Tunables are written in pixels and ticks, and each file of rules converts its own once.
//
// Whatever has a direction is rounded alike to the left and to the right, so that no colony drifts and no side gains.
import { times } from './exact.ts';
import { divide, HALF, ONE, SHARE_BITS, toShare } from './fixed.ts';

/** A pixel as a length, the unit of positions. A velocity is the length moved in a tick, and a force is a share. */
export const PIXEL = ONE;
const PIXELS_A_LENGTH = toShare(1 / PIXEL);

const DISTANCE_BITS = 4;
const HALF_DISTANCE = 1 << (DISTANCE_BITS - 1);

/** A pixel as a distance. Distances are coarser than lengths, so that a speed can be squared. */
export const DISTANCE_PIXEL = PIXEL >> DISTANCE_BITS;

const GRAIN_BITS = 9;

/** A pixel in grains, the coarsest unit. Neighbours see each other in it, so that one word can say all about one. */
export const GRAIN_PIXEL = PIXEL >> GRAIN_BITS;

/** The force of a neighbour is summed in this many steps a whole, times its gene if it has one. */
export const PULL = 1 << 14;

/** The might of a fed particle in Hold. */
export const FULL_MIGHT = 7;

/** A chance that never fails, and the number of values that a roll can take. */
export const CERTAIN = 1 << 16;
/** A roll without these is a share. */
export const SPARE_ROLL_BITS = 4;

/** A particle remembers the force on it, for drawing, in this many steps a whole and up to the most. */
export const SHOWN_FORCE = { steps: 8, most: 63 } as const;

export function toLength(pixels: number): number {
  return Math.round(pixels * PIXEL);
}

export function toDistance(pixels: number): number {
  return Math.round(pixels * DISTANCE_PIXEL);
}

export function toGrains(pixels: number): number {
  return Math.round(pixels * GRAIN_PIXEL);
}

export function toChance(fraction: number): number {
  return Math.round(fraction * CERTAIN);
}

/** As `part`, but a half goes away from zero. */
export const scale = (value: number, share: number): number => {
  'use gpu';
  const product = times(value, share);
  return (product + HALF + (product >> 31)) >> SHARE_BITS;
};

/** As `divide`, but a half goes away from zero. */
export const quotient = (a: number, b: number): number => {
  'use gpu';
  return times(Math.sign(a), divide(Math.abs(a), b));
};

/** A length as a distance. */
export const coarse = (length: number): number => {
  'use gpu';
  return (length + HALF_DISTANCE + (length >> 31)) >> DISTANCE_BITS;
};

/** A place in grains. */
export const inGrains = (place: number): number => {
  'use gpu';
  return (place + (1 << (GRAIN_BITS - 1))) >> GRAIN_BITS;
};

/** A length in whole pixels. */
export const inPixels = (length: number): number => {
  'use gpu';
  return scale(length, PIXELS_A_LENGTH);
};
