// What a strain's genes add to an enemy's will.
import { CORE } from '../data/dna.ts';
import { INSTINCT, SELECTION } from '../data/nemesis.ts';
import { over, times } from './exact.ts';
import { absolute, crossProduct, divide, dotProduct, limit, norm, ONE, part, ramp, toShare } from './fixed.ts';
import { pairForce } from './force-law.ts';
import { isDiverted } from './steering.ts';
import type { Bearing, Body, Scene, Shape, ShipPose, Strain } from './swarm-records.generated.ts';
import { coarse, DISTANCE_PIXEL, toDistance, toSpeed } from './units.ts';

const HUNGER = {
  core: toDistance(CORE.radius),
  softening: toDistance(INSTINCT.softening),
  reach: toDistance(INSTINCT.shipReach),
  pull: toShare(INSTINCT.shipPull),
};
const AMBUSH = {
  range: toDistance(INSTINCT.ambushRange),
  fadedAt: toDistance((INSTINCT.ambushRange * 4) / 3),
  pull: toShare(INSTINCT.ambushPull),
};
const FLANK = {
  lane: toDistance(INSTINCT.flankLane),
  turn: toDistance(INSTINCT.flankTurn),
  pull: toShare(INSTINCT.flankPull),
};
const DODGE_KICK = toSpeed(INSTINCT.dodgeKick);
const MENACE = { range: toDistance(SELECTION.menaceRange), most: 8 };
const SIDE_STEP = ONE / DISTANCE_PIXEL;

/** Which side of a line a distance from it is on, as a share that passes through nothing within a pixel. */
const sideOf = (aside: number): number => {
  'use gpu';
  return times(limit(aside, 0 - DISTANCE_PIXEL, DISTANCE_PIXEL), SIDE_STEP);
};

/** Hunger for the ship, by Colony's force law, and the ambush. */
export const hunt = (body: Body, strain: Strain, toward: Bearing, scene: Scene): void => {
  'use gpu';
  if (toward.distance >= HUNGER.reach || isDiverted(body)) return;
  const distance = toward.distance + HUNGER.softening;
  const lurking = part(part(strain.ambush, scene.ambushPhase), ONE - ramp(distance, AMBUSH.range, AMBUSH.fadedAt));
  const hunger = pairForce(distance, strain.ship, HUNGER.core, HUNGER.reach + HUNGER.softening);
  const pull = part(body.speed, part(hunger, HUNGER.pull) + part(lurking, AMBUSH.pull));
  body.wishX += part(pull, toward.x);
  body.wishY += part(pull, toward.y);
};

/** Keeps out of the lane that the ship faces, and turns in on it once alongside. */
export const flank = (body: Body, strain: Strain, ship: ShipPose, toward: Bearing): void => {
  'use gpu';
  const x = coarse(body.x - ship.x);
  const y = coarse(body.y - ship.y);
  const aside = part(y, ship.facingX) - part(x, ship.facingY);
  if (absolute(aside) >= 2 * FLANK.lane || toward.distance >= HUNGER.reach || isDiverted(body)) return;
  const pull = part(body.speed, part(strain.flank, FLANK.pull));
  const inFront = ramp(part(x, ship.facingX) + part(y, ship.facingY), FLANK.turn, 2 * FLANK.turn);
  const inLane = ONE - ramp(absolute(aside), 0, FLANK.lane);
  const near = ONE - ramp(toward.distance + HUNGER.softening, FLANK.lane, 2 * FLANK.lane);
  const outward = part(pull, part(part(inFront, inLane), sideOf(aside)));
  const inward = part(pull, part(ONE - inFront, near));
  body.wishX += part(inward, toward.x) - part(outward, ship.facingY);
  body.wishY += part(inward, toward.y) + part(outward, ship.facingX);
};

/** Sidesteps a moving shape that has missed so far, if it is in the way. */
export const dodge = (body: Body, shape: Shape, strain: Strain): void => {
  'use gpu';
  const x = coarse(body.x - shape.x);
  const y = coarse(body.y - shape.y);
  const pathX = coarse(shape.dx);
  const pathY = coarse(shape.dy);
  if (dotProduct(x, y, pathX, pathY) <= 0) return;
  const stride = norm(pathX, pathY);
  const aside = divide(crossProduct(pathX, pathY, x, y), stride);
  if (absolute(aside) > coarse(shape.radius + 2 * body.radius)) return;
  const kick = part(part(DODGE_KICK, strain.dodge), sideOf(aside));
  body.kickX -= divide(times(pathY, kick), stride);
  body.kickY += divide(times(pathX, kick), stride);
};

/** From 0 out of range to MENACE.most on top of the ship. */
export const menaceAt = (distance: number): number => {
  'use gpu';
  return Math.max(MENACE.most - over((MENACE.most + 1) * distance, MENACE.range), 0);
};
