// How enemies keep out of each other and out of the player.
import { FODDER, PARTING, PRESSURE, SEPARATION } from '../data/crowd.ts';
import { MARGIN, TILE } from '../data/world.ts';
import { STEP, trait } from './math.ts';
import type { Body, Crowd, Scene } from './records.ts';

/**
 * How hard `count` bodies push, for each unit of the summed offsets from them to here, in spacings. It falls from a soft
 * core to nothing at one spacing from their centroid, and needs neither a square root nor their mean.
 */
export const pushWeight = (squaredSum: number, count: number): number => {
  'use gpu';
  const overlap = count * count - squaredSum;
  // Twice the greater of the overlap and zero, without a branch for a CPU to mispredict.
  return (overlap + Math.abs(overlap)) / (squaredSum + count * count * SEPARATION.softCore + 0.001);
};

/** The kick for each unit of summed push. It scales with the spacing, so bodies jostle alike at every size. */
export const pushKick = (squaredPush: number, spacing: number): number => {
  'use gpu';
  const kick = SEPARATION.stiffness * spacing;
  if (squaredPush <= SEPARATION.maxPush * SEPARATION.maxPush) return kick;
  return (kick * SEPARATION.maxPush) / Math.sqrt(squaredPush);
};

const repel = (body: Body, x: number, y: number, reach: number, softness: number, kick: number): void => {
  'use gpu';
  const awayX = body.x - x;
  const awayY = body.y - y;
  const squared = awayX * awayX + awayY * awayY;
  if (squared >= reach * reach) return;
  const distance = Math.sqrt(squared) + 0.01;
  const strength = (Math.min((reach - distance) / softness, 2) * kick) / distance;
  body.kickX += awayX * strength;
  body.kickY += awayY * strength;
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

export const claimReach = (heavy: Body): number => {
  'use gpu';
  return Math.max(heavy.radius + PARTING.heavyReach, heavy.aura);
};

/** Fodder parts around one heavy a tile: the one whose claim is highest. A claim of zero or less is no claim. */
export const heavyClaim = (heavy: Body, column: number, row: number): number => {
  'use gpu';
  const offsetX = (column + 0.5) * TILE - MARGIN - heavy.x;
  const offsetY = (row + 0.5) * TILE - MARGIN - heavy.y;
  const reach = claimReach(heavy) + TILE * 0.71;
  return Math.floor(reach * reach - offsetX * offsetX - offsetY * offsetY);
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
