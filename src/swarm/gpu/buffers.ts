// The GPU memory of one swarm.
import type { AnyWgslData } from 'typegpu/data';
import { CAPS } from '../../data/caps.ts';
import { SORTING } from '../../data/crowd.ts';
import { TILE_COUNT } from '../../data/world.ts';
import type { Gpu } from '../../gpu/gpu.ts';
import type { FineGrid } from '../grids.ts';
import { CrowdArray, fodderArray, HeavyArray, OrdersData, Slots, Tally, wordArray } from './schemas.ts';

export class SwarmBuffers {
  /** Fodder slots: the swarm size, and room for what is spawned between two sorts. */
  readonly capacity: number;
  readonly shared: Record<
    'fodder' | 'sorted' | 'cursors' | 'slots' | 'heavies' | 'claims' | 'crowds' | 'tally',
    GPUBuffer
  >;
  readonly cells: GPUBuffer;
  /** A buffer cannot be bound both to be read and to be added to, so this takes the place that a tick does not use. */
  readonly noCells: GPUBuffer;
  /** Every write lands before the submit, so each tick of a frame needs its own. */
  readonly orders: readonly GPUBuffer[];
  private readonly all: GPUBuffer[] = [];

  constructor(gpu: Gpu, size: number, grid: FineGrid) {
    const create = (schema: AnyWgslData): GPUBuffer => {
      const { STORAGE, UNIFORM } = GPUBufferUsage;
      const buffer = gpu.root.unwrap(gpu.root.createBuffer(schema).$addFlags(STORAGE | UNIFORM));
      this.all.push(buffer);
      return buffer;
    };
    this.capacity = size + Math.ceil(size * SORTING.slack);
    this.shared = {
      fodder: create(fodderArray(this.capacity)),
      sorted: create(fodderArray(size)),
      cursors: create(wordArray(TILE_COUNT + 1)),
      slots: create(Slots),
      heavies: create(HeavyArray),
      claims: create(wordArray(TILE_COUNT)),
      crowds: create(CrowdArray),
      tally: create(Tally),
    };
    this.cells = create(wordArray(grid.cellCount));
    this.noCells = create(wordArray(1));
    this.orders = Array.from({ length: CAPS.ticksPerSubmit }, () => create(OrdersData));
  }

  get bytes(): number {
    return this.all.reduce((sum, buffer) => sum + buffer.size, 0);
  }

  destroy(): void {
    for (const buffer of this.all) buffer.destroy();
  }
}
