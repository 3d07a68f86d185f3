// The one swarm that a stage has on a back end at a time, and what draws it.
import type { Backend } from '../platform/backend/backend.ts';
import type { Flock } from '../render/renderer.ts';
import type { Swarm } from '../swarm/swarm.ts';

export class SwarmSlot {
  swarm: Swarm | undefined;
  flock: Flock | undefined;
  private readonly closing = new AbortController();

  constructor(readonly backend: Backend) {}

  /** Aborted when the slot is closed. */
  get life(): AbortSignal {
    return this.closing.signal;
  }

  /** Destroys the swarm before. */
  readonly create = (size: number): Swarm => {
    this.empty();
    const { swarm, flock } = this.backend.createSwarm(size);
    this.swarm = swarm;
    this.flock = flock;
    return swarm;
  };

  close(): void {
    this.closing.abort();
    this.empty();
  }

  private empty(): void {
    this.swarm?.destroy();
    this.flock?.destroy();
    this.swarm = this.flock = undefined;
  }
}
