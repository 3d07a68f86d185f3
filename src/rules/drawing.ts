// How an enemy becomes a sprite. WebGPU runs this in its vertex and splat shaders, WebGL2 on the CPU.

import { FODDER, SPARK } from '../data/crowd.ts';
import { MOTION } from '../data/enemies.ts';
import { STRAIN_LOOK, SWARM_LOOK } from '../data/looks.ts';
import { HUNTS } from '../data/nemesis.ts';
import { STATE } from '../data/states.ts';
import { FIELD } from '../data/world.ts';
import { clamp, fraction, magnitude, offsetsOf } from './math.ts';
import { tintMember } from './member-drawing.ts';
import type { FloatBody } from './swarm-records.generated.ts';
import { IDS, STEP } from './traits.ts';

/** One quad of the atlas. Its colour is premultiplied, so an alpha of zero adds light. */
export class Sprite {
  x = 0;
  y = 0;
  /** From its centre to the middle of its leading edge. */
  axisX = 0;
  axisY = 0;
  u = 0;
  v = 0;
  width = 0;
  height = 0;
  red = 0;
  green = 0;
  blue = 0;
  alpha = 0;
  /** Its breadth over its length. */
  breadth = 0;
  /** One more than the slot of the dart that it shows, which is hidden the moment that the swarm stops it; else 0. */
  dart = 0;
  unusedA = 0;
  unusedB = 0;
}

export const SPRITE_AT = offsetsOf(new Sprite());

/** How one kind of creature is drawn: its strip of frames in the atlas, its size and its tint. */
export class Look {
  u = 0;
  v = 0;
  width = 0;
  height = 0;
  frames = 0;
  breadth = 0;
  size = 0;
  red = 0;
  green = 0;
  blue = 0;
  /** A wave of light: beats a second, its depth, and beats in a pixel. */
  pulseRate = 0;
  pulseDepth = 0;
  pulseSlope = 0;
  /** One over the speed at which it is brightest and narrowest, or 0 if speed makes no difference. */
  surge = 0;
  /** Times the size of a state's sprite on it. */
  stateSize = 1;
  /** The state in which it keeps its own sprite, and flares, or -1. */
  thrivesIn = -1;
  /** 1 if it dims while it is below. */
  burrows = 0;
}

/** The instant that is being drawn. */
export class Moment {
  seconds = 0;
  /** How far behind the last tick it is, in seconds. */
  lag = 0;
  /** The distance between packed fodder. */
  spacing = 0;
  /** From 0 to 1: how strongly hits flash. */
  flashes = 0;
  playerX = 0;
  playerY = 0;
}

/** Places a sprite on a body, at the frame of its swim that its id and the time call for. */
export const follow = (sprite: Sprite, body: FloatBody, look: Look, moment: Moment): void => {
  'use gpu';
  const cycles = (moment.seconds * SWARM_LOOK.framesPerSecond) / look.frames + fraction((body.id * STEP.golden) / IDS);
  sprite.x = body.x - body.vx * moment.lag;
  sprite.y = body.y - body.vy * moment.lag;
  sprite.u = look.u + Math.floor(fraction(cycles) * look.frames) * look.width;
  sprite.v = look.v;
  sprite.width = look.width;
  sprite.height = look.height;
  sprite.breadth = look.breadth;
};

export const edgeFade = (body: FloatBody): number => {
  'use gpu';
  const outsideX = Math.abs(body.x - FIELD.width / 2) - FIELD.width / 2;
  const outsideY = Math.abs(body.y - FIELD.height / 2) - FIELD.height / 2;
  return clamp(1 - Math.max(outsideX, outsideY) / SWARM_LOOK.edgeFade, 0, 1);
};

const DIVE = { rate: HUNTS.burrow.beats / HUNTS.roundSeconds, half: HUNTS.burrow.strikesAt / 2 };

