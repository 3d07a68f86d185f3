// The particle field on WebGPU. A beat records four dispatches and any other tick one; its census arrives some ticks later.
import { CAPS } from '../../data/caps.ts';
import { FOOD } from '../../data/colony.ts';
import { BufferSet } from '../../gpu/buffer-set.ts';
import type { Gpu } from '../../gpu/gpu.ts';
import { Kernel } from '../../gpu/kernel.ts';
import { WORKGROUP_SIZE } from '../../gpu/program.ts';
import { ReadbackRing } from '../../gpu/readback-ring.ts';
import { isBeat } from '../../rules/colony-neighbours.ts';
import {
  type FloatHabitat,
  type FloatSide,
  GRID_WORDS,
  NEIGHBOUR_WORDS,
  storeGrid,
} from '../../rules/colony-records.generated.ts';
import { CENSUS, Census } from '../census.ts';
import type { Field, OpenField } from '../field.ts';
import { gridOver, habitatWords } from '../habitat.ts';
import { ORDERS, OrderWords } from '../orders.ts';
import { ParticleRecords } from '../particle-record.ts';
import { BLOCK_WORDS } from '../tables.ts';
import { FIELD_PASS, SORT_PASS } from './passes.baked.ts';

const WORD = Int32Array.BYTES_PER_ELEMENT;

interface FieldKernels {
  readonly sort: Kernel<(typeof SORT_PASS.entries)[number]>;
  readonly field: Kernel<(typeof FIELD_PASS.entries)[number]>;
}

export async function compileField(gpu: Gpu): Promise<OpenField<GpuField>> {
  const [sort, field] = await Promise.all([Kernel.compile(gpu, SORT_PASS), Kernel.compile(gpu, FIELD_PASS)]);
  return (habitat, records, seed) => new GpuField(gpu, { sort, field }, habitat, records, seed);
}

export class GpuField implements Field {
  readonly count: number;
  readonly censuses: ReadbackRing<Census>;
  /** The records, for a renderer to read. */
  readonly particles: GPUBuffer;
  private readonly buffers: BufferSet;
  private readonly tempers: GPUBuffer;
  private readonly cellTallies: GPUBuffer;
  private readonly tally: GPUBuffer;
  private readonly rows: number;
  /** Every write lands before the submit, so each tick of a frame needs orders of its own. */
  private readonly turns: { orders: GPUBuffer; sort: GPUBindGroup; field: GPUBindGroup }[];
  private readonly orders: OrderWords;

  constructor(
    private readonly gpu: Gpu,
    private readonly kernels: FieldKernels,
    readonly habitat: FloatHabitat,
    records: ParticleRecords,
    seed: number,
  ) {
    const buffers = new BufferSet(gpu);
    const grid = gridOver(habitat);
    const gridWords = new Int32Array(GRID_WORDS);
    storeGrid(gridWords, 0, grid);
    this.buffers = buffers;
    this.count = records.count;
    this.censuses = new ReadbackRing(gpu, () => new Census());
    this.orders = new OrderWords(seed);
    this.rows = grid.rows;
    this.particles = buffers.create(records.words);
    this.tempers = buffers.create(WORD * BLOCK_WORDS * (FOOD.species + 1));
    this.cellTallies = buffers.create(WORD * (grid.columns * grid.rows + 1));
    this.tally = buffers.create(WORD * CENSUS.words);
    const shared = {
      habitat: buffers.create(habitatWords(habitat)),
      particles: this.particles,
      tempers: this.tempers,
      census: this.tally,
      grid: buffers.create(gridWords),
      tallies: this.cellTallies,
      starts: buffers.create(WORD * grid.columns * grid.rows),
      ranks: buffers.create(WORD * records.count),
      slots: buffers.create(WORD * records.count),
      // It is read four words at a time.
      sorted: buffers.create(WORD * NEIGHBOUR_WORDS * 4 * Math.ceil(records.count / 4)),
    };
    this.turns = Array.from({ length: CAPS.reports }, () => {
      const resources = { ...shared, orders: buffers.create(WORD * ORDERS.words) };
      return { orders: resources.orders, sort: kernels.sort.bind(resources), field: kernels.field.bind(resources) };
    });
  }

  setTempers(species: number, block: Int32Array<ArrayBuffer>): void {
    // Ticks that are already recorded must still see the old genes.
    this.censuses.flush();
    this.gpu.device.queue.writeBuffer(this.tempers, species * block.byteLength, block);
  }

  step(sides: readonly FloatSide[], watched: number): void {
    const { gpu, count, tally, censuses, orders } = this;
    const { sort, field } = this.kernels;
    const { tick } = censuses;
    const turn = this.turns[tick % CAPS.reports];
    const readback = censuses.request();
    gpu.encoder().clearBuffer(tally);
    if (isBeat(tick)) {
      orders.write(sides, watched, tick);
      gpu.device.queue.writeBuffer(turn.orders, 0, orders.words);
      gpu.encoder().clearBuffer(this.cellTallies);
      const sorting = gpu.compute('colony sort');
      sort.run(sorting, 'count', turn.sort, count);
      sort.run(sorting, 'scanRow', turn.sort, this.rows * WORKGROUP_SIZE);
      sort.run(sorting, 'scatter', turn.sort, count);
      field.run(gpu.compute('colony forces'), 'stepField', turn.field, count);
    } else field.run(gpu.compute('colony coast'), 'coastField', turn.field, count);
    gpu.encoder().copyBufferToBuffer(tally, 0, readback, 0, WORD * CENSUS.words);
  }

  async read(): Promise<ParticleRecords> {
    return new ParticleRecords(await this.buffers.read(this.particles));
  }

  destroy(): void {
    this.buffers.destroy();
    this.censuses.destroy();
  }
}
