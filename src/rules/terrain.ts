// Rock, currents and vents. Each tile of a repeating strip holds its centre's distance from rock, with the slope and
// the bend of that distance, so that one load places a wall to within a pixel anywhere in the tile.
import { STEERING } from '../data/crowd.ts';
import { MOTION } from '../data/enemies.ts';
import { STRIP_COLUMNS, TERRAIN } from '../data/seas.ts';
import { STATE } from '../data/states.ts';
import { TILE } from '../data/world.ts';
import { times } from './exact.ts';
import { limit, norm, ONE, part, ramp, ratio, SHARE_BITS, toShare, widePart } from './fixed.ts';
import { isLevel } from './heading.ts';
import { isSolid } from './states.ts';
import { BOUNDS } from './steering.ts';
import type { Body, Ground, Scene } from './swarm-records.generated.ts';
import { centreOf, rowOf, TILE_BITS } from './tiles.ts';
import { FIRST_HEAVY_ID, STEP, trait } from './traits.ts';
import { coarse, DISTANCE_PIXEL, PIXEL, toLength, toSpeed } from './units.ts';

/** A bend times the square of a distance has this many bits of fraction. */
export const BEND_BITS = 16;
/** The heat at a vent's mouth, which every enemy there feels. */
export const FULL_HEAT = 15;

const TILE_LENGTH = toLength(TILE);
const HALF_TILE = TILE_LENGTH / 2;
const LENGTH_OF_DISTANCE = PIXEL / DISTANCE_PIXEL;
const TURN_WITHIN = toLength(TERRAIN.turnWithin);
const HEAVY_CLEARANCE = toShare(TERRAIN.heavyClearance);
const AGILITY = toShare(STEERING.agility);
const FASTEST = toSpeed(STEERING.maxVelocity);
/** A wish can be many times the top speed, and its square must fit. */
const STRONGEST_WISH = 4 * FASTEST;

/** The tile of the strip that lies under a point of the field. */
export const groundTile = (x: number, y: number, shift: number): number => {
  'use gpu';
  return rowOf(y) * STRIP_COLUMNS + (((x + shift) >> TILE_BITS) & (STRIP_COLUMNS - 1));
};

/** Carries the distance in a tile's record from its centre to a point. */
export const locate = (ground: Ground, x: number, y: number, shift: number): void => {
  'use gpu';
  const offsetX = ((x + shift) & (TILE_LENGTH - 1)) - HALF_TILE;
  const offsetY = limit(y - centreOf(rowOf(y)), 0 - HALF_TILE, HALF_TILE);
  const along = coarse(part(offsetY, ground.normalX) - part(offsetX, ground.normalY));
  const bulge = times(times(along, along) * LENGTH_OF_DISTANCE, ground.bend) >> BEND_BITS;
  ground.distance += part(offsetX, ground.normalX) + part(offsetY, ground.normalY) + bulge;
};

/** Bosses and creatures made of swarm pass over rock and currents. */
export const feelsTerrain = (body: Body): boolean => {
  'use gpu';
  return body.motion !== MOTION.steered && body.motion !== MOTION.member && body.motion !== MOTION.spark;
};

/** The water between a body and rock, which is negative if they overlap. */
const gapTo = (body: Body, ground: Ground, scene: Scene): number => {
  'use gpu';
  if (body.id >= FIRST_HEAVY_ID) return ground.distance - part(body.radius, HEAVY_CLEARANCE);
  return ground.distance - (scene.spacing >> 1);
};

/**
 * Moves a new body out of rock. It is first mirrored across its heading, which keeps a shoal spread and out of sight,
 * and then, on the `last` try, put on the nearest shore.
 */
