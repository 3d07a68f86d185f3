// The GPU memory of one swarm.

import { CAPS } from '../../data/caps.ts';
import { SORTING } from '../../data/crowd.ts';
import { BufferSet } from '../../gpu/buffer-set.ts';
import type { Gpu } from '../../gpu/gpu.ts';
import { FineGrid } from '../grids.ts';
import { BYTES } from './passes.baked.ts';

export class SwarmBuffers extends BufferSet {
  /** Fodder slots: the swarm size, and room for what is spawned between two sorts. */
  readonly capacity: number;
  readonly shared: Record<'fodder' | 'sorted' | 'cursors' | 'slots' | 'tiles' | 'tally', GPUBuffer>;
  readonly cells: GPUBuffer;
  /** A buffer cannot be bound both to be read and to be added to, so this takes the place that a tick does not use. */
  readonly noCells: GPUBuffer;
  /** Every write lands before the submit, so each tick of a frame needs its own. */
  readonly orders: readonly GPUBuffer[];

  constructor(gpu: Gpu, size: number) {
    super(gpu);
    this.capacity = size + Math.ceil(size * SORTING.slack);
    this.shared = {
      fodder: this.create(BYTES.fodder * this.capacity),
      sorted: this.create(BYTES.fodder * size),
      cursors: this.create(BYTES.cursors),
      slots: this.create(BYTES.slots),
      tiles: this.create(BYTES.tiles),
      tally: this.create(BYTES.tally),
    };
    this.cells = this.create(Int32Array.BYTES_PER_ELEMENT * new FineGrid(size).cellCount);
    this.noCells = this.create(Int32Array.BYTES_PER_ELEMENT);
    this.orders = Array.from({ length: CAPS.ticksPerSubmit }, () => this.create(BYTES.orders));
  }
}
