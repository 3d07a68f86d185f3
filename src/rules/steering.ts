// Where an enemy wants to go, and how it gets there.
import { CURRENT, EMBER, FODDER, PRESSURE, RUSH, SEEK, STEERING, WALL, WEAVE } from '../data/crowd.ts';
import { MOTION } from '../data/enemies.ts';
import { FIELD, MARGIN, TICK_RATE, TICK_SECONDS } from '../data/world.ts';
import { clamp, magnitude, STEP, trait, wave } from './math.ts';
import type { Body, Crowd, Scene } from './records.ts';

/** Turns the body towards a velocity. Several wishes in one tick add up. */
const wish = (body: Body, vx: number, vy: number): void => {
  'use gpu';
  body.kickX += vx * STEERING.agility;
  body.kickY += vy * STEERING.agility;
};

const swimDownstream = (body: Body, scene: Scene): void => {
  'use gpu';
  const eddy = wave(body.x / CURRENT.eddyLength + body.y / (3 * CURRENT.eddyLength) + scene.seconds * CURRENT.eddyRate);
  const ripple = wave(
    (body.y + body.x * 0.25) / CURRENT.rippleLength + eddy * 0.7 + scene.seconds * CURRENT.rippleRate,
  );
  let slope = eddy * CURRENT.eddySlope + ripple * CURRENT.rippleSlope;
  // A function of x alone, so that a whole shoal follows one path that the player can read.
  if (body.motion === MOTION.weave) slope += wave(body.x / WEAVE.length) * WEAVE.slope;
  wish(body, -body.speed, body.speed * slope);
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
  const sideways = body.speed * SEEK.slide * Math.min(brake, 1);
  wish(body, towardX * forward - towardY * sideways, towardY * forward + towardX * sideways);
};

const rush = (body: Body, scene: Scene): void => {
  'use gpu';
  const gap = body.x - scene.playerX;
  const speed = body.speed * RUSH.speedFactor;
  let slope = body.vy / speed;
  if (gap > RUSH.commitDistance) slope = clamp((scene.playerY - body.y) / gap, -1, 1);
  wish(body, -speed, speed * slope);
};

/** Gathers this tick's kick from the body's own will and from the pressure of the crowd around it. */
export const steer = (body: Body, crowd: Crowd, scene: Scene): void => {
  'use gpu';
  if (body.motion <= MOTION.weave) swimDownstream(body, scene);
  else if (body.motion === MOTION.seek) seek(body, crowd, scene);
  else if (body.motion === MOTION.rush) rush(body, scene);
  else wish(body, -body.speed, clamp(scene.playerY - body.y, -WALL.slideSpeed, WALL.slideSpeed));

  const spread = (clamp(crowd.density - PRESSURE.fromDensity, 0, 1) * PRESSURE.diffusion) / (crowd.density + 0.01);
  const strayed = clamp(body.y, 0, FIELD.height) - body.y;
  wish(body, -crowd.slopeX * spread - body.vx, strayed * STEERING.edgeReturn - crowd.slopeY * spread - body.vy);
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
  return body.x < -STEERING.escapeDistance && body.motion !== MOTION.seek && body.motion !== MOTION.steered;
};

export const fodderSpeed = (speedOfKind: number, id: number): number => {
  'use gpu';
  return speedOfKind * (1 + FODDER.speedSpread * (2 * trait(id, STEP.traitC) - 1));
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
