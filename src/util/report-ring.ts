// The recent reports of a simulation: the swarm's, or Colony's. A GPU's reports take a while to come back, so the game
// acts on each exactly REPORT_DELAY ticks after it was made, on every device, and waits for one that is later still.
import { CAPS } from '../data/caps.ts';
import { REPORT_DELAY } from '../data/world.ts';

export interface TickReport {
  /** The tick that it describes, or -1 while it holds nothing. */
  tick: number;
  readonly words: Int32Array<ArrayBuffer>;
}

/** Calls `step` whenever a tick can run, until it returns false. */
export type Pacer = (reports: ReportRing<TickReport>, step: () => boolean) => Promise<void>;

export const flatOut: Pacer = (reports, step) => reports.run(Number.POSITIVE_INFINITY, step);

/** Submitting twice within the delay keeps a GPU busy while the next ticks are recorded. */
const TICKS_PER_FLUSH = Math.min(Math.ceil(REPORT_DELAY / 2), CAPS.ticksPerSubmit);

/** This one is the CPU's, whose reports arrive at once. src/gpu/readback-ring.ts is the GPU's. */
export class ReportRing<Report extends TickReport> {
  /** Ticks run or queued, which is also the number of the next. */
  tick = 0;
  /** The latest to arrive. That depends on the device, so only views may use it. */
  newest: Report | undefined;
  private readonly reports: readonly Report[];

  constructor(create: () => Report) {
    this.reports = Array.from({ length: CAPS.reports }, create);
  }

  /** The report that the next tick acts on. The first ticks have none. */
  get due(): Report | undefined {
    return this.find(this.tick - REPORT_DELAY);
  }

  /** False while the report that the next tick acts on is still on its way. */
  get isReady(): boolean {
    return this.tick < REPORT_DELAY || this.due !== undefined;
  }

  /** The report of a tick, from when it arrives until CAPS.reports more have. */
  find(tick: number): Report | undefined {
    const report = tick >= 0 ? this.reports[tick % CAPS.reports] : undefined;
    return report?.tick === tick ? report : undefined;
  }

  /** Ends a tick whose report is already known. */
  add(words: Int32Array): void {
    this.store(this.tick++, words);
  }

  /** Starts the ticks that are queued. In play, the frame's one submit does that. */
  flush(): void {}

  /** Starts them too, and resolves to the report of a tick when it has arrived. Never awaited inside a frame. */
  async wait(tick: number): Promise<Report> {
    const report = this.find(tick);
    if (!report) throw new Error(`The report of tick ${tick} did not come.`);
    return report;
  }

  /**
   * Runs ticks as fast as the simulation allows, with no frames, and resolves when they are finished. `step` is called
   * whenever a tick can run, and returns false to stop early.
   */
  async run(ticks: number, step: () => boolean): Promise<void> {
    for (const end = this.tick + ticks; this.tick < end; ) {
      if (!this.isReady) await this.wait(this.tick - REPORT_DELAY);
      if (!step()) break;
      if (this.tick % TICKS_PER_FLUSH === 0) this.flush();
    }
    if (this.tick > 0) await this.wait(this.tick - 1);
  }

  /** Copies of the report last acted on and of all since, oldest first. Ticks may go on meanwhile. */
  snapshot(): Promise<Int32Array<ArrayBuffer>[]> {
    const count = Math.min(REPORT_DELAY + 1, this.tick);
    const ticks = Array.from({ length: count }, (_, index) => this.tick - count + index);
    return Promise.all(ticks.map(async (tick) => (this.find(tick) ?? (await this.wait(tick))).words.slice()));
  }

  /** Makes a new ring go on from the snapshot of one that had run so many ticks. */
  restore(tick: number, snapshot: readonly Int32Array[]): void {
    this.tick = tick - snapshot.length;
    for (const words of snapshot) this.add(words);
  }

  protected store(tick: number, words: Int32Array): void {
    const report = this.reports[tick % CAPS.reports];
    report.words.set(words);
    report.tick = tick;
    if (!this.newest || tick >= this.newest.tick) this.newest = report;
  }
}
