// A run being played: turns input into commands, ticks at the fixed rate, and lets the views look.
import { RunListener } from '../audio/observer.ts';
import type { Soundscape } from '../audio/soundscape.ts';
import { FEEL } from '../data/looks.ts';
import { AFTERMATH_MS } from '../data/platform.ts';
import { type Checkpoint, restoreCheckpoint, takeCheckpoint } from '../game/checkpoint.ts';
import { Command } from '../game/command.ts';
import { Run } from '../game/run.ts';
import { canTick, tick } from '../game/tick.ts';
import type { Backend } from '../platform/backend/backend.ts';
import type { Input } from '../platform/input/input.ts';
import { FixedStep } from '../platform/loop.ts';
import type { Picture } from '../render/picture.ts';
import type { Flock } from '../render/renderer.ts';
import { RunView } from '../render/scene/run-view.ts';
import type { Stage } from './stage.ts';

export interface PlayHost {
  readonly input: Input;
  readonly sound: Soundscape | undefined;
  /** Called after every frame. */
  played(elapsedMs: number): void;
}

export interface RunSetup {
  readonly seed: number;
  readonly size: number;
}

export class PlayStage implements Stage {
  flock: Flock | undefined;
  /** Replaced when the back end changes. */
  run: Run | undefined;
  view = new RunView();
  /** Set by scripts that drive the run themselves. */
  held = false;
  private listener: RunListener | undefined;
  private readonly step = new FixedStep();
  private readonly command = new Command();
  private hitStopMs = 0;
  private aftermathMs = 0;

  constructor(
    private readonly host: PlayHost,
    readonly setup: RunSetup,
    private checkpoint?: Checkpoint,
  ) {}

  /** The run has ended and its last effects have played. */
  get finished(): boolean {
    return this.aftermathMs >= AFTERMATH_MS;
  }

  attach(backend: Backend): void {
    const { swarm, flock } = backend.createSwarm(Math.min(this.setup.size, backend.maxSwarm));
    this.flock = flock;
    const run = new Run(swarm, this.setup.seed, backend.delay);
    if (this.checkpoint) restoreCheckpoint(run, this.checkpoint);
    if (this.run) Object.assign(run, { outcome: this.run.outcome, offer: this.run.offer, cheats: this.run.cheats });
    this.run = run;
    this.listener = new RunListener(run);
  }

  detach(): void {
    if (!this.run) return;
    this.checkpoint = this.save();
    this.run.swarm.destroy();
    this.flock?.destroy();
  }

  /** Until its first report has come, a resumed run knows less of the swarm than its checkpoint does. */
  save(): Checkpoint | undefined {
    const { run, checkpoint } = this;
    if (!run) return checkpoint;
    const known = checkpoint && run.tick <= run.delay ? { bodies: checkpoint.bodies, heavies: checkpoint.heavies } : {};
    return { ...takeCheckpoint(run), ...known };
  }

  pick(index: number): void {
    if (!this.run?.offer) return;
    this.command.pick = index;
    tick(this.run, this.command);
    this.command.pick = -1;
  }

  advance(elapsedMs: number, picture: Picture): void {
    const { run, command, host } = this;
    if (!run || this.held) return;
    const { input } = host;
    input.poll();
    command.moveX = picture.camera.directionX(input.moveX, input.moveY);
    command.moveY = picture.camera.directionY(input.moveX, input.moveY);
    command.charge = input.charge;

    if (run.outcome) this.aftermathMs += elapsedMs;
    else if (this.hitStopMs > 0) this.hitStopMs -= elapsedMs;
    else this.step.advance(elapsedMs, this.tick);

    this.view.observe(picture, run, elapsedMs / 1000);
    if (host.sound) this.listener?.listen(host.sound, elapsedMs / 1000);
    this.stopForBigBlows(run);
    run.events.clear();
    host.played(elapsedMs);
  }

  paint(picture: Picture): void {
    picture.camera.frameField(false);
    if (this.run) this.view.paint(picture, this.run, this.step.between);
  }

  private stopForBigBlows({ events }: Run): void {
    for (let index = 0; index < events.count; index++) {
      const { kind } = events.items[index];
      if (kind === 'blow' || kind === 'bossDeath') this.hitStopMs = FEEL.hitStopMs[kind];
    }
  }

  private readonly tick = (): boolean => {
    const { run } = this;
    if (!run || run.offer || run.outcome || !canTick(run)) return false;
    tick(run, this.command);
    return true;
  };
}
