// Both back ends under Node. The GPU one runs the real WGSL, on whatever adapter Dawn finds.
import { onTestFinished } from 'vitest';
import { BACKENDS, type Engine, openEngine } from '../../scripts/cli/engine.ts';
import { BASE_SWARM } from '../../src/data/world.ts';

export { BACKENDS };
export type Backend = (typeof BACKENDS)[number];

const engines: Partial<Record<Backend, Promise<Engine>>> = {};

/** Opened once for each worker, since compiling the kernels is slow. */
export function engineFor(backend: Backend) {
  engines[backend] ??= openEngine(backend);
  return engines[backend];
}

/** A swarm that lasts until the end of the test. */
export async function createSwarm(backend: Backend, size = BASE_SWARM) {
  const swarm = (await engineFor(backend)).createSwarm(size);
  onTestFinished(() => swarm.destroy());
  return swarm;
}
