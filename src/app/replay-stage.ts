// A finished run being watched again, at a chosen speed.
import { signal } from '@preact/signals';
import { RunListener } from '../audio/observer.ts';
import { AFTERMATH_MS } from '../data/platform.ts';
import { REPLAYS } from '../data/replays.ts';
import { Playback } from '../game/playback.ts';
import { OTHER_RULES, type Recording, whyUnplayable } from '../game/recording.ts';
import { readReplay } from '../game/replay-file.ts';
import type { Run } from '../game/run.ts';
import type { Card } from '../game/upgrades.ts';
import type { Backend } from '../platform/backend/backend.ts';
import { FixedStep } from '../platform/loop.ts';
import type { Picture } from '../render/picture.ts';
import type { Flock } from '../render/renderer.ts';
import { RunView } from '../render/scene/run-view.ts';
import type { Swarm } from '../swarm/swarm.ts';
import type { Host } from './host.ts';
import type { Replay } from './saves.ts';
import type { Stage } from './stage.ts';

/** The recording, or a sentence for the player if it cannot be played on this back end. */
function openRecording({ file, segments }: Replay, { maxSwarm }: Pick<Backend, 'maxSwarm'>): Recording | string {
  if (file === undefined) return segments ? OTHER_RULES : 'This run was too long for its recording to be kept.';
  const opened = readReplay(file);
  return opened.ok ? (whyUnplayable(opened.recording, maxSwarm) ?? opened.recording) : opened.problem;
}

export function whyNotPlayable(replay: Replay, backend: Pick<Backend, 'maxSwarm'>): string | undefined {
  const opened = openRecording(replay, backend);
  return typeof opened === 'string' ? opened : undefined;
}

export class ReplayStage implements Stage {
  flock: Flock | undefined;
  playback: Playback | undefined;
  refusal: string | undefined;
  readonly paused = signal(false);
  readonly speed = signal(1);
  private taken: { readonly card: Card; readonly clock: number } | undefined;
  private swarm: Swarm | undefined;
  private listener: RunListener | undefined;
  private readonly view = new RunView();
  private readonly step = new FixedStep();
  private aftermathMs = 0;

  constructor(
    private readonly host: Pick<Host, 'sound'>,
    readonly replay: Replay,
  ) {}

  /** The card that was taken a moment ago. */
  get card(): Card | undefined {
    const { taken, playback } = this;
    return taken && playback && playback.run.clock - taken.clock < REPLAYS.captionTicks * this.speed.value
      ? taken.card
      : undefined;
  }

  /** A new back end starts it from the beginning. */
  attach(backend: Backend): void {
    const opened = openRecording(this.replay, backend);
    this.refusal = typeof opened === 'string' ? opened : undefined;
    this.paused.value = false;
    this.aftermathMs = 0;
    this.taken = undefined;
    const createSwarm = (size: number): Swarm => {
      this.detach();
      const { swarm, flock } = backend.createSwarm(size);
      this.flock = flock;
      this.swarm = swarm;
      return swarm;
    };
    this.playback = typeof opened === 'string' ? undefined : new Playback(opened, createSwarm);
  }

  detach(): void {
    this.swarm?.destroy();
    this.flock?.destroy();
    this.swarm = this.flock = this.listener = undefined;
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
    if (this.aftermathMs >= AFTERMATH_MS) this.paused.value = true;
  }

  paint(picture: Picture): void {
    picture.camera.frameField(false);
    if (this.playback) this.view.paint(picture, this.playback.run, this.step.between);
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
