// Snapshots taken at even steps of a replay, from which a seek sets out. The gap doubles whenever they outgrow their cap.
import { REPLAYS } from '../data/replays.ts';
import { bytesIn } from '../util/plain-data.ts';
import type { Run } from './run.ts';
import { type RunSnapshot, snapshotRun } from './snapshot.ts';

export interface Keyframe {
  readonly step: number;
  readonly snapshot: RunSnapshot;
}

export class Keyframes {
  private kept: (Keyframe & { readonly bytes: number })[] = [];
  private gap: number = REPLAYS.markEvery;

  /** `given` were taken as the run was played, at any steps, and are never dropped. */
  constructor(
    private readonly maxBytes: number = REPLAYS.keyframeBytes,
    private readonly given: readonly Keyframe[] = [],
  ) {}

  get bytes(): number {
    return this.kept.reduce((sum, { bytes }) => sum + bytes, 0);
  }

  /** The last at or before a step. */
  before(step: number): Keyframe | undefined {
    return [...this.kept, ...this.given].sort((a, b) => b.step - a.step).find((keyframe) => keyframe.step <= step);
  }

  /** Takes a snapshot in the background, if one is wanted at this step. */
  offer(step: number, run: Run): void {
    if (!this.wants(step)) return;
    snapshotRun(run).then(
      (snapshot) => this.keep({ step, snapshot }),
      // A seek may destroy the swarm first. The next pass over this step takes it again.
      () => {},
    );
  }

  private wants(step: number): boolean {
    return step % this.gap === 0 && this.before(step)?.step !== step;
  }

  private keep(keyframe: Keyframe): void {
    if (!this.wants(keyframe.step)) return;
    this.kept.push({ ...keyframe, bytes: bytesIn(keyframe.snapshot) });
    while (this.bytes > this.maxBytes) {
      this.gap *= 2;
      this.kept = this.kept.filter(({ step }) => step % this.gap === 0);
    }
  }
}
