// The two clocks of the benchmarks: the wall's, and the GPU's.
import { SCENE } from '../data/scenes.ts';
import type { PassTimer } from '../gpu/pass-timer.ts';

/** Runs that many ticks, and resolves when their work is finished. */
export type Stepper = (ticks: number) => Promise<void>;

/** The median over batches of the milliseconds that a tick takes. */
export async function medianMsPerTick(step: Stepper, ticksPerBatch: number): Promise<number> {
  const samples: number[] = [];
  for (let batch = 0; batch < SCENE.batches; batch++) {
    const start = performance.now();
    await step(ticksPerBatch);
    samples.push((performance.now() - start) / ticksPerBatch);
  }
  return samples.sort((a, b) => a - b)[samples.length >> 1];
}

/** The mean GPU milliseconds a tick in each pass, where there are timestamps. */
export async function msPerPass(
  step: Stepper,
  ticks: number,
  timer?: PassTimer,
): Promise<Record<string, number> | undefined> {
  if (!timer?.available) return undefined;
  timer.want(true);
  for (let tick = 0; tick < ticks; tick++) {
    await step(1);
    await timer.settled();
  }
  timer.want(false);
  return Object.fromEntries(timer.takeMeans());
}
