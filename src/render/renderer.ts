// The one interface behind which WebGPU and WebGL2 draw.
import type { Picture } from './picture.ts';

/** A crowd as one renderer draws it, straight from where it is simulated. Each renderer has its own kind. */
export interface Flock {
  destroy(): void;
}

/** Paints the atlas's mip chain, anew for each renderer so that its tens of megabytes are not held for the whole game. */
export type AtlasPainter = (maxSide: number) => readonly HTMLCanvasElement[];

export interface Renderer<OwnFlock extends Flock = Flock> {
  /** The longest side that its backing store may have. */
  readonly maxSize: number;
  /** Sets the size of the backing store. Does nothing if that is its size already. */
  resize(width: number, height: number): void;
  /** Draws the picture with the flock between its scenery and its effects, and submits the frame. */
  draw(picture: Picture, flock: OwnFlock | undefined): void;
  /** Draws the same into a 2D canvas, at its size. What is on the screen must be drawn again afterwards. */
  capture(picture: Picture, flock: OwnFlock | undefined, into: CanvasRenderingContext2D): Promise<void>;
}

/** Quads are drawn this many to an instance. One to an instance is many times slower on some drivers. */
export const QUADS_PER_BATCH = 1024;

/** Two triangles for each of that many quads, whose corners are numbered in fours. */
export function quadIndices(quads: number): Uint16Array<ArrayBuffer> {
  const corners = [0, 1, 2, 2, 1, 3];
  return Uint16Array.from({ length: 6 * quads }, (_, index) => 4 * Math.floor(index / 6) + corners[index % 6]);
}

/** Bloom is blurred through textures that are this many times smaller than the screen. */
export const BLOOM_DIVISORS = [4, 8, 16, 32] as const;
