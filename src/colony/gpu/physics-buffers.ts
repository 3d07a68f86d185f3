// The constant buffers that shaders/colony/particle.wgsl reads, in a field and in trials alike.
import type { BufferSet } from '../../gpu/buffer-set.ts';
import type { FloatHabitat } from '../../rules/colony-records.generated.ts';
import { habitatWords } from '../habitat.ts';
import { TEMPER_TABLE } from '../tables.ts';

export function physicsBuffers(buffers: BufferSet, habitat: FloatHabitat): Record<'habitat' | 'tempers', GPUBuffer> {
  return { habitat: buffers.create(habitatWords(habitat)), tempers: buffers.create(TEMPER_TABLE) };
}
