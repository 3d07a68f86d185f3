// The one interface behind which enemies live, on the GPU or on the CPU.
import type { Orders } from './orders.ts';
import type { Report } from './report.ts';

export interface Swarm {
  /** The most fodder that can be alive at once. */
  readonly size: number;
  /** Runs one tick, or queues it. Ticks are numbered from 0. */
  step(orders: Orders): void;
  /** The report of a tick, once it has arrived. It stays valid for CAPS.reports ticks. */
  report(tick: number): Report | undefined;
  /** Starts the ticks that are queued. In play, the frame's one submit does that. */
  flush(): void;
  /** Starts them too, and resolves when the report of a tick has arrived. Never used inside a frame. */
  awaitReport(tick: number): Promise<void>;
  /** A copy of every fodder slot in use, for tests and hashes. Enemies never come back to the CPU in play. */
  readFodder(): Promise<ArrayBuffer>;
  destroy(): void;
}
