// How enemies keep out of each other and out of the player.
import { FODDER, PARTING, PRESSURE, SEPARATION } from '../data/crowd.ts';
import { MARGIN, TILE } from '../data/world.ts';
import { clamp, magnitude, STEP, trait } from './math.ts';
import type { Body, Crowd, Scene } from './records.ts';

/** How hard `count` bodies push, for each cell width between here and their centroid. */
export const pushWeight = (squaredDistance: number, count: number): number => {
  'use gpu';
  return count * Math.max(1 / Math.sqrt(squaredDistance + 0.001) - 1, 0);
};

/** The kick for each unit of summed push. It scales with the spacing, so bodies jostle alike at every size. */
export const pushKick = (squaredPush: number, spacing: number): number => {
  'use gpu';
  return (SEPARATION.stiffness * spacing) / Math.max(Math.sqrt(squaredPush) / SEPARATION.maxPush, 1);
};

const repel = (body: Body, x: number, y: number, reach: number, softness: number, kick: number): void => {
  'use gpu';
  const distance = magnitude(body.x - x, body.y - y) + 0.01;
  const strength = (clamp((reach - distance) / softness, 0, 2) * kick) / distance;
  body.kickX += (body.x - x) * strength;
  body.kickY += (body.y - y) * strength;
};

export const partAroundPlayer = (body: Body, scene: Scene): void => {
  'use gpu';
  repel(body, scene.playerX, scene.playerY, PARTING.playerReach, PARTING.playerSoftness, PARTING.playerKick);
};

export const partAroundHeavy = (body: Body, heavy: Body): void => {
  'use gpu';
  repel(body, heavy.x, heavy.y, heavy.radius + PARTING.heavyReach, PARTING.heavyReach, PARTING.heavyKick);
};

export const jostleHeavy = (body: Body, other: Body): void => {
  'use gpu';
  const reach = body.radius + other.radius;
  // The ids part two heavies that are on the very same spot.
  repel(body, other.x, other.y + Math.sign(other.id - body.id) * 0.01, reach, reach, PARTING.pairKick);
};

/** Fodder parts around one heavy a tile: the one whose claim is highest. A claim of zero or less is no claim. */
export const heavyClaim = (heavy: Body, column: number, row: number): number => {
  'use gpu';
  const distance = magnitude((column + 0.5) * TILE - MARGIN - heavy.x, (row + 0.5) * TILE - MARGIN - heavy.y);
  return Math.floor(heavy.radius + PARTING.heavyReach + TILE * 0.71 - distance);
};

/** Each enemy reads the crowd at an offset of its own. Over a crowd that interpolates tiles, for a single load. */
export const feelerX = (body: Body): number => {
  'use gpu';
  return body.x + (trait(body.id, STEP.traitA) - 0.5) * TILE;
};

export const feelerY = (body: Body): number => {
  'use gpu';
  return body.y + (trait(body.id, STEP.traitB) - 0.5) * TILE;
};

/** Blends in a tile's new reading: heads in its 3×3 block under a 1-2-1 blur, and under the two Sobel kernels. */
export const smoothCrowd = (crowd: Crowd, blurred: number, sobelX: number, sobelY: number, scene: Scene): void => {
  'use gpu';
  const densityPerHead = (scene.mass * FODDER.spacing * FODDER.spacing) / (TILE * TILE);
  crowd.density += ((blurred * densityPerHead) / 16 - crowd.density) * PRESSURE.smoothing;
  crowd.slopeX += ((sobelX * densityPerHead) / (8 * TILE) - crowd.slopeX) * PRESSURE.smoothing;
  crowd.slopeY += ((sobelY * densityPerHead) / (8 * TILE) - crowd.slopeY) * PRESSURE.smoothing;
};
