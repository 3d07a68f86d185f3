// A place in one word that is higher the nearer it is to the player, so that one atomic max finds the nearest of many,
// whatever the thread order. Zero is nowhere. Its WGSL twin is in shaders/swarm/hit.wgsl.
import { clamp } from '../rules/math.ts';

export const LANDMARK = { farthest: 2047, axisBits: 10, axisMax: 1023, pixelsPerStep: 2 } as const;

function axisStep(position: number): number {
  return clamp(position / LANDMARK.pixelsPerStep, 0, LANDMARK.axisMax) | 0;
}

export function packLandmark(distance: number, x: number, y: number): number {
  const nearness = Math.max(LANDMARK.farthest - (distance | 0), 1);
  return (nearness << (2 * LANDMARK.axisBits)) | (axisStep(x) << LANDMARK.axisBits) | axisStep(y);
}

export function distanceOf(word: number): number {
  return LANDMARK.farthest - (word >>> (2 * LANDMARK.axisBits));
}

export class Landmark {
  found = false;
  x = 0;
  y = 0;
  distance = 0;

  unpack(word: number): void {
    this.found = word !== 0;
    this.distance = distanceOf(word);
    this.x = (((word >>> LANDMARK.axisBits) & LANDMARK.axisMax) + 0.5) * LANDMARK.pixelsPerStep;
    this.y = ((word & LANDMARK.axisMax) + 0.5) * LANDMARK.pixelsPerStep;
  }
}
