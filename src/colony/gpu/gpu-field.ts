// The particle field on WebGPU. A tick only records four dispatches; its census arrives some ticks later.
import { CAPS } from '../../data/caps.ts';
import type { Dna } from '../../genome/dna.ts';
import { BufferSet } from '../../gpu/buffer-set.ts';
import type { Gpu } from '../../gpu/gpu.ts';
import { Kernel } from '../../gpu/kernel.ts';
import { WORKGROUP_SIZE } from '../../gpu/program.ts';
import { ReadbackRing } from '../../gpu/readback-ring.ts';
import {
  type FloatHabitat,
  type FloatSide,
  GRID_WORDS,
  NEIGHBOUR_WORDS,
  storeGrid,
} from '../../rules/colony-records.generated.ts';
import { CENSUS, Census } from '../census.ts';
import type { Field, OpenField } from '../field.ts';
import { gridOver } from '../habitat.ts';
import { ORDERS, OrderWords } from '../orders.ts';
import { ParticleRecords } from '../particle-record.ts';
import { GENE_TABLE_WORDS, geneBlock } from '../tables.ts';
import { FIELD_PASS, SORT_PASS } from './passes.baked.ts';
import { physicsBuffers } from './physics-buffers.ts';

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
  private readonly genes: GPUBuffer;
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
    this.genes = buffers.create(WORD * GENE_TABLE_WORDS);
    this.tally = buffers.create(WORD * CENSUS.words);
    const shared = {
      ...physicsBuffers(buffers, habitat),
      particles: this.particles,
      genes: this.genes,
      census: this.tally,
      grid: buffers.create(gridWords),
      tallies: buffers.create(WORD * grid.columns * grid.rows),
      starts: buffers.create(WORD * grid.columns * grid.rows),
      placed: buffers.create(WORD),
      sorted: buffers.create(WORD * records.count * NEIGHBOUR_WORDS),
    };
    this.turns = Array.from({ length: CAPS.reports }, () => {
      const resources = { ...shared, orders: buffers.create(WORD * ORDERS.words) };
      return { orders: resources.orders, sort: kernels.sort.bind(resources), field: kernels.field.bind(resources) };
    });
  }

  setDna(species: number, dna: Dna): void {
    // Ticks that are already recorded must still see the old genes.
    this.censuses.flush();
    const block = geneBlock(dna, species);
    this.gpu.device.queue.writeBuffer(this.genes, species * block.byteLength, block);
  }

  step(sides: readonly FloatSide[], watched: number): void {
    const { gpu, count, tally, censuses, orders } = this;
    const { sort, field } = this.kernels;
    const turn = this.turns[censuses.tick % CAPS.reports];
    orders.write(sides, watched, censuses.tick);
    const readback = censuses.request();
    gpu.device.queue.writeBuffer(turn.orders, 0, orders.words);
    gpu.encoder().clearBuffer(tally);

    const sorting = gpu.compute('colony sort');
    sort.run(sorting, 'count', turn.sort, count);
    sort.run(sorting, 'scanRow', turn.sort, this.rows * WORKGROUP_SIZE);
    sort.run(sorting, 'scatter', turn.sort, count);
    field.run(gpu.compute('colony forces'), 'stepField', turn.field, count);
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
