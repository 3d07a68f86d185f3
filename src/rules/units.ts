// The swarm's units. Tunables are written in pixels and seconds, and each file of rules converts its own once.
import { TICK_RATE } from '../data/world.ts';

/** A pixel as a length, the unit of positions and radii. A velocity is the length moved in a tick. */
export const PIXEL = 512;
export const PIXEL_A_SECOND = PIXEL / TICK_RATE;

const DISTANCE_BITS = 6;
const HALF_DISTANCE = 1 << (DISTANCE_BITS - 1);

/** A pixel as a distance. Distances are coarser than lengths, so that one across the whole field can be squared. */
export const DISTANCE_PIXEL = PIXEL >> DISTANCE_BITS;

export function toLength(pixels: number): number {
  return Math.round(pixels * PIXEL);
}

export function toDistance(pixels: number): number {
  return Math.round(pixels * DISTANCE_PIXEL);
}

export function toSpeed(pixelsASecond: number): number {
  return Math.round(pixelsASecond * PIXEL_A_SECOND);
}

/** A length as a distance. */
export const coarse = (length: number): number => {
  'use gpu';
  return (length + HALF_DISTANCE) >> DISTANCE_BITS;
};

/** A point of health as damage, which is finer so that small bonuses count. */
export const DAMAGE_BITS = 4;

/** One whole body as a mass. A fodder enemy at k times the base swarm size has 1/k of it. */
export const MASS_BITS = 18;

/** The whole length of a patch, of which each of its enemies takes a stride. */
export const STRIDE_BITS = 30;
