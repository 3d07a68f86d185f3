// What a strain's traits do: how it hunts, how it keeps its ranks, and what it resists.
import { MOTION } from '../data/enemies.ts';
import { ATTACKS, DEFENCE, FAMILIES, HUNTS, NO_STRAIN, SELECTION } from '../data/nemesis.ts';
import { CONTAGION, STATE, STIMULUS } from '../data/states.ts';
import { TICK_RATE, TICK_SECONDS } from '../data/world.ts';
import { over } from './exact.ts';
import { HALF, limit, ONE, part, ramp, toShare } from './fixed.ts';
import { isLevel } from './heading.ts';
import { flee, hasQuirk, QUIRK } from './kinds.ts';
import { isSolid, MOST } from './states.ts';
import { isDiverted } from './steering.ts';
import type { Bearing, Body, Scene, Shape, Strain } from './swarm-records.generated.ts';
import { STEP, trait } from './traits.ts';
import { toDistance, toLength, toSpeed } from './units.ts';

const POUNCE = {
  range: toDistance(HUNTS.pounce.range),
  beats: HUNTS.pounce.beats,
  strikesAt: toShare(HUNTS.pounce.strikesAt),
  commitsAt: toShare(HUNTS.pounce.commitsAt),
  creep: toSpeed(HUNTS.pounce.creep),
  speed: toSpeed(HUNTS.pounce.speed),
};
const RING = {
  range: toDistance(HUNTS.encircle.range),
  beats: HUNTS.encircle.beats,
  strikesAt: toShare(HUNTS.encircle.strikesAt),
  inner: toDistance(0.8 * HUNTS.encircle.radius),
  outer: toDistance(1.2 * HUNTS.encircle.radius),
  depth: toDistance(HUNTS.encircle.depth),
  speed: toSpeed(HUNTS.encircle.speed),
};
const BURROW = { range: toDistance(HUNTS.burrow.range), speed: toSpeed(HUNTS.burrow.speed) };
/** The gap is a power of two, so that a mask finds the nearest file. */
const FILES = {
  gap: toLength(DEFENCE.fileGap),
  width: toLength(DEFENCE.fileWidth),
  pull: toShare(DEFENCE.fileReturn * TICK_SECONDS),
};
const EXPOSURE = { resisted: toShare(DEFENCE.resisted), feared: toShare(DEFENCE.feared) };
const SHAKEN_OFF = Math.round((DEFENCE.shakeOffSeconds * TICK_RATE) / CONTAGION.timerTicks);
const MENACE = { range: toDistance(SELECTION.menaceRange), most: 8 };
/** The four states, and the stimuli that bring them, are numbered from 1 in the order of ATTACKS. */
const ATTACK = { beforeStates: ATTACKS.indexOf('fire') - 1, force: FAMILIES.indexOf('force') };

const beatOf = (scene: Scene, beats: number): number => {
  'use gpu';
  return (scene.huntPhase * beats) & (ONE - 1);
};

/** Each keeps a place of its own across a rank, or the finest fodder would draw it as thin as a thread. */
const ownOffset = (body: Body, width: number): number => {
  'use gpu';
  return part(width, trait(body.id, STEP.golden) - HALF);
};

/** Replaces the body's wish with one speed towards its ship and another around it. */
const stalk = (body: Body, toward: Bearing, inward: number, around: number): void => {
  'use gpu';
  body.wishX = part(inward, toward.x) - part(around, toward.y);
  body.wishY = part(inward, toward.y) + part(around, toward.x);
};

const pounce = (body: Body, toward: Bearing, beat: number): void => {
  'use gpu';
  if (beat < POUNCE.commitsAt) {
    stalk(body, toward, beat < POUNCE.strikesAt ? POUNCE.creep : POUNCE.speed, 0);
  } else {
    body.wishX = body.vx;
    body.wishY = body.vy;
  }
};

