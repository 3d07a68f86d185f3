// What a shape does to an enemy that it has met.
import { FODDER, STEERING } from '../data/crowd.ts';
import { BULK, HIT_ROLL, MOTION, QUIRKS, SHIELD } from '../data/enemies.ts';
import { STATE, STIMULUS } from '../data/states.ts';
import { times } from './exact.ts';
import {
  divide,
  dotProduct,
  HALF,
  limit,
  norm,
  ONE,
  part,
  ratio,
  SHARE_BITS,
  squared,
  toShare,
  widePart,
} from './fixed.ts';
import { hasQuirk, hasTemper, QUIRK, TEMPER } from './kinds.ts';
import { kickAlong } from './separation.ts';
import { entryTime, meetsSweep, SHAPE_KIND, stopsDarts } from './shapes.ts';
import type { Body, Hit, Scene, Shape } from './swarm-records.generated.ts';
import { columnOf, rowOf, tileBox } from './tiles.ts';
import { IDS, STEP, trait } from './traits.ts';
import { coarse, DAMAGE_BITS, toDistance, toLength, toSpeed } from './units.ts';

/**
 * A dart takes two ticks to hit. First the proxies in its next stretch each offer a stop, and the highest (the
 * earliest) is kept. Then it wounds that proxy, and the lesser fodder that it passes on the way. So it has one victim
 * at the base swarm size, and wounds one body's mass on average at any other. Its slot holds one of these or a stop.
 */
export const DART = { flying: 0, spent: 1 } as const;
const STOP_IDS = 2 * IDS;

const ROLL = { spread: toShare(2 * HIT_ROLL.spread), crit: toShare(HIT_ROLL.critFactor) };
const HALF_POINT = 1 << (DAMAGE_BITS - 1);
const BULK_STEP = toDistance(BULK.radiusStep);
/** What a boss's bulk can multiply without overflow. */
const MAX_BOSS_HIT = 1 << 24;
const SHIELDED = toShare(SHIELD.exposure);
const ANCHORED = toShare(QUIRKS.anchored.recoil);
const FODDER_RADIUS = toLength(FODDER.radius);
const BOSS_STRIDE = toSpeed(STEERING.maxBossVelocity);

const stopAt = (body: Body, dart: Shape, stretch: number): number => {
  'use gpu';
  return (ONE + 1 - entryTime(body, dart, stretch)) * STOP_IDS + body.id;
};

/** The stop that a proxy, just moved, offers a dart for the next tick, or DART.flying. */
export const offerStop = (body: Body, dart: Shape): number => {
  'use gpu';
  if (body.state === STATE.charmed || !stopsDarts(body) || !meetsSweep(body, dart, 1, 1)) return DART.flying;
  return stopAt(body, dart, 1);
};

/** A dart's state for the next tick. */
export const nextDartState = (dart: Shape, state: number, bestOffer: number): number => {
  'use gpu';
  return dart.damage === 0 || state === DART.flying ? bestOffer : DART.spent;
};

const dartReaches = (body: Body, dart: Shape, state: number): boolean => {
  'use gpu';
  if (state === DART.spent) return false;
  if (state === DART.flying) return !stopsDarts(body);
  const stop = stopAt(body, dart, 0);
  return stopsDarts(body) ? stop === state : stop > state;
};

/** Throws a body away from the nearest point of the shape's path, which is what opens a channel. */
const recoil = (body: Body, shape: Shape, share: number): void => {
  'use gpu';
  const x = coarse(body.x - shape.x);
  const y = coarse(body.y - shape.y);
  const pathX = coarse(shape.dx);
  const pathY = coarse(shape.dy);
  const path = norm(pathX, pathY) + 1;
  const along = limit(divide(dotProduct(x, y, pathX, pathY), path), 0, path);
  let strength = part(shape.recoil, share);
  if (hasQuirk(body, QUIRK.anchored)) strength = part(strength, ANCHORED);
  if (body.radius > FODDER_RADIUS) {
    const lightness = ratio(FODDER_RADIUS, body.radius);
    strength = part(strength, part(lightness, lightness));
  }
  kickAlong(body, x - divide(times(pathX, along), path), y - divide(times(pathY, along), path), strength);
};

