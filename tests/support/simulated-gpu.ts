// A GPU and its browser on a simulated clock: work takes the time that it is given, and is reported late.
import fc from 'fast-check';

/** Reports come a fixed time after the work, as in Chromium, or on the next beat of a timer, as in Firefox. */
export const reporting = fc.record({
  latencyMs: fc.double({ min: 0.1, max: 8, noNaN: true }),
  periodMs: fc.constantFrom(0, 100),
  phase: fc.double({ min: 0, max: 1, noNaN: true }),
});

export function simulatedGpu({ latencyMs, periodMs, phase }) {
  let now = phase * periodMs;
  let busyUntil = 0;
  const start = now;
  return {
    now: () => now,
    elapsed: () => now - start,
    submit(ms) {
      busyUntil = Math.max(busyUntil, now) + ms;
    },
    async onSubmittedWorkDone() {
      const done = Math.max(busyUntil, now);
      now = (periodMs ? Math.ceil(done / periodMs) * periodMs : done) + latencyMs;
    },
  };
}