const encircle = (body: Body, toward: Bearing, beat: number): void => {
  'use gpu';
  const astray = 2 * ramp(toward.distance + ownOffset(body, RING.depth), RING.inner, RING.outer) - ONE;
  if (beat < RING.strikesAt) stalk(body, toward, part(RING.speed, astray), RING.speed);
  else stalk(body, toward, RING.speed, part(RING.speed, HALF));
};

/** The strain that a body acts as and is tallied to. Part of a giant has no traits of its own. */
export const actingStrain = (body: Body): number => {
  'use gpu';
  return body.motion === MOTION.member ? NO_STRAIN : body.strain;
};

/** What is below neither hurts nor is aimed at, and only force reaches it. Ice stays on top. */
export const isBelow = (body: Body, scene: Scene): boolean => {
  'use gpu';
  return ((scene.strainsBelow >> actingStrain(body)) & 1) === 1 && !isSolid(body);
};

const keepFile = (body: Body): void => {
  'use gpu';
  const level = isLevel(body.heading);
  const aside = part(
    (FILES.gap >> 1) - (((level ? body.y : body.x) + ownOffset(body, FILES.width)) & (FILES.gap - 1)),
    FILES.pull,
  );
  if (level) body.wishY += aside;
  else body.wishX += aside;
};

/** Bends or replaces the wish that steering has made. */
export const followInstinct = (body: Body, strain: Strain, toward: Bearing, scene: Scene): void => {
  'use gpu';
  if (isDiverted(body)) return;
  if (hasQuirk(body, QUIRK.timid)) {
    flee(body, toward);
    return;
  }
  if (strain.firebreak === 1) keepFile(body);
  if (strain.pounce === 1 && toward.distance < POUNCE.range) pounce(body, toward, beatOf(scene, POUNCE.beats));
  else if (strain.encircle === 1 && toward.distance < RING.range) encircle(body, toward, beatOf(scene, RING.beats));
  else if (toward.distance < BURROW.range && isBelow(body, scene)) stalk(body, toward, BURROW.speed, 0);
};

const holds = (attacks: number, attack: number): boolean => {
  'use gpu';
  return ((attacks >> attack) & 1) === 1;
};

/** Its place in ATTACKS. A lure counts as a charm. */
const attackOf = (shape: Shape): number => {
  'use gpu';
  if (shape.stimulus === STIMULUS.lure) return ATTACK.beforeStates + STIMULUS.charm;
  if (shape.stimulus === STIMULUS.none || shape.stimulus > STIMULUS.charm) return shape.family;
  return ATTACK.beforeStates + shape.stimulus;
};

/** The share of a shape's damage that a body takes. At none, the shape has passed it by. */
export const exposureTo = (body: Body, strain: Strain, shape: Shape, scene: Scene): number => {
  'use gpu';
  const attack = attackOf(shape);
  if (attack !== ATTACK.force && isBelow(body, scene)) return 0;
  if (!holds(strain.resists, attack)) {
    if (holds(strain.fears, attack)) return EXPOSURE.feared;
    return ONE;
  }
  return shape.stimulus === STIMULUS.lure ? 0 : EXPOSURE.resisted;
};

/** Shortens or draws out a state that a body has just entered. */
export const temperState = (body: Body, strain: Strain): void => {
  'use gpu';
  if (body.state === STATE.none || body.state > STATE.charmed) return;
  const attack = ATTACK.beforeStates + body.state;
  if (holds(strain.resists, attack)) body.stateTimer = Math.min(body.stateTimer, SHAKEN_OFF);
  else if (holds(strain.fears, attack)) body.stateTimer = Math.min(2 * body.stateTimer, MOST.timer);
};

/** From 0, out of range or harmless, to MENACE.most on top of the ship. */
export const menaceOf = (body: Body, distance: number): number => {
  'use gpu';
  if (isSolid(body) || body.state === STATE.charmed || hasQuirk(body, QUIRK.timid)) return 0;
  return limit(MENACE.most - over((MENACE.most + 1) * distance, MENACE.range), 0, MENACE.most);
};
