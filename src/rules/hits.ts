// Weapons against enemies, and enemies against the player.

import { CAPS } from '../data/caps.ts';
import { FODDER } from '../data/crowd.ts';
import { HIT_ROLL, MOTION, SHIELD } from '../data/enemies.ts';
import { PLAYER, ULTIMATE } from '../data/player.ts';
import { FIELD, TICK_SECONDS } from '../data/world.ts';
import { clamp, fraction, IDS, magnitude, STEP, trait } from './math.ts';
import { type Body, type Hit, type Scene, SHAPE_KIND, type Shape } from './records.ts';

/**
 * A dart takes two ticks to hit. First the bearers in its next stretch each offer a stop, and the highest (the
 * earliest) is kept. Then it wounds that bearer, and the lesser fodder that it passes on the way. So it has one victim
 * at the base swarm size, and wounds one body's mass on average at any other. Its slot holds one of these or a stop.
 */
export const DART = { flying: 0, spent: 1 } as const;
const STOP_TIMES = 1000;
const STOP_IDS = 2 * IDS;

/** When the two meet, with both moving. `stretch` is 0 for the shape's move in this tick and 1 for its next. */
const meetSweep = (hit: Hit, body: Body, shape: Shape, stretch: number, fresh: number): void => {
  'use gpu';
  const startX = shape.x + shape.dx * stretch - body.x + body.vx * TICK_SECONDS;
  const startY = shape.y + shape.dy * stretch - body.y + body.vy * TICK_SECONDS;
  const moveX = shape.dx - body.vx * TICK_SECONDS;
  const moveY = shape.dy - body.vy * TICK_SECONDS;
  const reach = shape.radius + body.radius;
  const squaredMove = moveX * moveX + moveY * moveY;
  const closing = -(startX * moveX + startY * moveY);
  const offAxis = startX * moveY - startY * moveX;
  const overlap = squaredMove * reach * reach - offAxis * offAxis;
  hit.time = -1;
  if (startX * startX + startY * startY <= reach * reach) {
    hit.time = fresh - 1;
  } else if (closing > 0 && overlap >= 0) {
    const time = (closing - Math.sqrt(overlap)) / squaredMove;
    if (time <= 1) hit.time = Math.max(time, 0);
  }
};

const meetArc = (hit: Hit, body: Body, shape: Shape): void => {
  'use gpu';
  const distance = magnitude(body.x - shape.x, body.y - shape.y);
  const toChord = magnitude(shape.dx, shape.dy);
  const forward = ((body.x - shape.x) * shape.dx + (body.y - shape.y) * shape.dy) / toChord;
  hit.time = -1;
  if (distance <= shape.radius + body.radius && forward + body.radius >= (distance * toChord) / shape.radius)
    hit.time = 0;
};

const meetRing = (hit: Hit, body: Body, shape: Shape): void => {
  'use gpu';
  const now = magnitude(body.x - shape.x, body.y - shape.y) - body.radius;
  const before =
    magnitude(body.x - body.vx * TICK_SECONDS - shape.x, body.y - body.vy * TICK_SECONDS - shape.y) - body.radius;
  hit.time = -1;
  if (now <= shape.radius && (before > shape.radius - shape.dx || shape.fresh === 1)) hit.time = 0;
};

const stopAt = (time: number, id: number): number => {
  'use gpu';
  return (STOP_TIMES + 1 - Math.floor(time * STOP_TIMES)) * STOP_IDS + id;
};

/** The stop that a bearer, just moved, offers a dart for the next tick, or DART.flying. */
export const offerStop = (hit: Hit, body: Body, dart: Shape): number => {
  'use gpu';
  meetSweep(hit, body, dart, 1, 1);
  if (hit.time < 0) return DART.flying;
  return stopAt(hit.time, body.id);
};

/** A dart's state for the next tick. */
export const nextDartState = (dart: Shape, state: number, bestOffer: number): number => {
  'use gpu';
  return dart.damage === 0 || state === DART.flying ? bestOffer : DART.spent;
};

const dartReaches = (hit: Hit, body: Body, state: number): boolean => {
  'use gpu';
  if (state === DART.spent) return false;
  const stop = stopAt(hit.time, body.id);
  // Fodder shares ids, so the time must match too: to within one step, since it was first worked out a tick ago.
  if (body.bearer === 1) return state !== DART.flying && state % STOP_IDS === body.id && stop + STOP_IDS >= state;
  return stop > state;
};

