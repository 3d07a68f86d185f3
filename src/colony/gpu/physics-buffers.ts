// The constant buffers that shaders/colony/particle.wgsl reads, in a field and in trials alike.
import type { BufferSet } from '../../gpu/buffer-set.ts';
import type { Habitat } from '../../rules/colony-records.ts';
import { TEMPERS } from '../tables.ts';

export function physicsBuffers(buffers: BufferSet, habitat: Habitat): Record<'habitat' | 'tempers', GPUBuffer> {
  return {
    habitat: buffers.create(Float32Array.from(Object.values(habitat))),
    tempers: buffers.create(Float32Array.from(TEMPERS.flatMap(Object.values))),
  };
}
