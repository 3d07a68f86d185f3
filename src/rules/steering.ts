// Where an enemy wants to go, and how it gets there.
import * as TUNED from '../data/crowd.ts';
import { MOTION } from '../data/enemies.ts';
import { DEFENCE } from '../data/nemesis.ts';
import { STATE } from '../data/states.ts';
import { FIELD, MARGIN, TICK_SECONDS, TILE } from '../data/world.ts';
import { times } from './exact.ts';
import { divide, HALF, limit, ONE, part, ramp, toShare, wave } from './fixed.ts';
import { headingSign, isLevel } from './heading.ts';
import { hasQuirk, QUIRK, vigourOf } from './kinds.ts';
import { bearAlong } from './ships.ts';
import { isSolid } from './states.ts';
import type { Bearing, Body, Crowd, Scene, ShipPose, Strain } from './swarm-records.generated.ts';
import { STEP, trait } from './traits.ts';
import { coarse, toDistance, toLength, toSpeed } from './units.ts';

/** The share of a distance that is its phase in a wave of this length. */
const turnsEvery = (pixels: number): number => toShare(ONE / toDistance(pixels));

const WIDTH = toLength(FIELD.width);
const HEIGHT = toLength(FIELD.height);
/** The edges of the grids, which no fodder passes. */
export const BOUNDS = {
  least: toLength(1 - MARGIN),
  right: WIDTH + toLength(MARGIN - 1),
  bottom: HEIGHT + toLength(MARGIN - 1),
};

const STEERING = {
  agility: toShare(TUNED.STEERING.agility),
  maxVelocity: toSpeed(TUNED.STEERING.maxVelocity),
  edgeReturn: toShare(TUNED.STEERING.edgeReturn * TICK_SECONDS),
  escape: toLength(TUNED.STEERING.escapeDistance),
};
const EDDY = { turns: turnsEvery(3 * TUNED.CURRENT.eddyLength), slope: toShare(TUNED.CURRENT.eddySlope) };
const RIPPLE = {
  turns: turnsEvery(TUNED.CURRENT.rippleLength),
  slope: toShare(TUNED.CURRENT.rippleSlope),
  bend: toShare(TUNED.CURRENT.rippleBend),
};
const WEAVE = { turns: turnsEvery(TUNED.WEAVE.length), slope: toShare(TUNED.WEAVE.slope) };
const STALK = { turns: turnsEvery(TUNED.STALK.length), sway: toShare(TUNED.STALK.sway) };
const RUSH = { pace: toShare(TUNED.RUSH.speedFactor), commit: toDistance(TUNED.RUSH.commitDistance) };
/** It closes the gap in a second, once that is within its speed. */
const WALL = { easeWithin: toDistance(TUNED.WALL.slideSpeed), slide: toSpeed(TUNED.WALL.slideSpeed) };
const { brakeFromDensity, stopAtDensity, maxBrake } = TUNED.SEEK;
const SEEK = {
  lookAhead: toShare(TUNED.SEEK.lookAhead / TILE),
  brakeFrom: toShare(brakeFromDensity),
  maxBrakeAt: toShare(brakeFromDensity + (stopAtDensity - brakeFromDensity) * maxBrake),
  maxBrake: toShare(maxBrake),
  slide: toShare(TUNED.SEEK.slide),
  frenzy: toDistance(TUNED.SEEK.frenzyDistance),
  frenzyBrake: toShare(TUNED.SEEK.frenzyBrake),
};
/** The two pulls are the speeds that a slope of one gives. */
const PRESSURE = {
  from: toShare(TUNED.PRESSURE.fromDensity),
  diffusion: toSpeed(TUNED.PRESSURE.diffusion / TILE),
  phalanxPull: toSpeed(DEFENCE.phalanxPull / TILE),
  phalanxSpin: toSpeed(DEFENCE.phalanxSpin / TILE),
  phalanxFilling: toShare(DEFENCE.phalanxFull[0]),
  phalanxFull: toShare(DEFENCE.phalanxFull[1]),
};
const PACE = { spread: toShare(2 * TUNED.FODDER.speedSpread), ballast: toShare(1 - DEFENCE.ballastPace) };
const SPARK = { ticks: TUNED.SPARK.ticks, scatter: toSpeed(TUNED.SPARK.scatter), drag: toShare(1 - TUNED.SPARK.drag) };
const QUARTER_TURN = ONE / 4;

