// A way to simulate and a way to draw that belong together: WebGPU for both, or the CPU with WebGL2.
import type { Gpu } from '../../gpu/gpu.ts';
import type { Flock, Renderer } from '../../render/renderer.ts';
import type { Swarm } from '../../swarm/swarm.ts';

export type BackendKind = 'webgpu' | 'webgl';

export interface Backend {
  readonly kind: BackendKind;
  readonly adapter: string;
  readonly isSoftware: boolean;
  /** Its own canvas, since a canvas keeps the first kind of context that it gives. */
  readonly canvas: HTMLCanvasElement;
  readonly renderer: Renderer;
  readonly gpu?: Gpu;
  /** The largest swarm that the player may pick, and the one that Auto picks. */
  readonly maxSwarm: number;
  readonly autoSwarm: number;
  /** Resolves, with the cause, if the device or the context is lost. */
  readonly lost: Promise<string>;
  createSwarm(size: number): { swarm: Swarm; flock: Flock };
  destroy(): void;
}
