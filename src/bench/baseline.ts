// Times the baseline on whichever back end is in use.
import type { Gpu } from '../gpu/gpu.ts';
import { cpuBaseline } from './baseline-cpu.ts';
import { measureSteps } from './measure.ts';

export async function timeBaseline(gpu: Gpu | undefined, count: number): Promise<number> {
  if (!gpu) return measureSteps(cpuBaseline(count));
  const { gpuBaseline } = await import('./baseline-gpu.ts');
  const { step, destroy } = gpuBaseline(gpu.device, count);
  return measureSteps(step).finally(destroy);
}
