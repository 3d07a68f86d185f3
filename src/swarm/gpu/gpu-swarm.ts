// The swarm on WebGPU. A tick only records passes into the frame's encoder; its report arrives some ticks later.
import { CAPS } from '../../data/caps.ts';
import { SORTING } from '../../data/crowd.ts';
import { TILE_COUNT } from '../../data/world.ts';
import type { Gpu } from '../../gpu/gpu.ts';
import { Kernel } from '../../gpu/kernel.ts';
import type { KernelProgram } from '../../gpu/program.ts';
import { ReadbackRing } from '../../gpu/readback-ring.ts';
import { FODDER_WORDS } from '../../rules/swarm-records.generated.ts';
import { isBinning } from '../grids.ts';
import { ORDERS, OrderWords, SHAPE_WORDS } from '../order-words.ts';
import type { Orders } from '../orders.ts';
import { CLEARED_FROM, clearedUntil, REPORT, Report } from '../report.ts';
import { livingRecords, type SwarmSnapshot } from '../snapshot.ts';
import type { Swarm } from '../swarm.ts';
import { SENT } from '../tile-state.ts';
import { SwarmBuffers } from './buffers.ts';
import { BYTES, PASSES } from './passes.baked.ts';

const WORD = Int32Array.BYTES_PER_ELEMENT;

type PassName = keyof typeof PASSES;
export type SwarmKernels = { [Name in PassName]: Kernel<(typeof PASSES)[Name]['entries'][number]> };
type BindGroups = Record<PassName, GPUBindGroup>;

export async function compileSwarm(gpu: Gpu): Promise<SwarmKernels> {
  const compiled = Object.entries<KernelProgram<string>>(PASSES).map(async ([name, source]) => [
    name,
    await Kernel.compile(gpu, source),
  ]);
  return Object.fromEntries(await Promise.all(compiled));
}

export class GpuSwarm implements Swarm {
  readonly buffers: SwarmBuffers;
  readonly reports: ReadbackRing<Report>;
  private readonly orders = new OrderWords();
  /** One set for each orders buffer. Their number is even, so each either always bins or never does. */
  private readonly groups: BindGroups[];
  /** The terrain that each orders buffer holds. */
  private readonly terrains = new Map<GPUBuffer, Int32Array>();
  private asked = 0;
  private lastSort = { tick: 0, asked: 0 };
  private frame = { submits: -1, ticks: 0 };
  /** Set from a restore until the next tick, which then knows where the cells lie. */
  private cellsAreStale = false;

  constructor(
    private readonly gpu: Gpu,
    private readonly kernels: SwarmKernels,
    readonly size: number,
  ) {
    this.buffers = new SwarmBuffers(gpu, size);
    this.reports = new ReadbackRing(gpu, () => new Report());
    const { shared, cells, noCells } = this.buffers;
    this.groups = this.buffers.orders.map((orders, turn) => {
      const resources = { ...shared, cellSums: cells, tick: { buffer: orders, size: BYTES.tick }, orders };
      const grids = isBinning(turn) ? { cells: noCells } : { cells, cellSums: noCells };
      const bound = Object.entries(kernels).map(([name, kernel]) => [
        name,
        kernel.bind(name === 'fodder' ? { ...resources, ...grids } : resources),
      ]);
      return Object.fromEntries(bound) as BindGroups;
    });
  }

  /** At least as many slots as are in use, so that a nearly empty field is cheap at any swarm size. */
  get slotBound(): number {
    const tally = this.reports.newest?.tally;
    const bound = tally ? tally.slotsUsed[0] + ((this.asked - tally.asked[0]) | 0) : this.asked;
    return Math.min(bound, this.buffers.capacity);
  }

  step(orders: Orders): void {
    const { gpu, kernels } = this;
    const { tick } = this.reports;
    const { shared, cells } = this.buffers;
    const { spawnCount } = orders.scene;
    this.makeRoomInFrame();
    const turn = tick % CAPS.ticksPerSubmit;
    const groups = this.groups[turn];
    this.upload(this.buffers.orders[turn], orders);

    if (this.cellsAreStale) kernels.spawn.run(gpu.compute('spawn'), 'refillCells', groups.spawn, this.slotBound);
    this.cellsAreStale = false;
    if (this.sortIsDue(spawnCount)) this.sort(groups.sort);
    this.asked = (this.asked + spawnCount) | 0;
    if (isBinning(tick)) gpu.encoder().clearBuffer(cells);
    gpu.encoder().clearBuffer(shared.tally, WORD * CLEARED_FROM, WORD * (clearedUntil(tick) - CLEARED_FROM));

    const spawning = gpu.compute('spawn');
    kernels.spawn.run(spawning, 'admit', groups.spawn, 1);
    kernels.spawn.run(spawning, 'spawn', groups.spawn, Math.min(spawnCount, this.size));
    kernels.heavies.run(gpu.compute('heavies'), 'stepHeavies', groups.heavies, 1);
    kernels.fodder.run(gpu.compute('fodder'), 'stepFodder', groups.fodder, this.slotBound);
    kernels.report.run(gpu.compute('report'), 'report', groups.report, Math.max(TILE_COUNT, orders.shapes.count));
    gpu.encoder().copyBufferToBuffer(shared.tally, 0, this.reports.request(), 0, WORD * REPORT.words);
  }

