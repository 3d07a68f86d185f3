// Where an enemy wants to go, and how it gets there.
import { CURRENT, EMBER, FODDER, PRESSURE, RUSH, SEEK, STALK, STEERING, WALL, WEAVE } from '../data/crowd.ts';
import { MOTION } from '../data/enemies.ts';
import { INSTINCT } from '../data/nemesis.ts';
import { FIELD, MARGIN, TICK_RATE, TICK_SECONDS } from '../data/world.ts';
import { headingX, headingY, pastExit } from './heading.ts';
import { clamp, magnitude, STEP, trait, wave } from './math.ts';
import type { Body, Crowd, Scene, Strain } from './records.ts';

/** Turns the body towards a velocity. Several wishes in one tick add up. */
export const wish = (body: Body, vx: number, vy: number): void => {
  'use gpu';
  body.kickX += vx * STEERING.agility;
  body.kickY += vy * STEERING.agility;
};

/** Wishes for a velocity along the body's heading and across it, and to be back on the field if it has strayed. */
const cross = (body: Body, forward: number, sideways: number): void => {
  'use gpu';
  if (body.heading < 2) {
    body.kickX += forward * (2 * body.heading - 1) * STEERING.agility;
    body.kickY +=
      (sideways + (Math.min(Math.max(body.y, 0), FIELD.height) - body.y) * STEERING.edgeReturn) * STEERING.agility;
  } else {
    body.kickX +=
      (sideways + (Math.min(Math.max(body.x, 0), FIELD.width) - body.x) * STEERING.edgeReturn) * STEERING.agility;
    body.kickY += forward * (2 * body.heading - 5) * STEERING.agility;
  }
};

const swimDownstream = (body: Body, scene: Scene): void => {
  'use gpu';
  const along = body.heading < 2 ? body.x : body.y;
  const across = body.heading < 2 ? body.y : body.x;
  const eddy = wave((3 * along + across) * (1 / (3 * CURRENT.eddyLength)) + scene.seconds * CURRENT.eddyRate);
  const ripple = wave(
    (across + along / 4) * (1 / CURRENT.rippleLength) + eddy * 0.7 + scene.seconds * CURRENT.rippleRate,
  );
  let slope = eddy * CURRENT.eddySlope + ripple * CURRENT.rippleSlope;
  // A function of the distance swum alone, so that a whole shoal follows one path that the player can read.
  if (body.motion === MOTION.weave) slope += wave(along * (1 / WEAVE.length)) * WEAVE.slope;
  cross(body, body.speed, body.speed * slope);
};

/** Rushes and walls both bear on the player's row. */
const bearDown = (body: Body, scene: Scene): void => {
  'use gpu';
  const aside = body.heading < 2 ? scene.playerY - body.y : scene.playerX - body.x;
  if (body.motion === MOTION.wall) {
    cross(body, body.speed, clamp(aside, -WALL.slideSpeed, WALL.slideSpeed));
    return;
  }
  const gap = (scene.playerX - body.x) * headingX(body.heading) + (scene.playerY - body.y) * headingY(body.heading);
  const speed = body.speed * RUSH.speedFactor;
  let sideways = body.heading < 2 ? body.vy : body.vx;
  if (gap > RUSH.commitDistance) sideways = speed * clamp(aside / gap, -1, 1);
  cross(body, speed, sideways);
};

const seek = (body: Body, crowd: Crowd, scene: Scene): void => {
  'use gpu';
  const distance = magnitude(scene.playerX - body.x, scene.playerY - body.y) + 0.01;
  const towardX = (scene.playerX - body.x) / distance;
  const towardY = (scene.playerY - body.y) / distance;
  const ahead = crowd.density + (crowd.slopeX * towardX + crowd.slopeY * towardY) * SEEK.lookAhead;
  const blocked = (ahead - SEEK.brakeFromDensity) / (SEEK.stopAtDensity - SEEK.brakeFromDensity);
  const frenzy = clamp(2 - distance / SEEK.frenzyDistance, 0, 1);
  const brake = clamp(blocked, 0, SEEK.maxBrake) * (1 - frenzy) + SEEK.frenzyBrake * frenzy;
  const forward = body.speed * (1 - brake);
  let sideways = body.speed * SEEK.slide * Math.min(brake, 1);
  if (body.motion === MOTION.stalk) sideways += forward * STALK.sway * wave(distance / STALK.length);
  wish(body, towardX * forward - towardY * sideways, towardY * forward + towardX * sideways);
};

