// What the display needs of whatever is on the canvas.
import type { Backend } from '../platform/backend/backend.ts';
import type { Picture } from '../render/picture.ts';
import type { Flock } from '../render/renderer.ts';

/** Whatever is on the canvas: the title's swarm, a run, a colony. */
export interface Stage {
  /** What it has to draw, while it is attached. */
  readonly flock: Flock | undefined;
  /** Builds its simulation on a back end: at first, and again after each change or loss of one. */
  attach(backend: Backend): void | Promise<void>;
  /** Frees what `attach` made, keeping whatever lets it go on. The device may be lost already. */
  detach(): void;
  /** Moves on by one frame. It must not wait for anything. */
  advance(elapsedMs: number, picture: Picture): void;
  paint(picture: Picture): void;
}
