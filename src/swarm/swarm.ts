// The one interface behind which enemies live, on the GPU or on the CPU. Both give the same state, bit for bit.
import type { ReportRing } from '../util/report-ring.ts';
import type { Orders } from './orders.ts';
import type { Report } from './report.ts';
import type { SwarmSnapshot } from './snapshot.ts';

export interface Swarm {
  /** The most fodder that can be alive at once. */
  readonly size: number;
  /** It also counts the ticks. */
  readonly reports: ReportRing<Report>;
  /** Runs one tick, or queues it. */
  step(orders: Orders): void;
  /** Its whole state as of this call. Ticks may go on while that is fetched. */
  snapshot(): Promise<SwarmSnapshot>;
  /** Makes a swarm that has not yet stepped go on from a snapshot of its size, taken on any back end. */
  restore(snapshot: SwarmSnapshot): void;
  destroy(): void;
}
