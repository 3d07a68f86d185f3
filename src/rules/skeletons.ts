// Creatures made of swarm. A member is fodder that keeps to one place on a skeleton which the game moves. Its id says
// which place, so a hole that is carved stays a hole, and its `heading` says which skeleton.
import { STEERING } from '../data/crowd.ts';
import { FODDER_TYPES, MOTION } from '../data/enemies.ts';
import { MEMBER } from '../data/giants.ts';
import { STATE } from '../data/states.ts';
import { TICK_SECONDS } from '../data/world.ts';
import { times } from './exact.ts';
import { limit, ONE, part, positive, ramp, SHARE_BITS, squared, toShare, wave } from './fixed.ts';
import { hasQuirk, QUIRK } from './kinds.ts';
import { kickAlong } from './separation.ts';
import { bearAlong } from './ships.ts';
import { isSolid } from './states.ts';
import { isDiverted } from './steering.ts';
import type { Bearing, Body, Bone, Mouth, Scene, Skeleton } from './swarm-records.generated.ts';
import { STEP, trait } from './traits.ts';
import { coarse, DISTANCE_PIXEL, PIXEL, toDistance, toSpeed } from './units.ts';

const PLAIN_KIND = FODDER_TYPES.grunt.kind;
/** Places lie in order along all the bones, and in golden steps across them. Strains give more places than ids alone. */
export const PLACES = { strainBits: 3, count: ONE << 3, goldenStep: 20_251 } as const;

const GRIP = toShare(MEMBER.grip);
/** From a distance to the speed that closes it. */
const SPRING = toShare((MEMBER.spring * TICK_SECONDS * PIXEL) / DISTANCE_PIXEL);
const HOMING = { least: toSpeed(MEMBER.homingSpeed), spread: toSpeed(MEMBER.homingSpread) };
const SWIRL = { share: toShare(MEMBER.swirl), from: toDistance(MEMBER.swirlFrom), at: toDistance(MEMBER.swirlAt) };
const ROAMING = { least: toDistance(MEMBER.roaming), spread: toDistance(MEMBER.roamingSpread), lostPerSpacing: 2 };
const QUARTER_TURN = ONE / 4;
const SLACK = toDistance(MEMBER.slack);
const COVER = toDistance(MEMBER.coverRadius);
const BURST_KICK = toSpeed(MEMBER.burstKick);
const CORE_STRIDE = toSpeed(STEERING.maxBossVelocity);

const placeOf = (body: Body): number => {
  'use gpu';
  return (body.id << PLACES.strainBits) | body.strain;
};

/** The member's bone in the whole part, and how far along that it is in the share below. */
const reachAlong = (body: Body, skeleton: Skeleton): number => {
  'use gpu';
  return times(placeOf(body), skeleton.boneCount) >> PLACES.strainBits;
};

export const boneOf = (body: Body, skeleton: Skeleton): number => {
  'use gpu';
  return reachAlong(body, skeleton) >> SHARE_BITS;
};

const between = (from: number, to: number, share: number): number => {
  'use gpu';
  return from + part(to - from, share);
};

/** Whether it is a member that no lure or charm has drawn away. */
export const keepsPlace = (body: Body): boolean => {
  'use gpu';
  return body.motion === MOTION.member && !isDiverted(body);
};

/**
 * How far it circles from its place. Most stay close and a few range wide, which keeps the body alive to the eye. Large
 * fodder ranges less, since its neighbours push it about as far.
 */
const rangeOf = (body: Body, scene: Scene): number => {
  'use gpu';
  const boldness = trait(placeOf(body), STEP.traitD);
  const cubed = part(boldness, part(boldness, boldness));
  return (
    ROAMING.least +
    part(positive(ROAMING.spread - times(coarse(scene.spacing), ROAMING.lostPerSpacing)), part(cubed, cubed))
  );
};

