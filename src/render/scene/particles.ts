// Short-lived flourishes: sparks, rings and flares. They draw on a random stream of their own.
import { CAPS } from '../../data/caps.ts';
import { COLOURS, type Colour } from '../../data/looks.ts';
import { magnitude } from '../../rules/math.ts';
import { Pool } from '../../util/pool.ts';
import { Random } from '../../util/random.ts';
import { SPRITES, type SpriteName } from '../art/layout.ts';
import type { Picture } from '../picture.ts';

class Particle {
  sprite: SpriteName = 'spark';
  colour: Colour = COLOURS.white;
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  angle = 0;
  startSize = 0;
  endSize = 0;
  /** Negative while it waits to appear. */
  age = 0;
  seconds = 0;
}

/** The share of its speed that a spark keeps after a second. */
const DRAG = 0.02;
/** A 'beam' particle is a bar that starts at its place and is as long as its size. */
const BAR_HALF_WIDTH = 7.5;
const BOLT = { piece: 34, stray: 15, seconds: 0.24 };

export class Particles {
  readonly pool = new Pool(CAPS.particles, () => new Particle());
  readonly random = new Random(1);

  /** A sprite that grows or shrinks where it is while it fades, and plays its frames if it has any. */
  flash(
    sprite: SpriteName,
    x: number,
    y: number,
    startSize: number,
    endSize: number,
    seconds: number,
    colour: Colour,
  ): Particle | undefined {
    const particle = this.pool.add();
    if (!particle) return undefined;
    particle.sprite = sprite;
    particle.colour = colour;
    particle.x = x;
    particle.y = y;
    particle.vx = 0;
    particle.vy = 0;
    particle.angle = 0;
    particle.startSize = startSize;
    particle.endSize = endSize;
    particle.age = 0;
    particle.seconds = seconds;
    return particle;
  }

  burst(
    x: number,
    y: number,
    count: number,
    speed: number,
    size: number,
    colour: Colour,
    sprite: SpriteName = 'spark',
  ): void {
    const { random } = this;
    for (let index = 0; index < count; index++) {
      const spark = this.flash(sprite, x, y, size, size / 3, random.between(0.3, 0.7), colour);
      if (!spark) return;
      const pace = speed * random.between(0.35, 1);
      spark.angle = random.between(0, 2 * Math.PI);
      spark.vx = Math.cos(spark.angle) * pace;
      spark.vy = Math.sin(spark.angle) * pace;
    }
  }

  /** A crooked line of short bars between the ends of a straight jump. */
  bolt(x: number, y: number, length: number, angle: number): void {
    const pieces = Math.ceil(length / BOLT.piece);
    let fromX = x;
    let fromY = y;
    for (let piece = 1; piece <= pieces; piece++) {
      const along = (length * piece) / pieces;
      const aside = piece === pieces ? 0 : this.random.between(-BOLT.stray, BOLT.stray);
      const toX = x + Math.cos(angle) * along - Math.sin(angle) * aside;
      const toY = y + Math.sin(angle) * along + Math.cos(angle) * aside;
      const span = magnitude(toX - fromX, toY - fromY);
      const bar = this.flash('beam', fromX, fromY, span, span, BOLT.seconds, COLOURS.violet);
      if (bar) bar.angle = Math.atan2(toY - fromY, toX - fromX);
      fromX = toX;
      fromY = toY;
    }
    this.flash('flare', fromX, fromY, 26, 10, BOLT.seconds, COLOURS.violet);
  }

  advance(seconds: number): void {
    const { pool } = this;
    const drag = DRAG ** seconds;
    for (let index = pool.count - 1; index >= 0; index--) {
      const particle = pool.items[index];
      particle.x += particle.vx * seconds;
      particle.y += particle.vy * seconds;
      particle.vx *= drag;
      particle.vy *= drag;
      particle.age += seconds;
      if (particle.age >= particle.seconds) pool.remove(index);
    }
  }

  paint({ sprites, effectOpacity }: Picture): void {
    for (let index = 0; index < this.pool.count; index++) {
      const particle = this.pool.items[index];
      if (particle.age < 0) continue;
      const done = particle.age / particle.seconds;
      const size = particle.endSize + (particle.startSize - particle.endSize) * (1 - done) ** 3;
      if (particle.sprite === 'beam') {
        const dx = Math.cos(particle.angle) * size;
        const dy = Math.sin(particle.angle) * size;
        sprites
          .addBar(particle.x, particle.y, dx, dy, BAR_HALF_WIDTH)
          .glow(particle.colour, 1.4 * (1 - done) * effectOpacity);
        continue;
      }
      sprites
        .add(particle.sprite, particle.x, particle.y, size, done * SPRITES[particle.sprite].frames)
        .turn(particle.angle)
        .glow(particle.colour, (1 - done * done) * effectOpacity);
    }
  }
}
