// Plays a recording on a swarm of its own, at whatever pace the device has, and draws it at a fixed size.
import { VIDEO } from '../../data/clips.ts';
import { QUALITY_LEVELS } from '../../data/platform.ts';
import { TICK_RATE, TICK_SECONDS } from '../../data/world.ts';
import type { Footage } from '../../game/clip.ts';
import { Playback } from '../../game/playback.ts';
import type { Run } from '../../game/run.ts';
import { Picture } from '../../render/picture.ts';
import { RunView } from '../../render/scene/run-view.ts';
import { throwIfAborted } from '../../util/abort.ts';
import type { Display } from '../display.ts';
import { nextTask, runSlice } from '../pacing.ts';
import { SwarmSlot } from '../swarm-slot.ts';

export const FRAME_TICKS = TICK_RATE / VIDEO.frameRate;

interface Size {
  readonly width: number;
  readonly height: number;
}

export class Film {
  /** Holds the last frame drawn. */
  readonly context: CanvasRenderingContext2D;
  private readonly picture = new Picture();
  private readonly view = new RunView();
  private readonly slot: SwarmSlot;
  private readonly playback: Playback;

  /** Once `signal` is aborted, whatever is asked of it throws. Its owner closes it in any case. */
  constructor(
    private readonly display: Display,
    { recording, keyframes }: Footage,
    { width, height }: Size,
    private readonly signal: AbortSignal,
  ) {
    throwIfAborted(signal);
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    const context = canvas.getContext('2d', { alpha: false });
    if (!context || !display.backend) throw new Error('the picture is not ready');
    this.context = context;
    this.slot = new SwarmSlot(display.backend);
    this.playback = new Playback(recording, this.slot.create, keyframes);
    this.picture.camera.setScreen(width, height);
    display.dress(this.picture, QUALITY_LEVELS[0]);
  }

  /** Replaced where the recording moves to a smaller swarm. */
  get run(): Run {
    return this.playback.run;
  }

  /** `report` is told the share of the way that has been gone. */
  async seek(step: number, report?: (share: number) => void): Promise<void> {
    const { playback } = this;
    throwIfAborted(this.signal);
    playback.seek(step);
    const from = playback.position;
    while (playback.seeking) {
      await runSlice(this.run.swarm.reports, () => playback.seeking && this.step());
      this.check();
      report?.((playback.position - from) / (step - from));
    }
  }

  /** By one frame. Past the end of the recording, only the effects move on. The run's events stay until the next call. */
  async advance(): Promise<void> {
    const end = this.run.tick + FRAME_TICKS;
    this.run.events.clear();
    do {
      await nextTask();
      this.check();
      await this.run.swarm.reports.run(end - this.run.tick, () => this.step());
      this.check();
    } while (this.playback.state === 'playing' && this.run.tick < end);
    this.view.observe(this.picture, this.run, FRAME_TICKS * TICK_SECONDS);
  }

  async draw(): Promise<void> {
    const { picture, slot } = this;
    this.check();
    picture.camera.frameField(false);
    this.view.paint(picture, this.run, 1);
    const drawing = slot.backend.renderer.capture(picture, slot.flock, this.context);
    this.display.redraw();
    await drawing;
  }

  close(): void {
    this.slot.close();
  }

  private step(): boolean {
    return !this.signal.aborted && this.playback.step();
  }

  private check(): void {
    throwIfAborted(this.signal);
    if (this.playback.state === 'drifted') throw new Error('the replay no longer matches the run as it was played');
  }
}
