// A list of sprites, laid out as both renderers upload it. `add` starts a sprite and the other calls describe it.
import type { Colour } from '../data/looks.ts';
import { SPRITE_AT as AT, Sprite } from '../rules/drawing.ts';
import { floatsIn, magnitude } from '../rules/math.ts';
import { SPRITES, type SpriteName } from './art/layout.ts';

export const SPRITE_FLOATS = floatsIn(AT);

function blank(fields: Partial<Sprite>): Float32Array {
  return Float32Array.from(Object.values(Object.assign(new Sprite(), { red: 1, green: 1, blue: 1, alpha: 1 }, fields)));
}

/**
 * Every frame of every sprite, ready to be copied. That keeps the calls which take fractions short enough for an engine
 * to inline, without which it would allocate each number passed.
 */
const BLANKS = Object.fromEntries(
  Object.entries(SPRITES).map(([name, { u, v, width, height, frames, aspect }]) => [
    name,
    Array.from({ length: frames }, (_, frame) =>
      blank({ u: u + frame * width, v, width, height, breadth: 1 / aspect }),
    ),
  ]),
);

/** One column of the beam, so that a bar's ends do not fade. */
const BAR = blank({ u: SPRITES.beam.u + SPRITES.beam.width / 2, v: SPRITES.beam.v, height: SPRITES.beam.height });

/** One opaque texel. */
const SLAB = blank({ u: SPRITES.basalt.u + SPRITES.basalt.width / 2, v: SPRITES.basalt.v + SPRITES.basalt.height / 2 });

export class SpriteBatch {
  /** Its last sprite is scratch space that takes the writes once the batch is full. */
  readonly floats: Float32Array<ArrayBuffer>;
  count = 0;
  private at = 0;

  constructor(readonly cap: number) {
    this.floats = new Float32Array((cap + 1) * SPRITE_FLOATS);
  }

  clear(): void {
    this.count = 0;
  }

  /** White, opaque and pointing along x. `size` is half its length; frames wrap. */
  add(name: SpriteName, x: number, y: number, size: number, frame = 0): this {
    const { floats } = this;
    const frames = BLANKS[name];
    const at = this.next();
    floats.set(frames[(frame >>> 0) % frames.length], at);
    floats[at + AT.x] = x;
    floats[at + AT.y] = y;
    floats[at + AT.axisX] = size;
    return this;
  }

  /** A bar of light from a point along a vector. */
  addBar(x: number, y: number, dx: number, dy: number, halfWidth: number, kind = BAR): this {
    const { floats } = this;
    const at = this.next();
    floats.set(kind, at);
    floats[at + AT.x] = x + dx / 2;
    floats[at + AT.y] = y + dy / 2;
    floats[at + AT.axisX] = dx / 2;
    floats[at + AT.axisY] = dy / 2;
    floats[at + AT.breadth] = (2 * halfWidth) / (magnitude(dx, dy) + 0.01);
    return this;
  }

  /** The same rectangle, but solid. */
  addSlab(x: number, y: number, dx: number, dy: number, halfWidth: number): this {
    return this.addBar(x, y, dx, dy, halfWidth, SLAB);
  }

  turn(angle: number): this {
    return this.toward(Math.cos(angle), Math.sin(angle));
  }

  toward(dx: number, dy: number): this {
    const { floats, at } = this;
    const scale = floats[at + AT.axisX] / (magnitude(dx, dy) + 1e-6);
    floats[at + AT.axisX] = dx * scale;
    floats[at + AT.axisY] = dy * scale;
    return this;
  }

  /** Sets its breadth over its length. A negative one mirrors it. */
  stretch(breadth: number): this {
    this.floats[this.at + AT.breadth] = breadth;
    return this;
  }

  /** Paints it over what is beneath. */
  tint(colour: Colour, opacity = 1): this {
    this.glow(colour, opacity).floats[this.at + AT.alpha] = opacity;
    return this;
  }

  /** Paints it opaque, lit by so much of a light. */
  shade(light: Colour, strength: number): this {
    this.glow(light, strength).floats[this.at + AT.alpha] = 1;
    return this;
  }

  /** Adds it as light to what is beneath. */
  glow(colour: Colour, strength = 1): this {
    const { floats, at } = this;
    floats[at + AT.red] = colour[0] * strength;
    floats[at + AT.green] = colour[1] * strength;
    floats[at + AT.blue] = colour[2] * strength;
    floats[at + AT.alpha] = 0;
    return this;
  }

  asDart(slot: number): this {
    this.floats[this.at + AT.dart] = slot + 1;
    return this;
  }

  /** Adds a sprite that a rule has filled in. */
  push(sprite: Sprite): void {
    const { floats } = this;
    const at = this.next();
    floats[at + AT.x] = sprite.x;
    floats[at + AT.y] = sprite.y;
    floats[at + AT.axisX] = sprite.axisX;
    floats[at + AT.axisY] = sprite.axisY;
    floats[at + AT.u] = sprite.u;
    floats[at + AT.v] = sprite.v;
    floats[at + AT.width] = sprite.width;
    floats[at + AT.height] = sprite.height;
    floats[at + AT.red] = sprite.red;
    floats[at + AT.green] = sprite.green;
    floats[at + AT.blue] = sprite.blue;
    floats[at + AT.alpha] = sprite.alpha;
    floats[at + AT.breadth] = sprite.breadth;
  }

  private next(): number {
    this.at = this.count * SPRITE_FLOATS;
    if (this.count < this.cap) this.count++;
    return this.at;
  }
}