const isSeeker = (body: Body): boolean => {
  'use gpu';
  return body.motion === MOTION.seek || body.motion === MOTION.stalk;
};

/** Where the body wants to go. */
export const steer = (body: Body, crowd: Crowd, scene: Scene): void => {
  'use gpu';
  if (body.motion <= MOTION.weave) swimDownstream(body, scene);
  else if (isSeeker(body)) seek(body, crowd, scene);
  else bearDown(body, scene);
};

/** The drag of the water, the pressure of a crowd denser than its strain tolerates, and the pull of its kin. */
export const yieldToWater = (body: Body, crowd: Crowd, strain: Strain): void => {
  'use gpu';
  const tolerated = PRESSURE.fromDensity * (1 - strain.spacing * INSTINCT.spacingGain);
  const spread = (clamp(crowd.density - tolerated, 0, 1) * PRESSURE.diffusion) / (crowd.density + 0.01);
  const gather = strain.kin * INSTINCT.kinPull - spread;
  wish(body, crowd.slopeX * gather - body.vx, crowd.slopeY * gather - body.vy);
};

/** The velocity along one axis, limited so that the body stays on the grids, and rounded to what is stored. */
const storedVelocity = (velocity: number, position: number, extent: number): number => {
  'use gpu';
  const low = Math.max(-STEERING.maxVelocity, (1 - MARGIN - position) * TICK_RATE);
  const high = Math.min(STEERING.maxVelocity, (extent + MARGIN - 1 - position) * TICK_RATE);
  return Math.floor(clamp(velocity, low, high) * STEERING.velocitySteps + 0.5) / STEERING.velocitySteps;
};

/** Moves by exactly the stored velocity. Hit tests and drawing rely on that to find the position a tick ago. */
export const advance = (body: Body): void => {
  'use gpu';
  body.vx = storedVelocity(body.vx + body.kickX, body.x, FIELD.width);
  body.vy = storedVelocity(body.vy + body.kickY, body.y, FIELD.height);
  body.x += body.vx * TICK_SECONDS;
  body.y += body.vy * TICK_SECONDS;
};

export const followOrders = (body: Body, scene: Scene): void => {
  'use gpu';
  body.vx = (scene.bossX - body.x) * TICK_RATE;
  body.vy = (scene.bossY - body.y) * TICK_RATE;
  body.x = scene.bossX;
  body.y = scene.bossY;
};

export const hasEscaped = (body: Body): boolean => {
  'use gpu';
  return (
    pastExit(body.x, body.y, body.heading) > STEERING.escapeDistance &&
    !isSeeker(body) &&
    body.motion !== MOTION.steered
  );
};

export const fodderSpeed = (speedOfKind: number, id: number, strain: Strain): number => {
  'use gpu';
  return speedOfKind * (1 + FODDER.speedSpread * (2 * trait(id, STEP.traitC) - 1) + strain.speed * INSTINCT.speedGain);
};

/** Turns a slain fodder enemy into a spark, thrown by the blow that killed it. */
export const ignite = (body: Body): void => {
  'use gpu';
  const turns = trait(body.id, STEP.traitA);
  const scatter = EMBER.scatter * trait(body.id, STEP.traitB);
  body.kickX += wave(turns + 0.25) * scatter;
  body.kickY += wave(turns) * scatter;
  body.motion = MOTION.ember;
  body.health = EMBER.ticks;
};

export const smoulder = (body: Body): void => {
  'use gpu';
  body.kickX += body.vx * (EMBER.drag - 1);
  body.kickY += body.vy * (EMBER.drag - 1);
  body.health -= 1;
};
