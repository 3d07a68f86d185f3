// The reports of a simulation on the GPU: a staging buffer for each tick that may be on its way.
import { CAPS } from '../data/caps.ts';
import { ReportRing, type TickReport } from '../util/report-ring.ts';
import type { Gpu } from './gpu.ts';
import { Readback } from './readback.ts';

export class ReadbackRing<Report extends TickReport> extends ReportRing<Report> {
  private readonly readbacks: readonly Readback[];

  constructor(
    private readonly gpu: Gpu,
    create: () => Report,
  ) {
    super(create);
    const { byteLength } = create().words;
    const receive = (data: ArrayBuffer, tick: number): void => this.store(tick, new Int32Array(data));
    this.readbacks = Array.from({ length: CAPS.reports }, () => new Readback(gpu.device, byteLength, receive));
  }

  /** Ends a tick, and returns the buffer that the frame must copy its report into. */
  request(): GPUBuffer {
    const readback = this.readbacks[this.tick % CAPS.reports];
    if (readback.busy) throw new Error(`The simulation is more than ${CAPS.reports} ticks ahead of its reports.`);
    this.gpu.readbacks.add(readback, this.tick++);
    return readback.buffer;
  }

  override flush(): void {
    this.gpu.submit();
  }

  override async wait(tick: number): Promise<Report> {
    this.flush();
    await this.readbacks[tick % CAPS.reports].arrival;
    return super.wait(tick);
  }

  destroy(): void {
    // A frame that names a destroyed buffer cannot be submitted.
    this.flush();
    for (const { buffer } of this.readbacks) buffer.destroy();
  }
}