/** Swims with its place and closes the gap to it. `toward` is only room to work in. */
export const swimInPlace = (body: Body, toward: Bearing, skeleton: Skeleton, bone: Bone, scene: Scene): void => {
  'use gpu';
  const along = reachAlong(body, skeleton) & (ONE - 1);
  const across = ((times(placeOf(body), PLACES.goldenStep) & (PLACES.count - 1)) >> (PLACES.strainBits - 1)) - ONE;
  const x = between(coarse(bone.x), coarse(bone.endX), along);
  const y = between(coarse(bone.y), coarse(bone.endY), along);
  const asideX = part(between(coarse(bone.sideX), coarse(bone.endSideX), along), across);
  const asideY = part(between(coarse(bone.sideY), coarse(bone.endSideY), along), across);
  const range = rangeOf(body, scene);
  const turns = trait(body.id + body.strain * STEP.traitC, STEP.traitA) + scene.ripplePhase;
  const gapX = x + asideX + part(range, wave(turns + QUARTER_TURN)) - coarse(body.x);
  bearAlong(toward, gapX, y + asideY + part(range, wave(turns)) - coarse(body.y));
  const homing = HOMING.least + part(HOMING.spread, trait(body.id, STEP.traitC));
  const closing = Math.min(part(positive(toward.distance - SLACK), SPRING), homing);
  // From afar it comes in on a curve, and takes no notice of how its place moves.
  const farness = ramp(toward.distance, SWIRL.from, SWIRL.at);
  const swirl = part(closing, part(SWIRL.share, farness));
  const wishX = part(between(bone.vx, bone.endVx, along), ONE - farness) + part(closing, toward.x);
  const wishY = part(between(bone.vy, bone.endVy, along), ONE - farness) + part(closing, toward.y);
  body.kickX += part(wishX - part(swirl, toward.y) - body.vx, GRIP);
  body.kickY += part(wishY + part(swirl, toward.x) - body.vy, GRIP);
};

const isWithin = (body: Body, x: number, y: number, reach: number): boolean => {
  'use gpu';
  return squared(coarse(body.x - x), coarse(body.y - y)) < reach * reach;
};

/** Free fodder in the mouth may become a member, with a member's health. It leaves its quirks behind. */
export const meetMouth = (body: Body, mouth: Mouth, scene: Scene): void => {
  'use gpu';
  if (((trait(body.id, STEP.traitB) + scene.salt) & (ONE - 1)) >= mouth.appetite) return;
  if (body.motion === MOTION.member || isSolid(body) || body.state === STATE.charmed) return;
  if (!isWithin(body, mouth.x, mouth.y, coarse(mouth.radius))) return;
  body.motion = MOTION.member;
  if (hasQuirk(body, QUIRK.any)) body.kind = PLAIN_KIND;
  body.heading = mouth.skeleton;
  body.health = mouth.health;
  body.healthShift = mouth.healthShift;
};

/** What a skeleton does to a member: lets it go, mends it, or throws it out dead. */
export const meetFate = (body: Body, skeleton: Skeleton): void => {
  'use gpu';
  if (skeleton.boneCount === 0) {
    body.motion = MOTION.weave;
    body.heading = 0;
  } else if (skeleton.health > 0) {
    body.health = skeleton.health;
    body.healthShift = skeleton.healthShift;
    body.state = STATE.none;
    body.stateTimer = 0;
  } else if (body.state !== STATE.charmed && isWithin(body, skeleton.x, skeleton.y, coarse(skeleton.burst))) {
    body.health = 0;
    kickAlong(body, coarse(body.x - skeleton.x), coarse(body.y - skeleton.y), BURST_KICK);
  }
};

/** Whether it counts towards its creature's mass. */
export const isLoyalMember = (body: Body): boolean => {
  'use gpu';
  return body.motion === MOTION.member && body.state !== STATE.charmed;
};

export const coversCore = (body: Body, skeleton: Skeleton): boolean => {
  'use gpu';
  return isWithin(body, skeleton.x, skeleton.y, COVER);
};

/** Moves a steered heavy to where its skeleton's core is. */
export const followCore = (body: Body, skeleton: Skeleton): void => {
  'use gpu';
  body.vx = limit(skeleton.x - body.x, 0 - CORE_STRIDE, CORE_STRIDE);
  body.vy = limit(skeleton.y - body.y, 0 - CORE_STRIDE, CORE_STRIDE);
  body.x += body.vx;
  body.y += body.vy;
};