/** A boss or a core is many bodies across, so a hit counts for more the more of it that its radius covers. */
const exposedTo = (body: Body, damage: number, radius: number): number => {
  'use gpu';
  if (body.motion !== MOTION.steered) return damage;
  const covered = limit(divide(coarse(Math.min(radius, body.radius)), BULK_STEP), 1, BULK.most);
  return widePart(Math.min(damage, MAX_BOSS_HIT) * covered, body.exposure);
};

/** Damage is rounded by a roll, so that less than a unit still counts in full on average. */
const takeHealth = (hit: Hit, body: Body, damage: number, roll: number): void => {
  'use gpu';
  const shift = body.healthShift + DAMAGE_BITS;
  const lost = Math.min((damage + ((roll << shift) >> SHARE_BITS)) >> shift, body.health);
  hit.dealt = lost << body.healthShift;
  body.health -= lost;
};

/** Damage from a state or a blast, which ignores armour and throws nothing. */
export const wear = (hit: Hit, body: Body, damage: number, scene: Scene): void => {
  'use gpu';
  const exposed = exposedTo(body, damage, body.radius);
  hit.damage = (exposed + HALF_POINT) >> DAMAGE_BITS;
  hit.crit = 0;
  takeHealth(hit, body, exposed, (trait(body.id, STEP.golden) + scene.salt) & (ONE - 1));
};

/** Whether a shape that has landed goes on to wound the body. */
export const wounds = (body: Body, shape: Shape): boolean => {
  'use gpu';
  return shape.damage > 0 && body.health > 0 && !hasTemper(body, TEMPER.thrivesOn, shape.stimulus);
};

/** `exposure` is the share of the blow that gets through the strain's defences and any shield. */
export const wound = (hit: Hit, body: Body, shape: Shape, exposure: number): void => {
  'use gpu';
  const roll = (trait(body.id, STEP.golden) + shape.salt) & (ONE - 1);
  let factor = part(exposure, ONE + part(ROLL.spread, trait(roll, 64) - HALF));
  hit.crit = roll < shape.critChance ? 1 : 0;
  if (hit.crit === 1) factor = part(factor, ROLL.crit);
  const damage = exposedTo(body, widePart(shape.damage, factor), shape.radius);
  hit.damage = Math.max(((damage + HALF_POINT) >> DAMAGE_BITS) - body.armour, 1);
  takeHealth(hit, body, hit.damage << DAMAGE_BITS, trait(roll, STEP.traitC));
  if (hasTemper(body, TEMPER.slainBy, shape.stimulus)) {
    hit.dealt += body.health << body.healthShift;
    hit.damage = Math.max(hit.damage, hit.dealt);
    body.health = 0;
  }
  body.flash = FODDER.flashTicks;
  recoil(body, shape, Math.min(exposure, ONE));
};

/** Whether a shape that has just met a body acts on it. The charmed are spared all but more charm. */
export const lands = (body: Body, shape: Shape, dartState: number): boolean => {
  'use gpu';
  if (shape.kind === SHAPE_KIND.dart && (shape.damage === 0 || !dartReaches(body, shape, dartState))) return false;
  if (shape.sparesBoss === 1 && body.motion === MOTION.steered) return false;
  return body.state !== STATE.charmed || shape.stimulus === STIMULUS.charm;
};

export const lure = (body: Body, shape: Shape): void => {
  'use gpu';
  if (hasQuirk(body, QUIRK.wary)) return;
  body.lureX = coarse(shape.x - body.x);
  // A way of no length would mean no lure.
  body.lureY = coarse(shape.y - body.y) | 1;
};

/** The share of a hit that reaches fodder which is near this heavy. A charmed one shields none. */
export const shelterOf = (body: Body, heavy: Body): number => {
  'use gpu';
  if (heavy.state === STATE.charmed) return ONE;
  const aura = coarse(heavy.aura);
  return squared(coarse(body.x - heavy.x), coarse(body.y - heavy.y)) < aura * aura ? SHIELDED : ONE;
};

/** The tiles in which a shape must be listed to reach a heavy. The lists allow for fodder's stride, but not a boss's. */
export const tilesUnder = (heavy: Body): number => {
  'use gpu';
  const reach = heavy.radius + (heavy.motion === MOTION.steered ? BOSS_STRIDE : 0);
  return tileBox(columnOf(heavy.x - reach), rowOf(heavy.y - reach), columnOf(heavy.x + reach), rowOf(heavy.y + reach));
};
