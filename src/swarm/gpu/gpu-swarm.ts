// The swarm on WebGPU. A tick only records passes into the frame's encoder; its report arrives some ticks later.
import { CAPS } from '../../data/caps.ts';
import { SORTING } from '../../data/crowd.ts';
import { TILE_COUNT } from '../../data/world.ts';
import type { Gpu } from '../../gpu/gpu.ts';
import { Kernel } from '../../gpu/kernel.ts';
import type { KernelProgram } from '../../gpu/program.ts';
import { Readback } from '../../gpu/readback.ts';
import { FineGrid, isBinning } from '../grids.ts';
import type { Orders } from '../orders.ts';
import {
  clearedBytes,
  FIRST_CLEARED_BYTE,
  HEAVIES_BYTES,
  READING,
  REPORT_BYTES,
  type Report,
  ReportRing,
  TALLY_BYTES,
  TOTAL,
} from '../report.ts';
import type { Swarm } from '../swarm.ts';
import { SwarmBuffers } from './buffers.ts';
import { OrdersUpload } from './orders-upload.ts';
import { BYTES, PASSES } from './passes.baked.ts';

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
  private readonly upload: OrdersUpload;
  /** One set for each orders buffer. Their number is even, so each either always bins or never does. */
  private readonly groups: BindGroups[];
  private readonly readbacks: Readback[];
  private readonly reports = new ReportRing();
  private tick = 0;
  private asked = 0;
  private newestReport: Report | undefined;
  private lastSort = { tick: 0, asked: 0 };
  private frame = { submits: -1, ticks: 0 };

  constructor(
    private readonly gpu: Gpu,
    private readonly kernels: SwarmKernels,
    readonly size: number,
  ) {
    const grid = new FineGrid(size);
    this.buffers = new SwarmBuffers(gpu, size, grid);
    this.upload = new OrdersUpload(gpu.device.queue, grid, size);
    const { shared, cells, noCells } = this.buffers;
    this.groups = this.buffers.orders.map((orders, turn) => {
      const grids = isBinning(turn) ? { cells: noCells, cellSums: cells } : { cells, cellSums: noCells };
      const resources = { ...shared, ...grids, tick: orders, orders };
      return Object.fromEntries(
        Object.entries(kernels).map(([name, kernel]) => [name, kernel.bind(resources)]),
      ) as BindGroups;
    });
    this.readbacks = Array.from({ length: CAPS.reports }, () => new Readback(gpu.device, REPORT_BYTES, this.receive));
  }

  /** At least as many slots as are in use, so that a nearly empty field is cheap at any swarm size. */
  get slotBound(): number {
    const report = this.newestReport;
    const bound = report
      ? report.readings[READING.slotsUsed] + ((this.asked - report.totals[TOTAL.asked]) | 0)
      : this.asked;
    return Math.min(bound, this.buffers.capacity);
  }

  step(orders: Orders): void {
    const { gpu, kernels, tick } = this;
    const { shared, cells } = this.buffers;
    const readback = this.readbacks[tick % CAPS.reports];
    if (readback.busy) throw new Error(`The swarm is more than ${CAPS.reports} ticks ahead of its reports.`);
    this.makeRoomInFrame();
    const turn = tick % CAPS.ticksPerSubmit;
    const groups = this.groups[turn];
    this.upload.write(this.buffers.orders[turn], orders, tick);

    if (this.sortIsDue(orders.spawnCount)) this.sort(groups.sort);
    this.asked = orders.totalAsked;
    if (isBinning(tick)) gpu.encoder().clearBuffer(cells);
    gpu.encoder().clearBuffer(shared.tally, FIRST_CLEARED_BYTE, clearedBytes(tick));

    const spawning = gpu.compute('spawn');
    kernels.spawn.run(spawning, 'admit', groups.spawn, 1);
    kernels.spawn.run(spawning, 'spawn', groups.spawn, Math.min(orders.spawnCount, this.size));
    kernels.heavies.run(gpu.compute('heavies'), 'stepHeavies', groups.heavies, 1);
    kernels.fodder.run(gpu.compute('fodder'), 'stepFodder', groups.fodder, this.slotBound);
    kernels.report.run(gpu.compute('report'), 'report', groups.report, TILE_COUNT);

    gpu.encoder().copyBufferToBuffer(shared.tally, 0, readback.buffer, 0, TALLY_BYTES);
    gpu.encoder().copyBufferToBuffer(shared.heavies, 0, readback.buffer, TALLY_BYTES, HEAVIES_BYTES);
    gpu.readbacks.add(readback, this.tick++);
  }

  report(tick: number): Report | undefined {
    return this.reports.find(tick);
  }

  flush(): void {
    this.gpu.submit();
  }

  async awaitReport(tick: number): Promise<void> {
    this.flush();
    await this.readbacks[tick % CAPS.reports].arrival;
    if (!this.report(tick)) throw new Error('The GPU stopped answering.');
  }

  async readFodder(): Promise<ArrayBuffer> {
    if (this.tick === 0) return new ArrayBuffer(0);
    await this.awaitReport(this.tick - 1);
    const bytes = (this.report(this.tick - 1)?.readings[READING.slotsUsed] ?? 0) * BYTES.fodder;
    return this.buffers.read(this.buffers.shared.fodder, bytes);
  }

  destroy(): void {
    this.buffers.destroy();
    for (const readback of this.readbacks) readback.buffer.destroy();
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
    return this.tick - this.lastSort.tick >= SORTING.intervalTicks || askedSince > this.buffers.capacity - this.size;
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
    this.lastSort.tick = this.tick;
    this.lastSort.asked = this.asked;
  }

  private readonly receive = (data: ArrayBuffer, tick: number): void => {
    this.reports.store(tick, new Int32Array(data));
    if (!this.newestReport || tick > this.newestReport.tick) this.newestReport = this.reports.find(tick);
  };
}
