// A list of sprites, laid out as both renderers upload it. `add` starts a sprite and the other calls describe it.
import type { Colour } from '../data/looks.ts';
import { SPRITE_AT as AT, type Sprite } from '../rules/drawing.ts';
import { floatsIn } from '../rules/records.ts';
import { SPRITES, type SpriteName } from './art/layout.ts';

export const SPRITE_FLOATS = floatsIn(AT);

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
    const cell = SPRITES[name];
    const at = this.next();
    floats[at + AT.x] = x;
    floats[at + AT.y] = y;
    floats[at + AT.axisX] = size;
    floats[at + AT.axisY] = 0;
    floats[at + AT.u] = cell.u + ((frame | 0) % cell.frames) * cell.width;
    floats[at + AT.v] = cell.v;
    floats[at + AT.width] = cell.width;
    floats[at + AT.height] = cell.height;
    floats.fill(1, at + AT.red, at + AT.alpha + 1);
    floats[at + AT.breadth] = 1 / cell.aspect;
    floats[at + AT.dart] = 0;
    return this;
  }

  /** A bar of light from a point along a vector. */
  addBar(x: number, y: number, dx: number, dy: number, halfWidth: number): this {
    const length = Math.sqrt(dx * dx + dy * dy) + 0.01;
    this.add('beam', x + dx / 2, y + dy / 2, length / 2)
      .toward(dx, dy)
      .stretch((2 * halfWidth) / length);
    // One column of the sprite, so that its ends do not fade.
    this.floats[this.at + AT.u] += SPRITES.beam.width / 2;
    this.floats[this.at + AT.width] = 0;
    return this;
  }

  turn(angle: number): this {
    return this.toward(Math.cos(angle), Math.sin(angle));
  }

  toward(dx: number, dy: number): this {
    const { floats, at } = this;
    const scale = floats[at + AT.axisX] / (Math.sqrt(dx * dx + dy * dy) + 1e-6);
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