/** What a strain's traits multiply its light by. */
const traitLight = (body: FloatBody, look: Look, moment: Moment): number => {
  'use gpu';
  const beat = fraction(moment.seconds * look.pulseRate + (body.x + 0.5 * body.y) * look.pulseSlope);
  const pulse = 1 + look.pulseDepth * (0.4 + 0.6 * moment.flashes) * (4 * Math.abs(beat - 0.5) - 1);
  if (look.burrows === 0 || body.state === STATE.frozen) return pulse;
  const depth = (DIVE.half - Math.abs(fraction(moment.seconds * DIVE.rate) - DIVE.half)) / STRAIN_LOOK.diveShare;
  return pulse * (1 - (1 - STRAIN_LOOK.lightBelow) * clamp(depth, 0, 1));
};

export const dressFodder = (sprite: Sprite, body: FloatBody, look: Look, moment: Moment): void => {
  'use gpu';
  follow(sprite, body, look, moment);
  const speed = magnitude(body.vx, body.vy) + 0.01;
  const variety = fraction((body.id * STEP.traitC) / IDS);
  let size = moment.spacing * look.size * (0.85 + 0.3 * variety);
  // A shoal catches the light as it turns, which is what makes its waves visible.
  let light = edgeFade(body) * (0.5 + 0.22 * variety + clamp((body.vy / speed) * 0.7, -0.12, 0.2));
  if (body.motion !== MOTION.member) light *= traitLight(body, look, moment);
  if (look.surge > 0) {
    const effort = Math.min(speed * look.surge, 1);
    size *= 0.9 + 0.3 * effort;
    sprite.breadth *= 1.15 - 0.5 * effort;
    light *= 0.9 + effort * (0.3 + 0.5 * moment.flashes);
  }
  let white = (body.flash / FODDER.flashTicks) * moment.flashes;
  if (body.state === look.thrivesIn) {
    size *= SWARM_LOOK.thriving.size;
    light *= SWARM_LOOK.thriving.light;
    white = Math.max(white, SWARM_LOOK.thriving.white);
  }
  if (body.motion === MOTION.spark) {
    const life = body.health / SPARK.ticks;
    size *= 0.35 + 0.65 * life;
    sprite.breadth *= 0.5;
    light = edgeFade(body) * life * 1.6;
    white = life * life * (0.2 + 0.6 * moment.flashes);
  }
  sprite.axisX = (body.vx / speed) * size;
  sprite.axisY = (body.vy / speed) * size;
  sprite.red = (look.red + white * 0.3) * light;
  sprite.green = (look.green + white * 0.7) * light;
  sprite.blue = (look.blue + white * 0.9) * light;
  sprite.alpha = 0;
  if (body.motion === MOTION.member) tintMember(sprite, body, moment, edgeFade(body) * (1 + white));
};

export const dressHeavy = (sprite: Sprite, body: FloatBody, look: Look, moment: Moment): void => {
  'use gpu';
  follow(sprite, body, look, moment);
  let headingX = body.vx;
  let headingY = body.vy;
  // A boss watches the player, however it drifts, and so does whatever ice holds still.
  if (body.motion === MOTION.steered || (body.vx === 0 && body.vy === 0)) {
    headingX = moment.playerX - body.x;
    headingY = moment.playerY - body.y;
  }
  const scale = (body.radius * look.size) / (magnitude(headingX, headingY) + 0.01);
  sprite.axisX = headingX * scale;
  sprite.axisY = headingY * scale;
  sprite.alpha = edgeFade(body);
  if (body.motion === MOTION.steered) sprite.alpha = 1;
  // The bigger it is the more often it is hit, so the less it flashes.
  const flash = (body.flash / FODDER.flashTicks) * moment.flashes * Math.min(24 / body.radius, 1);
  sprite.red = (look.red + flash * 1.5) * sprite.alpha;
  sprite.green = (look.green + flash * 2.5) * sprite.alpha;
  sprite.blue = (look.blue + flash * 4) * sprite.alpha;
};
