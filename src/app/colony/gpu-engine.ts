// Colony on WebGPU. Only that back end downloads this.
import { compileField, type GpuField } from '../../colony/gpu/gpu-field.ts';
import { GpuReferee } from '../../colony/gpu/gpu-referee.ts';
import { COLONY_CAPS } from '../../data/colony.ts';
import type { Backend } from '../../platform/backend/backend.ts';
import { compileColonyPainter, GpuColonyFlock } from '../../render/webgpu/colony-flock.ts';
import type { WebGpuRenderer } from '../../render/webgpu/webgpu-renderer.ts';
import type { Engine } from './engine.ts';

export async function openGpuEngine(backend: Backend): Promise<Engine> {
  const renderer = backend.renderer as WebGpuRenderer;
  const { gpu } = renderer;
  const [open, painter] = await Promise.all([compileField(gpu), compileColonyPainter(renderer)]);
  return {
    maxParticles: COLONY_CAPS.gpuParticles,
    open,
    flockOf: (field, looks) => new GpuColonyFlock(renderer, painter, (field as GpuField).particles, looks),
    compileReferee: () => GpuReferee.compile(gpu, performance),
  };
}
