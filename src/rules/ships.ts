// Enemies and the ships: which one an enemy hunts, whether it touches one, and where a ship should aim.
import { CAPS } from '../data/caps.ts';
import { QUIRKS } from '../data/enemies.ts';
import { PLAYER } from '../data/player.ts';
import { STATE } from '../data/states.ts';
import { FIELD } from '../data/world.ts';
import { root, times } from './exact.ts';
import { divide, limit, norm, ratio, squared } from './fixed.ts';
import { hasQuirk, QUIRK } from './kinds.ts';
import type { Bearing, Body, Scene, ShipPose } from './swarm-records.generated.ts';
import { coarse, DISTANCE_PIXEL, toDistance, toLength } from './units.ts';

const SHIP_RADIUS = toLength(PLAYER.radius);
const SOURCE_BITS = 31 - Math.clz32(CAPS.sourcesPerShip);
const KILL_MARK_BITS = 31 - Math.clz32(CAPS.killMarks);
const WIDTH = toLength(FIELD.width);
const HEIGHT = toLength(FIELD.height);
/** A shot's flight is allowed for up to this distance, and this many ticks. */
const MAX_LEAD = { distance: toDistance(600), ticks: 600 };

/**
 * A landmark is a place in one word that is higher the nearer it is to a ship, so that one atomic maximum finds the
 * nearest of many, whatever the thread order. It holds `farthest` less its rank, then x and y in steps. Zero is nowhere.
 * A rank is a distance in even pixels. Prey's has an odd penalty added, which can so be told and taken off again.
 */
export const LANDMARK = {
  farthest: 2047,
  axisBits: 10,
  axisMax: 1023,
  stepBits: 10,
  preyPenalty: QUIRKS.timid.aimPenalty | 1,
} as const;

export const squaredDistanceTo = (body: Body, ship: ShipPose): number => {
  'use gpu';
  return squared(coarse(ship.x - body.x), coarse(ship.y - body.y));
};

export const distanceTo = (body: Body, ship: ShipPose): number => {
  'use gpu';
  return root(squaredDistanceTo(body, ship));
};

/** Whether a body would leave one ship for another: it hunts the nearest that has not fallen. */
export const prefers = (body: Body, other: ShipPose, hunted: ShipPose): boolean => {
  'use gpu';
  return (
    other.fallen === 0 && (hunted.fallen === 1 || squaredDistanceTo(body, other) < squaredDistanceTo(body, hunted))
  );
};

export const bearAlong = (toward: Bearing, x: number, y: number): void => {
  'use gpu';
  toward.distance = norm(x, y);
  // The distance was rounded down, so one more keeps the vector within a unit.
  toward.x = ratio(x, toward.distance + 1);
  toward.y = ratio(y, toward.distance + 1);
};

export const takeBearing = (toward: Bearing, body: Body, ship: ShipPose): void => {
  'use gpu';
  bearAlong(toward, coarse(ship.x - body.x), coarse(ship.y - body.y));
};

/** Only contact that hurts counts: ice and the charmed are harmless. */
export const touches = (body: Body, ship: ShipPose): boolean => {
  'use gpu';
  if (body.state === STATE.frozen || body.state === STATE.charged || body.state === STATE.charmed) return false;
  const reach = coarse(body.radius + SHIP_RADIUS);
  return ship.fallen === 0 && squaredDistanceTo(body, ship) <= reach * reach;
};

const rankOf = (distance: number): number => {
  'use gpu';
  return 2 * divide(distance, 2 * DISTANCE_PIXEL);
};

const rankedMark = (rank: number, x: number, y: number): number => {
  'use gpu';
  const nearness = Math.max(LANDMARK.farthest - rank, 1);
  const stepsX = limit(x >> LANDMARK.stepBits, 0, LANDMARK.axisMax);
  const stepsY = limit(y >> LANDMARK.stepBits, 0, LANDMARK.axisMax);
  return (((nearness << LANDMARK.axisBits) | stepsX) << LANDMARK.axisBits) | stepsY;
};

export const landmarkAt = (distance: number, x: number, y: number): number => {
  'use gpu';
  return rankedMark(rankOf(distance), x, y);
};

/** The landmark at which a ship would aim for a proxy, or zero while that is off the field or charmed. */
export const targetMark = (body: Body, ship: ShipPose, scene: Scene): number => {
  'use gpu';
  if (body.x < 0 || body.x > WIDTH || body.y < 0 - body.radius || body.y > HEIGHT + body.radius) return 0;
  if (body.state === STATE.charmed) return 0;
  const distance = distanceTo(body, ship);
  const shotStride = coarse(ship.shotSpeed);
  let ticks = scene.aimLeadTicks;
  if (shotStride > 0) ticks += Math.min(divide(Math.min(distance, MAX_LEAD.distance), shotStride), MAX_LEAD.ticks);
  let rank = rankOf(distance);
  if (hasQuirk(body, QUIRK.timid)) rank += LANDMARK.preyPenalty;
  return rankedMark(rank, body.x + times(body.vx, ticks), body.y + times(body.vy, ticks));
};

/**
 * Where a proxy died, with the ship that killed it for a rank. Those whose ids share a place in the report are ranked by
 * the rest of the id, so the highest marks are a fair sample of a tick's kills.
 */
export const killMark = (body: Body, ship: number): number => {
  'use gpu';
  return rankedMark((body.id >> KILL_MARK_BITS) * CAPS.ships + ship, body.x, body.y);
};

export const sourceOf = (ship: number, slot: number): number => {
  'use gpu';
  return (ship << SOURCE_BITS) | slot;
};

/** The ship that a source of damage belongs to. */
export const shipOf = (source: number): number => {
  'use gpu';
  return source >> SOURCE_BITS;
};
