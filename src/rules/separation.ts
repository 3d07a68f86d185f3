// How fodder parts around the ships and the heavies, and how heavies keep out of each other.
import { PARTING } from '../data/crowd.ts';
import { TILE } from '../data/world.ts';
import { times } from './exact.ts';
import { divide, norm, part, squared } from './fixed.ts';
import type { Bearing, Body } from './swarm-records.generated.ts';
import { centreOf } from './tiles.ts';
import { coarse, toDistance, toLength, toSpeed } from './units.ts';

const SHIP = {
  reach: toDistance(PARTING.shipReach),
  softness: toDistance(PARTING.shipSoftness),
  kick: toSpeed(PARTING.shipKick),
};
const HEAVY = {
  margin: toLength(PARTING.heavyReach),
  softness: toDistance(PARTING.heavyReach),
  kick: toSpeed(PARTING.heavyKick),
};
const PAIR_KICK = toSpeed(PARTING.pairKick);
const TILE_CORNER = toLength(TILE * Math.SQRT1_2);

/** A claim on a tile is one word: the heavy's slot, and above that its strength. Zero is no claim. */
export const CLAIM = { slotMask: 0xff, slotBits: 8 } as const;

/** Kicks a body with that strength along a vector of distances. */
export const kickAlong = (body: Body, x: number, y: number, strength: number): void => {
  'use gpu';
  const distance = Math.max(norm(x, y), 1);
  body.kickX += divide(times(x, strength), distance);
  body.kickY += divide(times(y, strength), distance);
};

/** It grows with the depth of the overlap, to twice `kick` at twice `softness`. */
const repulsion = (depth: number, softness: number, kick: number): number => {
  'use gpu';
  return divide(times(Math.min(depth, 2 * softness), kick), softness);
};

const repel = (body: Body, awayX: number, awayY: number, reach: number, softness: number, kick: number): void => {
  'use gpu';
  if (squared(awayX, awayY) >= reach * reach) return;
  kickAlong(body, awayX, awayY, repulsion(reach - norm(awayX, awayY), softness, kick));
};

export const partAroundShip = (body: Body, ship: Bearing): void => {
  'use gpu';
  if (ship.distance >= SHIP.reach) return;
  const strength = repulsion(SHIP.reach - ship.distance, SHIP.softness, SHIP.kick);
  body.kickX -= part(strength, ship.x);
  body.kickY -= part(strength, ship.y);
};

export const partAroundHeavy = (body: Body, heavy: Body): void => {
  'use gpu';
  const reach = coarse(heavy.radius + HEAVY.margin);
  repel(body, coarse(body.x - heavy.x), coarse(body.y - heavy.y), reach, HEAVY.softness, HEAVY.kick);
};

/** A quick test that rules out most pairs. */
export const mayJostle = (body: Body, other: Body): boolean => {
  'use gpu';
  return Math.max(Math.abs(body.x - other.x), Math.abs(body.y - other.y)) < body.radius + other.radius;
};

export const jostleHeavy = (body: Body, other: Body): void => {
  'use gpu';
  const reach = coarse(body.radius + other.radius);
  // The ids part two heavies that are on the very same spot.
  const awayY = coarse(body.y - other.y) + Math.sign(body.id - other.id);
  repel(body, coarse(body.x - other.x), awayY, reach, reach, PAIR_KICK);
};

export const claimReach = (heavy: Body): number => {
  'use gpu';
  return Math.max(heavy.radius + HEAVY.margin, heavy.aura);
};

/** Fodder parts around one heavy a tile: the one whose claim is highest. A claim below zero loses to none at all. */
export const heavyClaim = (heavy: Body, slot: number, column: number, row: number): number => {
  'use gpu';
  const reach = coarse(claimReach(heavy) + TILE_CORNER);
  const depth = reach * reach - squared(coarse(centreOf(column) - heavy.x), coarse(centreOf(row) - heavy.y));
  return ((depth >> 4) << CLAIM.slotBits) | slot;
};
