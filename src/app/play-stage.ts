// A run being played: turns input into commands, ticks at the fixed rate, and lets the views look.
import { RunListener } from '../audio/observer.ts';
import { FEEL } from '../data/looks.ts';
import { AFTERMATH_MS, CHARGE_GRACE_MS } from '../data/platform.ts';
import { REPORT_DELAY } from '../data/world.ts';
import { type Checkpoint, takeCheckpoint } from '../game/checkpoint.ts';
import { Command } from '../game/command.ts';
import { Recorder } from '../game/recorder.ts';
import type { Recording } from '../game/recording.ts';
import type { Run } from '../game/run.ts';
import type { Ship } from '../game/ship.ts';
import { canGoOn, canTick } from '../game/tick.ts';
import type { Backend } from '../platform/backend/backend.ts';
import { FixedStep } from '../platform/loop.ts';
import type { Camera } from '../render/camera.ts';
import type { Picture } from '../render/picture.ts';
import type { Flock } from '../render/renderer.ts';
import { RunView } from '../render/scene/run-view.ts';
import type { Swarm } from '../swarm/swarm.ts';
import type { Host } from './host.ts';
import type { RunSetup } from './saves.ts';
import type { Stage } from './stage.ts';

export type Answer = Partial<Pick<Command, 'pick' | 'banish' | 'reroll'>>;

export class PlayStage implements Stage {
  flock: Flock | undefined;
  /** Replaced when the back end changes, unless it has ended. */
  run: Run | undefined;
  view = new RunView();
  /** Set by scripts that drive the run themselves. */
  held = false;
  private attached: { readonly backend: Backend; readonly swarm: Swarm } | undefined;
  private recorder: Recorder | undefined;
  private listener: RunListener | undefined;
  private readonly step = new FixedStep();
  private readonly command = new Command();
  private hitStopMs = 0;
  private aftermathMs = 0;
  private chargeGraceMs = 0;

  constructor(
    private readonly host: Pick<Host, 'input' | 'sound'>,
    /** Called once it is attached, and after every frame. */
    private readonly played: (elapsedMs: number) => void,
    readonly setup: RunSetup,
    private checkpoint?: Checkpoint,
  ) {}

  /** The run has ended and its last effects have played. */
  get finished(): boolean {
    return this.aftermathMs >= AFTERMATH_MS;
  }

  /** The recording since the run began, or last went on from a checkpoint. */
  get recording(): Recording | undefined {
    return this.recorder?.record();
  }

  attach(backend: Backend): void {
    const { swarm, flock } = backend.createSwarm(Math.min(this.setup.size, backend.maxSwarm));
    this.flock = flock;
    this.attached = { backend, swarm };
    // An ended run is only looked at, so it keeps its figures, over empty water.
    if (!this.run?.outcome) this.begin(swarm);
    this.played(0);
  }

  detach(): void {
    this.checkpoint = this.save();
    this.attached?.swarm.destroy();
    this.flock?.destroy();
    this.attached = undefined;
    this.command.endless = false;
  }

  /** Until its first report has come, a resumed run knows less of the swarm than its checkpoint does. */
  save(): Checkpoint | undefined {
    const { run, checkpoint } = this;
    if (!run) return checkpoint;
    const known =
      checkpoint && run.tick <= REPORT_DELAY ? { bodies: checkpoint.bodies, heavies: checkpoint.heavies } : {};
    return { ...takeCheckpoint(run), ...known };
  }

  /** Takes, banishes or rerolls the cards on offer. */
  answer(answer: Answer): void {
    if (this.run?.choosing) this.recorder?.tick([Object.assign(new Command(), answer)]);
  }

  /** The hand that held the ultimate may have had to work a menu, so its charge goes on for a moment by itself. */
  resume(): void {
    this.chargeGraceMs = CHARGE_GRACE_MS;
  }

  goOn(): void {
    const { run, attached, checkpoint } = this;
    if (!run || !attached || !canGoOn(run)) return;
    this.aftermathMs = 0;
    if (run.swarm === attached.swarm) this.command.endless = true;
    else if (checkpoint) {
      this.checkpoint = { ...checkpoint, endless: true };
      this.begin(attached.swarm);
    }
  }

  advance(elapsedMs: number, picture: Picture): void {
    const { run, host } = this;
    if (!run || this.held) return;
    this.steer(run, picture.camera);
    this.charge(run.ships[0], elapsedMs);
    if (this.hasEnded(run)) this.aftermathMs += elapsedMs;
    else if (this.hitStopMs > 0) this.hitStopMs -= elapsedMs;
    else this.step.advance(elapsedMs, this.tick);

    this.view.observe(picture, run, elapsedMs / 1000);
    if (host.sound) this.listener?.listen(host.sound, elapsedMs / 1000);
    this.stopForBigBlows(run);
    run.events.clear();
    this.played(elapsedMs);
  }

  paint(picture: Picture): void {
    picture.camera.frameField(false);
    if (this.run) this.view.paint(picture, this.run, this.step.between);
  }

  private begin(swarm: Swarm): void {
    const { setup, checkpoint } = this;
    this.recorder = Recorder.start(swarm, { ...setup, checkpoint });
    const { run } = this.recorder;
    if (this.run) Object.assign(run.cheats, this.run.cheats);
    this.listener = new RunListener(run);
    this.run = run;
  }

  private hasEnded(run: Run): boolean {
    return run.outcome !== undefined && !this.command.endless;
  }

  /** The camera turns the world on a portrait screen, so every direction goes through it. */
  private steer({ mode, ships: [ship] }: Run, camera: Camera): void {
    const { command } = this;
    const { input } = this.host;
    input.poll();
    command.moveX = camera.directionX(input.moveX, input.moveY);
    command.moveY = camera.directionY(input.moveX, input.moveY);
    command.aiming = mode.shipsTurn && input.aim !== 'none';
    if (!command.aiming) return;
    const { pointerX, pointerY, aimX, aimY } = input;
    command.aim =
      input.aim === 'pointer'
        ? Math.atan2(camera.worldY(pointerX, pointerY) - ship.y, camera.worldX(pointerX, pointerY) - ship.x)
        : Math.atan2(camera.directionY(aimX, aimY), camera.directionX(aimX, aimY));
  }

  private charge({ ultimate }: Ship, elapsedMs: number): void {
    const held = this.host.input.charge;
    if (held || ultimate.chargeTicks === 0) this.chargeGraceMs = 0;
    this.command.charge = held || this.chargeGraceMs > 0;
    this.chargeGraceMs -= elapsedMs;
  }

  private stopForBigBlows({ events }: Run): void {
    for (let index = 0; index < events.count; index++) {
      const { kind } = events.items[index];
      if (kind === 'blow' || kind === 'bossDeath') this.hitStopMs = FEEL.hitStopMs[kind];
    }
  }

  private readonly tick = (): boolean => {
    const { run, command } = this;
    if (!run || run.choosing || this.hasEnded(run) || !canTick(run)) return false;
    this.recorder?.tick([command]);
    command.endless = false;
    return true;
  };
}