  async snapshot(): Promise<SwarmSnapshot> {
    const { buffers, size } = this;
    const { tick } = this.reports;
    const [[slotsUsed], fodder, tiles, sent, reports] = await Promise.all([
      buffers.read(buffers.shared.slots),
      buffers.read(buffers.shared.fodder, this.slotBound * BYTES.fodder),
      buffers.read(buffers.shared.tiles),
      buffers.read(buffers.shared.tally, WORD * SENT.words, WORD * REPORT.words),
      this.reports.snapshot(),
    ]);
    return { size, tick, fodder: fodder.subarray(0, slotsUsed * FODDER_WORDS), tiles, sent, reports };
  }

  restore({ tick, fodder, tiles, sent, reports }: SwarmSnapshot): void {
    const { queue } = this.gpu.device;
    const { shared } = this.buffers;
    const living = livingRecords(fodder);
    this.reports.restore(tick, reports);
    const { newest = new Report() } = this.reports;
    newest.tally.slotsUsed[0] = living.length / FODDER_WORDS;
    queue.writeBuffer(shared.tally, 0, newest.words);
    queue.writeBuffer(shared.slots, 0, newest.words, REPORT.at.slotsUsed, 1);
    queue.writeBuffer(shared.fodder, 0, living);
    queue.writeBuffer(shared.tiles, 0, tiles);
    queue.writeBuffer(shared.tally, WORD * REPORT.words, sent);
    this.asked = newest.tally.asked[0];
    // A sort comes first, since the records may be in another back end's order.
    this.lastSort = { tick: tick - SORTING.intervalTicks, asked: this.asked };
    this.cellsAreStale = true;
  }

  destroy(): void {
    this.buffers.destroy();
    this.reports.destroy();
  }

  private upload(target: GPUBuffer, orders: Orders): void {
    const { queue } = this.gpu.device;
    const { words, bins } = this.orders;
    this.orders.write(orders, this.reports.tick);
    queue.writeBuffer(target, 0, words, 0, ORDERS.at.links + bins.linkCount);
    queue.writeBuffer(target, WORD * ORDERS.at.shapes, words, ORDERS.at.shapes, orders.shapes.count * SHAPE_WORDS);
    if (!orders.terrain || this.terrains.get(target) === orders.terrain) return;
    queue.writeBuffer(target, WORD * ORDERS.at.terrain, words, ORDERS.at.terrain, orders.terrain.length);
    this.terrains.set(target, orders.terrain);
  }

  private makeRoomInFrame(): void {
    const { gpu, frame } = this;
    if (frame.submits === gpu.submits && frame.ticks === CAPS.ticksPerSubmit) gpu.submit();
    if (frame.submits !== gpu.submits) frame.ticks = 0;
    frame.submits = gpu.submits;
    frame.ticks++;
  }

  /** A sort and its tick's spawns fill at most `size` slots, so if it comes before the slack runs out, all spawns fit. */
  private sortIsDue(spawnCount: number): boolean {
    const askedSince = ((this.asked - this.lastSort.asked) | 0) + spawnCount;
    return (
      this.reports.tick - this.lastSort.tick >= SORTING.intervalTicks || askedSince > this.buffers.capacity - this.size
    );
  }

  private sort(group: GPUBindGroup): void {
    const { sort } = this.kernels;
    const { fodder, sorted, cursors } = this.buffers.shared;
    this.gpu.encoder().clearBuffer(cursors);
    const pass = this.gpu.compute('sort');
    sort.run(pass, 'count', group, this.slotBound);
    sort.run(pass, 'scan', group, 1);
    sort.run(pass, 'scatter', group, this.slotBound);
    sort.run(pass, 'settle', group, 1);
    this.gpu.encoder().copyBufferToBuffer(sorted, 0, fodder, 0, Math.min(this.slotBound, this.size) * BYTES.fodder);
    this.lastSort.tick = this.reports.tick;
    this.lastSort.asked = this.asked;
  }
}