/** Wishes for a velocity along the body's heading and across it, and to be back on the field if it has strayed. */
const travel = (body: Body, forward: number, sideways: number): void => {
  'use gpu';
  const level = isLevel(body.heading);
  const across = level ? body.y : body.x;
  const onward = times(forward, headingSign(body.heading));
  const aside = sideways + part(limit(across, 0, level ? HEIGHT : WIDTH) - across, STEERING.edgeReturn);
  body.wishX += level ? onward : aside;
  body.wishY += level ? aside : onward;
};

const swimDownstream = (body: Body, scene: Scene): void => {
  'use gpu';
  const level = isLevel(body.heading);
  const along = coarse(level ? body.x : body.y);
  const across = coarse(level ? body.y : body.x);
  const eddy = wave(part(3 * along + across, EDDY.turns) + scene.eddyPhase);
  const ripple = wave(part(across + (along >> 2), RIPPLE.turns) + part(eddy, RIPPLE.bend) + scene.ripplePhase);
  let slope = part(eddy, EDDY.slope) + part(ripple, RIPPLE.slope);
  // A function of the distance swum alone, so that a whole shoal follows one path that the player can read.
  if (body.motion === MOTION.weave) slope += part(wave(part(along, WEAVE.turns)), WEAVE.slope);
  travel(body, body.speed, part(body.speed, slope));
};

/** Rushes and walls both bear on the ship's row. */
const bearDown = (body: Body, ship: ShipPose): void => {
  'use gpu';
  const level = isLevel(body.heading);
  const aside = coarse(level ? ship.y - body.y : ship.x - body.x);
  if (body.motion === MOTION.wall) {
    travel(
      body,
      body.speed,
      divide(times(WALL.slide, limit(aside, 0 - WALL.easeWithin, WALL.easeWithin)), WALL.easeWithin),
    );
    return;
  }
  const gap = times(coarse(level ? ship.x - body.x : ship.y - body.y), headingSign(body.heading));
  const speed = part(body.speed, RUSH.pace);
  let sideways = level ? body.vy : body.vx;
  if (gap > RUSH.commit) sideways = divide(times(speed, limit(aside, 0 - gap, gap)), gap);
  travel(body, speed, sideways);
};

const seek = (body: Body, crowd: Crowd, toward: Bearing): void => {
  'use gpu';
  const ahead = crowd.density + part(part(crowd.slopeX, toward.x) + part(crowd.slopeY, toward.y), SEEK.lookAhead);
  const blocked = part(SEEK.maxBrake, ramp(ahead, SEEK.brakeFrom, SEEK.maxBrakeAt));
  const brake =
    SEEK.frenzyBrake + part(blocked - SEEK.frenzyBrake, ramp(toward.distance, SEEK.frenzy, 2 * SEEK.frenzy));
  const forward = part(body.speed, ONE - brake);
  let sideways = part(body.speed, part(SEEK.slide, Math.min(brake, ONE)));
  if (body.motion === MOTION.stalk)
    sideways += part(forward, part(STALK.sway, wave(part(toward.distance, STALK.turns))));
  body.wishX += part(forward, toward.x) - part(sideways, toward.y);
  body.wishY += part(forward, toward.y) + part(sideways, toward.x);
};

const isSeeker = (body: Body): boolean => {
  'use gpu';
  return body.motion === MOTION.seek || body.motion === MOTION.stalk;
};

/** Whether a lure or a charm has taken the place of its own will. */
export const isDiverted = (body: Body): boolean => {
  'use gpu';
  return body.lureY !== 0 || body.state === STATE.charmed;
};

/** Turns its bearing on the ship into one on its lure. The charmed swim out from their ship, into the tide. */
export const divert = (toward: Bearing, body: Body): void => {
  'use gpu';
  if (body.lureY !== 0) {
    bearAlong(toward, body.lureX, body.lureY);
  } else if (body.state === STATE.charmed) {
    toward.x = 0 - toward.x;
    toward.y = 0 - toward.y;
  }
};

