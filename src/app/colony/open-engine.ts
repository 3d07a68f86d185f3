// Chooses Colony's engine for a back end.
import { type CpuField, openCpuField } from '../../colony/cpu/cpu-field.ts';
import { COLONY_CAPS } from '../../data/colony.ts';
import type { Backend } from '../../platform/backend/backend.ts';
import { CpuColonyFlock } from '../../render/webgl/colony-flock.ts';
import type { Engine } from './engine.ts';

const CPU_ENGINE: Engine = {
  maxParticles: COLONY_CAPS.cpuParticles,
  open: openCpuField,
  flockOf: (field, looks) => new CpuColonyFlock(field as CpuField, looks),
};

export async function openEngine(backend: Backend): Promise<Engine> {
  return backend.gpu ? (await import('./gpu-engine.ts')).openGpuEngine(backend) : CPU_ENGINE;
}
