import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PACING } from '../../src/data/platform.ts';
import { DispatchPacer } from '../../src/gpu/dispatch-pacer.ts';
import { reporting, simulatedGpu } from '../support/simulated-gpu.ts';

const STEPS = 720;
const LOADS = [192, 192, 192, 192, 256, 160, 72];

/** From a desktop's GPU to a weak phone's: what a step of one item costs, and how many items run side by side. */
const hardware = fc.record({
  itemMs: fc.integer({ min: -34, max: -14 }).map((power) => 10 ** (power / 10)),
  lanes: fc.integer({ min: 1, max: 128 }),
});

/** Plays a search's batches, in each of which all but `survivors` of the items finish half way. */
async function search(gpu, { itemMs, lanes }, survivors) {
  const pacer = new DispatchPacer(gpu, gpu);
  const dispatchMs = [];
  for (const items of LOADS) {
    const loadAt = (step) => (step < STEPS / 2 ? items : Math.ceil(items * survivors));
    for (let step = 0; step < STEPS; ) {
      await pacer.run(STEPS - step, loadAt(step), async ({ dispatches, steps }) => {
        for (let dispatch = 0; dispatch < dispatches; dispatch++) {
          let ms = 0;
          for (let taken = 0; taken < steps; taken++) ms += itemMs * Math.max(loadAt(step++), lanes);
          dispatchMs.push(ms);
          gpu.submit(ms);
        }
        await gpu.onSubmittedWorkDone();
        return loadAt(step);
      });
    }
  }
  return dispatchMs;
}

test('keeps every dispatch short and the GPU busy, however late its work is reported', async () => {
  await fc.assert(
    fc.asyncProperty(reporting, hardware, fc.constantFrom(0.05, 0.5, 1), async (reports, device, survivors) => {
      const gpu = simulatedGpu(reports);
      const dispatchMs = await search(gpu, device, survivors);
      const workMs = dispatchMs.reduce((sum, ms) => sum + ms);
      expect(Math.max(...dispatchMs)).toBeLessThan(1.1 * PACING.dispatchMs);
      // Starting cautiously, and finishing each batch, cost some waits of their own.
      expect(gpu.elapsed()).toBeLessThan(2.5 * workMs + 40 * (reports.periodMs + reports.latencyMs));
    }),
    { seed: 11, numRuns: 300 },
  );
});

test.each([0, 100])('settles near its target with a timer of %i ms', async (periodMs) => {
  const gpu = simulatedGpu({ latencyMs: 1, periodMs, phase: 0.9 });
  const dispatchMs = await search(gpu, { itemMs: 0.005, lanes: 8 }, 1);
  expect(dispatchMs.toSorted((a, b) => a - b)[dispatchMs.length >> 1]).toBeGreaterThan(PACING.dispatchMs / 2);
});
