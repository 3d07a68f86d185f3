// Cuts long work into short dispatches by timing it. A long dispatch freezes the screen, and the system resets a GPU
// that is busy for seconds.
import { PACING } from '../data/platform.ts';

export interface Clock {
  now(): number;
}

/** Dispatches that are submitted one after another, and waited for together. */
export interface Burst {
  readonly dispatches: number;
  /** How many steps each takes. */
  readonly steps: number;
}

/**
 * Browsers report finished work late, Firefox on a timer of 100 ms. So a timing is only an upper bound, and a burst is
 * made long enough for the lag to be the smaller part of it.
 */
export class DispatchPacer {
  /** What a step costs at most, with `load` items in it. */
  private stepMs: number = PACING.dispatchMs;
  private load = Number.POSITIVE_INFINITY;
  private lagMs = 0;

  constructor(
    private readonly queue: Pick<GPUQueue, 'onSubmittedWorkDone'>,
    private readonly clock: Clock,
  ) {}

  /**
   * Plans and times one burst toward `stepsLeft` steps of `load` items. The last burst may overshoot. `submit` resolves,
   * when the burst is finished, to the number of items that are still at work.
   */
  async run(stepsLeft: number, load: number, submit: (burst: Burst) => Promise<number>): Promise<void> {
    // More items cost more, but fewer need not cost less, since a GPU runs them side by side.
    const stepMs = this.stepMs * Math.max(load / this.load, 1);
    const burstMs = PACING.dispatchMs + PACING.lagsPerBurst * this.lagMs;
    const steps = Math.min(Math.max(Math.floor(PACING.dispatchMs / stepMs), 1), stepsLeft);
    const dispatches = Math.min(Math.max(Math.round(burstMs / (steps * stepMs)), 1), Math.ceil(stepsLeft / steps));

    const start = this.clock.now();
    this.load = Math.max(await submit({ dispatches, steps }), 1);
    const end = this.clock.now();

    const measured = Math.max((end - start) / (dispatches * steps), stepMs / PACING.maxGrowth);
    const overran = end - start > burstMs;
    // A last, short burst is mostly lag, and does not show that steps have become slower.
    this.stepMs = overran ? measured : Math.min(measured, stepMs);
    if (overran || this.lagMs === 0) {
      // Begun just as a report came, a wait for nothing lasts the timer's whole period.
      await this.queue.onSubmittedWorkDone();
      this.lagMs = this.clock.now() - end;
    }
  }
}