/** Where the body wants to go. */
export const steer = (body: Body, crowd: Crowd, ship: ShipPose, toward: Bearing, scene: Scene): void => {
  'use gpu';
  if (isSeeker(body) || isDiverted(body)) seek(body, crowd, toward);
  else if (body.motion <= MOTION.weave) swimDownstream(body, scene);
  else bearDown(body, ship);
};

/** The pressure of a dense crowd, and the pull that knots a phalanx. */
export const feelCrowd = (body: Body, crowd: Crowd, strain: Strain): void => {
  'use gpu';
  const excess = limit(crowd.density - PRESSURE.from, 0, ONE);
  let gather = 0;
  if (strain.phalanx === 1 && !hasQuirk(body, QUIRK.timid)) {
    gather = part(PRESSURE.phalanxPull, ONE - ramp(crowd.density, PRESSURE.phalanxFilling, PRESSURE.phalanxFull));
    body.wishX -= part(PRESSURE.phalanxSpin, crowd.slopeY);
    body.wishY += part(PRESSURE.phalanxSpin, crowd.slopeX);
  }
  if (excess > 0) gather -= divide(excess * PRESSURE.diffusion, crowd.density + 1);
  body.wishX += part(gather, crowd.slopeX);
  body.wishY += part(gather, crowd.slopeY);
};

/** Closes a part of the gap to the velocity that the body wishes for. */
export const followWish = (body: Body): void => {
  'use gpu';
  body.kickX += part(body.wishX - body.vx, STEERING.agility);
  body.kickY += part(body.wishY - body.vy, STEERING.agility);
};

/** The velocity along one axis, limited so that the body stays on the grids. */
const heldVelocity = (velocity: number, place: number, end: number): number => {
  'use gpu';
  return limit(limit(velocity, BOUNDS.least - place, end - place), 0 - STEERING.maxVelocity, STEERING.maxVelocity);
};

/** Moves by exactly its velocity. Hit tests and drawing rely on that to find the position a tick ago. */
export const advance = (body: Body): void => {
  'use gpu';
  body.vx = heldVelocity(body.vx + body.kickX, body.x, BOUNDS.right);
  body.vy = heldVelocity(body.vy + body.kickY, body.y, BOUNDS.bottom);
  if (isSolid(body) && body.motion !== MOTION.spark) {
    body.vx = 0;
    body.vy = 0;
  }
  body.x += body.vx;
  body.y += body.vy;
};

/** Whether it has left by the edge that it was bound for. */
export const hasEscaped = (body: Body): boolean => {
  'use gpu';
  const level = isLevel(body.heading);
  const along = level ? body.x : body.y;
  const beyond = headingSign(body.heading) < 0 ? 0 - along : along - (level ? WIDTH : HEIGHT);
  const isPlaced = body.motion === MOTION.steered || body.motion === MOTION.member;
  return beyond > STEERING.escape && !isSeeker(body) && !isPlaced && body.state !== STATE.charmed;
};

export const fodderSpeed = (speedOfKind: number, body: Body, strain: Strain, scene: Scene): number => {
  'use gpu';
  return part(
    part(part(speedOfKind, vigourOf(body)), scene.pace),
    ONE + part(PACE.spread, trait(body.id, STEP.traitC) - HALF) - PACE.ballast * strain.ballast,
  );
};

/** Turns a slain fodder enemy into a spark, thrown by the blow that killed it. */
export const becomeSpark = (body: Body): void => {
  'use gpu';
  const turns = trait(body.id, STEP.traitA);
  const scatter = part(SPARK.scatter, trait(body.id, STEP.traitB));
  body.kickX += part(scatter, wave(turns + QUARTER_TURN));
  body.kickY += part(scatter, wave(turns));
  body.motion = MOTION.spark;
  body.health = SPARK.ticks;
};

export const fadeSpark = (body: Body): void => {
  'use gpu';
  body.kickX -= part(body.vx, SPARK.drag);
  body.kickY -= part(body.vy, SPARK.drag);
  body.health -= 1;
};
