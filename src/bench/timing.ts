import { SCENE } from '../data/scenes.ts';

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