const wound = (hit: Hit, body: Body, shape: Shape, scene: Scene): void => {
  'use gpu';
  const roll = fraction(trait(body.id % IDS, STEP.golden) + shape.salt);
  let damage = shape.damage * hit.exposure * (1 + HIT_ROLL.spread * (2 * fraction(roll * 64) - 1));
  if (body.motion === MOTION.steered) damage *= scene.bossExposure;
  hit.crit = 0;
  if (roll < scene.critChance) {
    hit.crit = 1;
    damage *= HIT_ROLL.critFactor;
  }
  hit.damage = Math.max(Math.floor(damage + 0.5) - body.armour, 1);
  hit.dealt = Math.min(hit.damage, body.health);
  body.health -= hit.dealt;
  body.flash = FODDER.flashTicks;

  // Thrown away from the nearest point of the shape's path, which is what opens a channel.
  const offsetX = body.x - shape.x;
  const offsetY = body.y - shape.y;
  const along = clamp(
    (offsetX * shape.dx + offsetY * shape.dy) / (shape.dx * shape.dx + shape.dy * shape.dy + 0.01),
    0,
    1,
  );
  const awayX = offsetX - shape.dx * along;
  const awayY = offsetY - shape.dy * along;
  const lightness = FODDER.radius / body.radius;
  const recoil = (shape.recoil * lightness * lightness) / (Math.sqrt(awayX * awayX + awayY * awayY) + 0.01);
  body.kickX += awayX * recoil;
  body.kickY += awayY * recoil;
};

/**
 * Whether a shape reaches a body, before that moves. Nothing keeps a re-hit timer: shapes hit on entry.
 * It reads the shape only up to `fresh`, so the rest need not be loaded for a miss.
 */
export const meets = (hit: Hit, body: Body, shape: Shape): boolean => {
  'use gpu';
  const fresh = shape.kind === SHAPE_KIND.dart ? Math.max(shape.fresh, body.bearer) : shape.fresh;
  if (shape.kind === SHAPE_KIND.arc) meetArc(hit, body, shape);
  else if (shape.kind === SHAPE_KIND.ring) meetRing(hit, body, shape);
  else meetSweep(hit, body, shape, 0, fresh);
  return hit.time >= 0;
};

/** Wounds a body that a shape has just met, unless the shape spares it. */
export const strike = (hit: Hit, body: Body, shape: Shape, dartState: number, scene: Scene): void => {
  'use gpu';
  hit.damage = 0;
  if (shape.damage === 0) return;
  if (shape.kind === SHAPE_KIND.dart && !dartReaches(hit, body, dartState)) return;
  if (shape.source % CAPS.sourcesPerShip === ULTIMATE.sourceSlot && body.motion === MOTION.steered) return;
  wound(hit, body, shape, scene);
};

/** The share of a hit that reaches fodder which is near this heavy. */
export const shelterOf = (body: Body, heavy: Body): number => {
  'use gpu';
  const offsetX = body.x - heavy.x;
  const offsetY = body.y - heavy.y;
  if (offsetX * offsetX + offsetY * offsetY < heavy.aura * heavy.aura) return SHIELD.exposure;
  return 1;
};

export const playerDistance = (body: Body, scene: Scene): number => {
  'use gpu';
  return magnitude(body.x - scene.playerX, body.y - scene.playerY);
};

export const touchesPlayer = (body: Body, scene: Scene): boolean => {
  'use gpu';
  const offsetX = body.x - scene.playerX;
  const offsetY = body.y - scene.playerY;
  const reach = body.radius + PLAYER.radius;
  return offsetX * offsetX + offsetY * offsetY <= reach * reach;
};

export const isTarget = (body: Body): boolean => {
  'use gpu';
  return (
    body.bearer === 1 &&
    body.x >= 0 &&
    body.x <= FIELD.width &&
    Math.abs(body.y - FIELD.height / 2) <= FIELD.height / 2 + body.radius
  );
};

/** How many seconds ahead of a target to aim. */
export const aimLead = (body: Body, scene: Scene): number => {
  'use gpu';
  return scene.aimLead + scene.aimLeadPerPixel * Math.min(playerDistance(body, scene), 600);
};
