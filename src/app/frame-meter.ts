// What recent frames cost on the main thread, for the timing overlay.

export const METER_FRAMES = 120;

export class FrameMeter {
  /** Rings of the last METER_FRAMES values, in milliseconds. `frames` says where they end. */
  readonly intervals = new Float32Array(METER_FRAMES);
  readonly logic = new Float32Array(METER_FRAMES);
  readonly render = new Float32Array(METER_FRAMES);
  frames = 0;

  record(interval: number, logic: number, render: number): void {
    const at = this.frames++ % METER_FRAMES;
    this.intervals[at] = interval;
    this.logic[at] = logic;
    this.render[at] = render;
  }

  mean(ring: Float32Array): number {
    return ring.reduce((sum, value) => sum + value, 0) / Math.max(Math.min(this.frames, METER_FRAMES), 1);
  }
}
