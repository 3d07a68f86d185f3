// One chain of animation frames, and the fixed step that it drives.
import { MAX_CATCH_UP_MS } from '../data/platform.ts';
import { TICK_RATE } from '../data/world.ts';

const TICK_MS = 1000 / TICK_RATE;

export class FrameLoop {
  private request: number | undefined;
  private last: number | undefined;

  /** `frame` is given the milliseconds since the one before, which are 0 after a stop. */
  constructor(private readonly frame: (elapsedMs: number) => void) {}

  get running(): boolean {
    return this.request !== undefined;
  }

  /** Does nothing if it is running, so there is never a second chain. */
  start(): void {
    this.request ??= requestAnimationFrame(this.onFrame);
  }

  stop(): void {
    if (this.request !== undefined) cancelAnimationFrame(this.request);
    this.request = undefined;
    this.last = undefined;
  }

  private readonly onFrame = (now: number): void => {
    const elapsed = now - (this.last ?? now);
    this.last = now;
    this.request = requestAnimationFrame(this.onFrame);
    this.frame(elapsed);
  };
}

/** Turns real time into whole ticks, so that the game has one speed at any refresh rate. */
export class FixedStep {
  private owedMs = 0;
  /** Up to a tick of a long frame is left for the next, so that uneven frames keep full speed. */
  private deferredMs = 0;

  /** From 0 to 1: how far the present is from the last tick towards the next. */
  get between(): number {
    return Math.min(this.owedMs / TICK_MS, 1);
  }

  /** Calls `step` for each tick that is due. It returns false if it cannot tick yet, and that time is dropped. */
  advance(elapsedMs: number, step: () => boolean): void {
    const dueMs = elapsedMs + this.deferredMs;
    this.deferredMs = Math.min(Math.max(dueMs - MAX_CATCH_UP_MS, 0), TICK_MS);
    this.owedMs += Math.min(dueMs, MAX_CATCH_UP_MS);
    while (this.owedMs >= TICK_MS && step()) this.owedMs -= TICK_MS;
    this.owedMs = Math.min(this.owedMs, TICK_MS);
  }
}
