// Runs a simulation far faster than real time, in slices that leave the page free to draw and to answer.
import { SLICE_MS } from '../data/platform.ts';
import type { ReportRing, TickReport } from '../util/report-ring.ts';

export function wait(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Lets the page have a turn. Unlike a timer, it is not slowed down in a hidden tab. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = (): void => {
      port1.close();
      resolve();
    };
    port2.postMessage(undefined);
  });
}

/** Calls `step` for one slice, and then lets the page have a turn. False once `step` has returned false. */
export async function runSlice(reports: ReportRing<TickReport>, step: () => boolean): Promise<boolean> {
  const end = performance.now() + SLICE_MS;
  let hasMore = true;
  await reports.run(Number.POSITIVE_INFINITY, () => {
    hasMore = step();
    return hasMore && performance.now() < end;
  });
  await wait(0);
  return hasMore;
}
