// How a particle becomes sprites. WebGPU runs this in its vertex shaders, WebGL2 on the CPU.

import { ENERGY, FOOD, FORCE, LOYALTY } from '../data/colony.ts';
import { PARTICLE_LOOK, TRAIL } from '../data/colony-looks.ts';
import { CORE } from '../data/dna.ts';
import type { FloatParticle } from './colony-records.generated.ts';
import type { Look, Sprite } from './drawing.ts';
import { magnitude } from './math.ts';

/** What is the same for every particle of a frame. */
export class Staging {
  count = 0;
  /** How far behind the last tick the frame is, in ticks. */
  lag = 0;
  /** How much of the dish a pixel of the screen spans. */
  pixel = 0;
  /** From 0 to 1: how strongly converts flash, and how brightly every body lights the water. */
  flashes = 0;
  aura = 0;
  /** What the light of bodies is multiplied by. */
  exposure = 1;
  /** The latest mark of the trails, and how far the present is from it towards the next. */
  newestMark = 0;
  phase = 0;
  /** The inspected slot, and the radius of its senses. */
  watched = -1;
  reach = 0;
}

/** Where a particle was at two marks in a row. */
export class Wake {
  x = 0;
  y = 0;
  olderX = 0;
  olderY = 0;
}

/** Puts a shape of no size and no light where the particle is. */
const place = (sprite: Sprite, particle: FloatParticle, shape: Look, staging: Staging): void => {
  'use gpu';
  sprite.x = particle.x - particle.vx * staging.lag;
  sprite.y = particle.y - particle.vy * staging.lag;
  sprite.axisX = 0;
  sprite.axisY = 0;
  sprite.u = shape.u;
  sprite.v = shape.v;
  sprite.width = shape.width;
  sprite.height = shape.height;
  sprite.breadth = 1;
  sprite.alpha = 0;
};

const shine = (sprite: Sprite, look: Look, light: number, white: number): void => {
  'use gpu';
  sprite.red = look.red * light + white;
  sprite.green = look.green * light + white;
  sprite.blue = look.blue * light + white;
};

/** Draws the sprite out into a line from where it is. */
const extend = (sprite: Sprite, dx: number, dy: number, halfWidth: number): void => {
  'use gpu';
  sprite.axisX = dx / 2;
  sprite.axisY = dy / 2;
  sprite.x += sprite.axisX;
  sprite.y += sprite.axisY;
  sprite.breadth = (2 * halfWidth) / (magnitude(dx, dy) + 0.001);
};

/** From `starved` when it has no energy to 1 when it is fed. */
const byHunger = (particle: FloatParticle, starved: number): number => {
  'use gpu';
  const fullness = particle.species === FOOD.species ? ENERGY.fed : particle.energy;
  return starved + (1 - starved) * Math.min(fullness / ENERGY.fed, 1);
};

const bodySize = (look: Look, staging: Staging): number => {
  'use gpu';
  return Math.max(look.size, PARTICLE_LOOK.leastPixels * staging.pixel);
};

export const dressBody = (sprite: Sprite, particle: FloatParticle, look: Look, wake: Wake, staging: Staging): void => {
  'use gpu';
  place(sprite, particle, look, staging);
  const flash = (particle.flash / LOYALTY.flashBeats) * staging.flashes;
  const size = bodySize(look, staging);
  // Velocity trembles from tick to tick, but the way that it has come does not.
  const headingX = sprite.x - wake.x - (wake.olderX - wake.x) * (1 - staging.phase) + 0.01;
  const headingY = sprite.y - wake.y - (wake.olderY - wake.y) * (1 - staging.phase);
  const scale =
    (size * (byHunger(particle, PARTICLE_LOOK.starvedSize) + 0.5 * flash)) / (magnitude(headingX, headingY) + 0.0001);
  sprite.axisX = headingX * scale;
  sprite.axisY = headingY * scale;
  // One that is swollen to stay visible is dimmed, or a vast battle would be a glare.
  const light = Math.sqrt(look.size / size);
  shine(sprite, look, light * staging.exposure * byHunger(particle, PARTICLE_LOOK.starvedLight), 0.8 * flash * light);
  sprite.alpha = PARTICLE_LOOK.opacity * light;
};

