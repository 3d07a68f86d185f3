// GPU time for each named stage, from timestamp queries. Nothing in the rules may depend on it.
import { Readback, type ReadbackQueue } from './readback.ts';

const MAX_PASSES = 128;
const RESULT_BYTES = MAX_PASSES * 2 * 8;

export class PassTimer {
  readonly available: boolean;
  private readonly sums = new Map<string, number>();
  private frames = 0;
  private wanted = false;
  private readonly stages: string[] = [];
  private readonly queries?: { set: GPUQuerySet; resolved: GPUBuffer; readback: Readback };

  constructor(
    device: GPUDevice,
    private readonly readbacks: ReadbackQueue,
  ) {
    this.available = device.features.has('timestamp-query');
    if (!this.available) return;
    this.queries = {
      set: device.createQuerySet({ type: 'timestamp', count: 2 * MAX_PASSES }),
      resolved: device.createBuffer({
        size: RESULT_BYTES,
        usage: GPUBufferUsage.QUERY_RESOLVE | GPUBufferUsage.COPY_SRC,
      }),
      readback: new Readback(device, RESULT_BYTES, (data) => this.accumulate(new BigInt64Array(data))),
    };
  }

  /** Whether the frame being recorded is timed. Frames are skipped while earlier results are on their way. */
  get enabled(): boolean {
    return this.wanted && this.queries?.readback.busy === false;
  }

  want(wanted: boolean): void {
    this.wanted = wanted;
  }

  writes(stage: string): GPUComputePassTimestampWrites | undefined {
    if (!this.enabled || !this.queries || this.stages.length === MAX_PASSES) return undefined;
    const first = 2 * (this.stages.push(stage) - 1);
    return { querySet: this.queries.set, beginningOfPassWriteIndex: first, endOfPassWriteIndex: first + 1 };
  }

  describe(stage: string): GPUComputePassDescriptor | undefined {
    return this.enabled ? { timestampWrites: this.writes(stage) } : undefined;
  }

  resolve(encoder: GPUCommandEncoder): void {
    if (!this.queries || this.queries.readback.busy || this.stages.length === 0) return;
    const { set, resolved, readback } = this.queries;
    encoder.resolveQuerySet(set, 0, 2 * this.stages.length, resolved, 0);
    encoder.copyBufferToBuffer(resolved, 0, readback.buffer, 0, RESULT_BYTES);
    this.readbacks.add(readback, 0);
  }

  /** Resolves when the last timed frame has been counted. */
  async settled(): Promise<void> {
    await this.queries?.readback.arrival;
  }

  /** Mean milliseconds a frame for each stage since the last call. Browsers coarsen timestamps, so only means tell. */
  takeMeans(): Map<string, number> {
    const means = new Map([...this.sums].map(([stage, sum]) => [stage, sum / this.frames]));
    this.sums.clear();
    this.frames = 0;
    return means;
  }

  private accumulate(nanoseconds: BigInt64Array): void {
    this.stages.forEach((stage, index) => {
      // A reset of the GPU's counter can make a difference negative.
      const elapsed = Math.max(Number(nanoseconds[2 * index + 1] - nanoseconds[2 * index]), 0);
      this.sums.set(stage, (this.sums.get(stage) ?? 0) + elapsed / 1e6);
    });
    this.stages.length = 0;
    this.frames++;
  }
}
