// The particle field on WebGPU. A tick only records four dispatches; its census arrives some ticks later.
import { CAPS } from '../../data/caps.ts';
import type { Dna } from '../../genome/dna.ts';
import { BufferSet } from '../../gpu/buffer-set.ts';
import type { Gpu } from '../../gpu/gpu.ts';
import { Kernel } from '../../gpu/kernel.ts';
import { WORKGROUP_SIZE } from '../../gpu/program.ts';
import { Readback } from '../../gpu/readback.ts';
import type { Habitat } from '../../rules/colony-records.ts';
import { CENSUS_BYTES, type Census, CensusRing } from '../census.ts';
import type { Field, FieldOrders, OpenField } from '../field.ts';
import { CellGrid } from '../habitat.ts';
import { ParticleRecords } from '../particle-record.ts';
import { GENE_TABLE_FLOATS, geneBlock } from '../tables.ts';
import { FIELD_PASS, GRID, NEIGHBOUR, ORDERS, SIDE, SORT_PASS } from './passes.baked.ts';
import { physicsBuffers } from './physics-buffers.ts';

interface FieldKernels {
  readonly sort: Kernel<(typeof SORT_PASS.entries)[number]>;
  readonly field: Kernel<(typeof FIELD_PASS.entries)[number]>;
}

export async function compileField(gpu: Gpu): Promise<OpenField<GpuField>> {
  const [sort, field] = await Promise.all([Kernel.compile(gpu, SORT_PASS), Kernel.compile(gpu, FIELD_PASS)]);
  return (habitat, records, seed) => new GpuField(gpu, { sort, field }, habitat, records, seed);
}

function gridWords({ cellsPerPixel, columns }: CellGrid, count: number, seed: number): Uint32Array<ArrayBuffer> {
  const words = new Uint32Array(GRID.bytes / 4);
  new Float32Array(words.buffer)[GRID.at.cellsPerPixel] = cellsPerPixel;
  words[GRID.at.columns] = columns;
  words[GRID.at.count] = count;
  words[GRID.at.seed] = seed;
  return words;
}

export class GpuField implements Field {
  readonly count: number;
  /** An `array<vec4u>` of records, for a renderer to read. */
  readonly particles: GPUBuffer;
  private readonly buffers: BufferSet;
  private readonly genes: GPUBuffer;
  private readonly tally: GPUBuffer;
  private readonly rows: number;
  /** Every write lands before the submit, so each tick of a frame needs orders of its own. */
  private readonly turns: { orders: GPUBuffer; sort: GPUBindGroup; field: GPUBindGroup }[];
  private readonly orderWords = new Int32Array(ORDERS.bytes / 4);
  private readonly orderFloats = new Float32Array(this.orderWords.buffer);
  private readonly readbacks: Readback[];
  private readonly censuses = new CensusRing();
  private tick = 0;

  constructor(
    private readonly gpu: Gpu,
    private readonly kernels: FieldKernels,
    readonly habitat: Habitat,
    records: ParticleRecords,
    seed: number,
  ) {
    const buffers = new BufferSet(gpu);
    const grid = new CellGrid(habitat);
    this.buffers = buffers;
    this.count = records.count;
    this.rows = grid.rows;
    this.particles = buffers.create(records.words);
    this.genes = buffers.create(4 * GENE_TABLE_FLOATS);
    this.tally = buffers.create(CENSUS_BYTES);
    const shared = {
      ...physicsBuffers(buffers, habitat),
      particles: this.particles,
      genes: this.genes,
      census: this.tally,
      grid: buffers.create(gridWords(grid, records.count, seed)),
      heads: buffers.create(4 * grid.cellCount),
      starts: buffers.create(4 * grid.cellCount),
      placed: buffers.create(4),
      sorted: buffers.create(records.count * NEIGHBOUR.bytes),
    };
    this.turns = Array.from({ length: CAPS.reports }, () => {
      const resources = { ...shared, orders: buffers.create(ORDERS.bytes) };
      return { orders: resources.orders, sort: kernels.sort.bind(resources), field: kernels.field.bind(resources) };
    });
    this.readbacks = this.turns.map(() => new Readback(gpu.device, CENSUS_BYTES, this.receive));
  }

  setDna(species: number, dna: Dna): void {
    // Ticks that are already recorded must still see the old genes.
    this.flush();
    const block = geneBlock(dna, species);
    this.gpu.device.queue.writeBuffer(this.genes, species * block.byteLength, block);
  }

  step(orders: FieldOrders): void {
    const { gpu, count, tally } = this;
    const { sort, field } = this.kernels;
    const turn = this.turns[this.tick % CAPS.reports];
    const readback = this.readbacks[this.tick % CAPS.reports];
    if (readback.busy) throw new Error(`The field is more than ${CAPS.reports} ticks ahead of its census.`);
    this.upload(turn.orders, orders);
    gpu.encoder().clearBuffer(tally);

    const sorting = gpu.compute('colony sort');
    sort.run(sorting, 'count', turn.sort, count);
    sort.run(sorting, 'scanRow', turn.sort, this.rows * WORKGROUP_SIZE);
    sort.run(sorting, 'scatter', turn.sort, count);
    field.run(gpu.compute('colony forces'), 'stepField', turn.field, count);

    gpu.encoder().copyBufferToBuffer(tally, 0, readback.buffer, 0, CENSUS_BYTES);
    gpu.readbacks.add(readback, this.tick++);
  }

  census(tick: number): Census | undefined {
    return this.censuses.find(tick);
  }

  flush(): void {
    this.gpu.submit();
  }

  async awaitCensus(tick: number): Promise<void> {
    this.flush();
    await this.readbacks[tick % CAPS.reports].arrival;
    if (!this.census(tick)) throw new Error('The GPU stopped answering.');
  }

  async read(): Promise<ParticleRecords> {
    return new ParticleRecords((await this.buffers.read(this.particles)).buffer);
  }

  destroy(): void {
    this.buffers.destroy();
    for (const readback of this.readbacks) readback.buffer.destroy();
  }

  private upload(buffer: GPUBuffer, { sides, watched }: FieldOrders): void {
    const { orderWords, orderFloats } = this;
    orderWords[ORDERS.at.tick] = this.tick;
    orderWords[ORDERS.at.watched] = watched;
    for (let species = 0; species < sides.length; species++) {
      const at = ORDERS.at.sides + species * (SIDE.bytes / 4);
      const side = sides[species];
      orderFloats[at + SIDE.at.stance] = side.stance;
      orderFloats[at + SIDE.at.beaconX] = side.beaconX;
      orderFloats[at + SIDE.at.beaconY] = side.beaconY;
      orderFloats[at + SIDE.at.beaconReach] = side.beaconReach;
      orderFloats[at + SIDE.at.hunger] = side.hunger;
    }
    this.gpu.device.queue.writeBuffer(buffer, 0, orderWords);
  }

  private readonly receive = (data: ArrayBuffer, tick: number): void => {
    this.censuses.claim(tick).words.set(new Uint32Array(data));
  };
}
