// Either back end, for the command line.
import { CAPS } from '../../src/data/caps.ts';
import type { Gpu } from '../../src/gpu/gpu.ts';
import { CpuSwarm } from '../../src/swarm/cpu/cpu-swarm.ts';
import { compileSwarm, GpuSwarm } from '../../src/swarm/gpu/gpu-swarm.ts';
import type { Swarm } from '../../src/swarm/swarm.ts';
import { openNodeGpu } from './node-gpu.ts';

export const BACKENDS = ['gpu', 'cpu'] as const;
export const MAX_SWARM = CAPS.gpuSwarm;

export interface Engine {
  readonly adapter: string;
  readonly gpu?: Gpu;
  createSwarm(size: number): Swarm;
}

export async function openEngine(backend: (typeof BACKENDS)[number]): Promise<Engine> {
  if (backend === 'cpu') return { adapter: 'javascript', createSwarm: (size) => new CpuSwarm(size) };
  const gpu = await openNodeGpu();
  const kernels = await compileSwarm(gpu);
  return { adapter: gpu.adapterName, gpu, createSwarm: (size) => new GpuSwarm(gpu, kernels, size) };
}
