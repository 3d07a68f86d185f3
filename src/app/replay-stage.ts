// A recording being watched, at a chosen speed and from any moment.
import { signal } from '@preact/signals';
import { RunListener } from '../audio/observer.ts';
import { AFTERMATH_MS } from '../data/platform.ts';
import { REPLAYS } from '../data/replays.ts';
import { clipTicks, fitClip } from '../game/clip.ts';
import type { Card } from '../game/deck.ts';
import { Keyframes } from '../game/keyframes.ts';
import { Playback } from '../game/playback.ts';
import { type Recording, whyUnplayable } from '../game/recording.ts';
import type { Run } from '../game/run.ts';
import type { Backend } from '../platform/backend/backend.ts';
import { FixedStep } from '../platform/loop.ts';
import type { Picture } from '../render/picture.ts';
import type { Flock } from '../render/renderer.ts';
import { RunView } from '../render/scene/run-view.ts';
import { clamp } from '../rules/math.ts';
import type { Swarm } from '../swarm/swarm.ts';
import type { Host } from './host.ts';
import { runSlice } from './pacing.ts';
import type { Stage } from './stage.ts';
import { SwarmSlot } from './swarm-slot.ts';

export class ReplayStage implements Stage {
  playback: Playback | undefined;
  refusal: string | undefined;
  readonly paused = signal(false);
  readonly speed = signal(1);
  /** The step that a seek is on its way to. */
  readonly target = signal<number>();
  /** While a clip is chosen, the step at which it starts. It plays over and over. */
  readonly clip = signal<number>();
  /** Counts the times that `playback.run` has been replaced. */
  generation = 0;
  private taken: { readonly card: Card; readonly clock: number } | undefined;
  private slot: SwarmSlot | undefined;
  private listener: RunListener | undefined;
  private view = new RunView();
  private readonly step = new FixedStep();
  private aftermathMs = 0;

  constructor(
    private readonly host: Pick<Host, 'sound' | 'display'>,
    readonly recording: Recording,
    readonly keyframes = new Keyframes(),
  ) {}

  get flock(): Flock | undefined {
    return this.slot?.flock;
  }

  /** Whether frames should advance it. A seek makes its own way. */
  get moving(): boolean {
    return !this.paused.value && this.target.value === undefined;
  }

  /** The step that it shows, or is seeking. */
  get position(): number {
    return this.target.value ?? this.playback?.position ?? this.clip.value ?? 0;
  }

  /** The card that was taken a moment ago. */
  get card(): Card | undefined {
    const { taken, playback } = this;
    return taken && playback && playback.run.clock - taken.clock < REPLAYS.captionTicks * this.speed.value
      ? taken.card
      : undefined;
  }

  /** A new back end goes on from the same step. */
  attach(backend: Backend): void {
    const { recording, position } = this;
    const slot = new SwarmSlot(backend);
    const createSwarm = (size: number): Swarm => {
      this.listener = undefined;
      this.generation++;
      return slot.create(size);
    };
    this.slot = slot;
    this.refusal = whyUnplayable(recording, backend.maxSwarm);
    this.playback = this.refusal ? undefined : new Playback(recording, createSwarm, this.keyframes);
    this.target.value = undefined;
    if (position > 0) this.seek(position);
  }

  detach(): void {
    this.slot?.close();
  }

  seek(step: number): void {
    const { playback, slot, target } = this;
    if (!playback || !slot) return;
    const isUnderWay = target.value !== undefined;
    target.value = clamp(Math.round(step), 0, this.recording.steps);
    if (isUnderWay) return;
    this.travel(playback, slot.life).catch((error) => slot.life.aborted || this.host.display.onFault(error));
  }

  chooseClip(step: number): void {
    this.clip.value = fitClip(this.recording, step);
    this.paused.value = false;
    this.seek(this.clip.value);
  }

  advance(elapsedMs: number, picture: Picture): void {
    const { playback } = this;
    if (!playback) {
      this.paused.value = true;
      return;
    }
    for (let pass = 0; pass < this.speed.value; pass++) this.step.advance(elapsedMs, this.tick);
    this.observe(picture, playback.run, elapsedMs / 1000);
    if (playback.state !== 'playing') this.aftermathMs += elapsedMs;
    const isOver = this.aftermathMs >= AFTERMATH_MS;
    const clip = playback.state === 'drifted' ? undefined : this.clip.value;
    if (clip !== undefined && (isOver || playback.position >= clip + clipTicks(this.recording))) this.seek(clip);
    else if (isOver) this.paused.value = true;
  }

  paint(picture: Picture): void {
    picture.camera.frameField(false);
    if (this.playback) this.view.paint(picture, this.playback.run, this.step.between);
  }

  /** The target may move meanwhile, as it does while the timeline is dragged. */
  private async travel(playback: Playback, life: AbortSignal): Promise<void> {
    const { target, host } = this;
    const step = (): boolean => !life.aborted && playback.seeking && playback.step();
    let shownAt = performance.now();
    this.view = new RunView();
    this.taken = undefined;
    this.aftermathMs = 0;
    for (let sought: number | undefined; !life.aborted && (sought !== target.value || playback.seeking); ) {
      if (sought !== target.value) playback.seek(this.position);
      sought = target.value;
      await runSlice(playback.run.swarm.reports, step);
      if (performance.now() - shownAt < REPLAYS.seekFrameMs) continue;
      shownAt = performance.now();
      host.display.redraw();
    }
    if (!life.aborted) target.value = undefined;
  }

  private observe(picture: Picture, run: Run, seconds: number): void {
    const { sound } = this.host;
    this.view.observe(picture, run, seconds * this.speed.value);
    // Sped up, the effects would be a roar, so only the music goes on.
    if (this.speed.value > 1) run.events.clear();
    this.listener ??= new RunListener(run);
    if (sound) this.listener.listen(sound, seconds);
    run.events.clear();
  }

  private readonly tick = (): boolean => {
    const { playback } = this;
    const offer = playback?.run.ships[0].offer;
    if (!playback?.step()) return false;
    const [{ pick, banish }] = playback.commands;
    if (offer?.[pick] && !banish) this.taken = { card: offer[pick], clock: playback.run.clock };
    return true;
  };
}