export const leaveRock = (body: Body, ground: Ground, scene: Scene, last: boolean): void => {
  'use gpu';
  const depth = 0 - gapTo(body, ground, scene);
  if (depth <= 0) return;
  if (last) {
    body.x += widePart(depth, ground.normalX);
    body.y += widePart(depth, ground.normalY);
  } else if (isLevel(body.heading)) {
    body.y += ground.normalY < 0 ? 0 - 2 * depth : 2 * depth;
  } else {
    body.x += ground.normalX < 0 ? 0 - 2 * depth : 2 * depth;
  }
  body.x = limit(body.x, BOUNDS.least, BOUNDS.right);
  body.y = limit(body.y, BOUNDS.least, BOUNDS.bottom);
};

/**
 * Turns a wish that heads into rock along it. The more squarely it does, the more a body keeps to the way round that it
 * has begun, or a seeker would stop opposite its ship.
 */
const turnAside = (body: Body, ground: Ground, gap: number): void => {
  'use gpu';
  const wishX = limit(body.wishX, 0 - STRONGEST_WISH, STRONGEST_WISH);
  const wishY = limit(body.wishY, 0 - STRONGEST_WISH, STRONGEST_WISH);
  const inward = 0 - part(wishX, ground.normalX) - part(wishY, ground.normalY);
  if (inward <= 0) return;
  const along = part(wishY, ground.normalX) - part(wishX, ground.normalY);
  const speed = norm(wishX, wishY);
  const sliding = part(body.vy, ground.normalX) - part(body.vx, ground.normalY);
  const course = along + TERRAIN.persistence * part(sliding, ratio(inward, speed + 1));
  const turned = (course < 0 ? 0 - speed : speed) - along;
  // It turns before it stops closing in, so that it keeps to a shore that curves away.
  const aside = part(turned, part(AGILITY, ONE - ramp(gap, TURN_WITHIN >> 1, TURN_WITHIN)));
  const back = part(inward, part(AGILITY, ONE - ramp(gap, 0, TURN_WITHIN)));
  body.kickX += part(back, ground.normalX) - part(aside, ground.normalY);
  body.kickY += part(back, ground.normalY) + part(aside, ground.normalX);
};

/** Lets a body close at most half of the gap in a tick, since it next looks two ticks from now. An overlap is undone at once. */
const stopShort = (body: Body, ground: Ground, gap: number, scene: Scene): void => {
  'use gpu';
  const vx = limit(body.vx + body.kickX, 0 - FASTEST, FASTEST);
  const vy = limit(body.vy + body.kickY, 0 - FASTEST, FASTEST);
  const outward = part(vx + scene.terrainSpeed, ground.normalX) + part(vy, ground.normalY);
  const excess = Math.min(0 - Math.min(gap >> 1, gap), FASTEST) - outward;
  if (excess <= 0) return;
  body.kickX = vx - body.vx + part(excess, ground.normalX);
  body.kickY = vy - body.vy + part(excess, ground.normalY);
};

/** The last word on a body's velocity in a steering tick. */
export const meetTerrain = (body: Body, ground: Ground, scene: Scene): void => {
  'use gpu';
  const gap = gapTo(body, ground, scene);
  if (isSolid(body)) {
    // Ice cannot give way, so rock that scrolls into it breaks it.
    if (ground.distance >= 0) return;
    body.state = STATE.none;
    body.stateTimer = 0;
    body.kickX = 0;
    body.kickY = 0;
    return;
  }
  body.kickX += part(ground.currentX, AGILITY);
  body.kickY += part(ground.currentY, AGILITY);
  if (gap >= TURN_WITHIN) return;
  turnAside(body, ground, gap);
  stopShort(body, ground, gap, scene);
};

/** Each enemy has a heat that it can bear, so a vent's edge is round and soft though its tiles are square. */
export const isScorched = (body: Body, ground: Ground, scene: Scene): boolean => {
  'use gpu';
  const bearable = (FULL_HEAT * trait(body.id, STEP.traitB)) >> SHARE_BITS;
  return ground.heat > bearable && (scene.erupting & ground.ventGroup) !== 0;
};