/** The light around a body, which runs together into the flesh of a cell; or the ring that spreads from a convert. */
export const dressAura = (
  sprite: Sprite,
  particle: FloatParticle,
  look: Look,
  glow: Look,
  ring: Look,
  staging: Staging,
): void => {
  'use gpu';
  const flash = particle.flash / LOYALTY.flashBeats;
  if (flash > 0) {
    place(sprite, particle, ring, staging);
    sprite.axisX = look.size * PARTICLE_LOOK.flashSize * (1.3 - flash);
    shine(sprite, look, flash * (0.6 + 1.6 * staging.flashes), 0.3 * flash * staging.flashes);
    return;
  }
  place(sprite, particle, glow, staging);
  if (staging.aura > 0) sprite.axisX = look.size * PARTICLE_LOOK.auraSize;
  shine(sprite, look, PARTICLE_LOOK.auraLight * staging.aura * byHunger(particle, 0), 0);
};

/** One link of a trail. The first grows from the body as the last shrinks away. */
export const dressTrail = (
  sprite: Sprite,
  particle: FloatParticle,
  look: Look,
  line: Look,
  wake: Wake,
  link: number,
  staging: Staging,
): void => {
  'use gpu';
  place(sprite, particle, line, staging);
  if (link > 0) {
    sprite.x = wake.x;
    sprite.y = wake.y;
  }
  const dx = wake.olderX - sprite.x;
  const dy = wake.olderY - sprite.y;
  // The reborn appear somewhere new, and did not swim there.
  if (particle.species === FOOD.species || magnitude(dx, dy) > FORCE.maxSpeed * (TRAIL.gapTicks + 1)) return;
  const kept = Math.min(TRAIL.marks - link - staging.phase, 1);
  const youth = 1 - Math.max(link + staging.phase - 0.5, 0) / (TRAIL.marks - 0.4);
  extend(sprite, dx * kept, dy * kept, TRAIL.halfWidth * (0.4 + 0.6 * youth));
  shine(sprite, look, TRAIL.light * youth * byHunger(particle, PARTICLE_LOOK.starvedLight), 0);
};

/** The shaft of the arrow that shows the force on a particle, or as part 1 its head. */
export const dressArrow = (
  sprite: Sprite,
  particle: FloatParticle,
  shape: Look,
  part: number,
  staging: Staging,
): void => {
  'use gpu';
  place(sprite, particle, shape, staging);
  const force = magnitude(particle.forceX, particle.forceY);
  if (force === 0 || particle.species === FOOD.species) return;
  const length = Math.min(PARTICLE_LOOK.arrowLength * Math.sqrt(force), PARTICLE_LOOK.longestArrow);
  const alongX = particle.forceX / force;
  const alongY = particle.forceY / force;
  shine(sprite, shape, 0.6, 0);
  if (part === 0) {
    extend(sprite, alongX * length, alongY * length, Math.max(shape.size, staging.pixel));
    return;
  }
  sprite.x += alongX * length;
  sprite.y += alongY * length;
  sprite.axisX = alongX * shape.size;
  sprite.axisY = alongY * shape.size;
};

/** A ring around the inspected particle, or as part 1 the edge of its senses. */
export const dressHalo = (
  sprite: Sprite,
  particle: FloatParticle,
  ring: Look,
  part: number,
  staging: Staging,
): void => {
  'use gpu';
  place(sprite, particle, ring, staging);
  sprite.axisX = Math.max(CORE.radius + part * (staging.reach - CORE.radius), 8 * staging.pixel);
  shine(sprite, ring, 3 - 2.3 * part, 0);
};
