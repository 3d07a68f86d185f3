// A run being played: turns input into commands, ticks at the fixed rate, and lets the views look.
import { signal } from '@preact/signals';
import { RunListener } from '../audio/observer.ts';
import { FEEL } from '../data/looks.ts';
import { AFTERMATH_MS, CHARGE_GRACE_MS } from '../data/platform.ts';
import { BASE_SWARM, REPORT_DELAY, TICK_RATE } from '../data/world.ts';
import { type Checkpoint, takeCheckpoint } from '../game/checkpoint.ts';
import { Command } from '../game/command.ts';
import { withKeyframe } from '../game/highlight-keyframes.ts';
import type { Keyframe } from '../game/keyframes.ts';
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
import type { Host } from './host.ts';
import { type RunJournal, rebuildRun, sourceOf } from './run-journal.ts';
import type { RunSetup } from './saves.ts';
import type { Stage } from './stage.ts';
import { SwarmSlot } from './swarm-slot.ts';

export type Answer = Partial<Pick<Command, 'pick' | 'banish' | 'reroll'>>;

export class PlayStage implements Stage {
  /** False until it is attached and its run is back where it was. */
  readonly ready = signal(false);
  /** Replaced when the back end changes, unless it has ended for good. */
  run: Run | undefined;
  view = new RunView();
  /** Set by scripts that drive the run themselves. */
  held = false;
  /** The snapshots from which the run's biggest moment is soon reached. */
  keyframes: readonly Keyframe[] = [];
  private slot: SwarmSlot | undefined;
  private recorder: Recorder | undefined;
  private listener: RunListener | undefined;
  private readonly step = new FixedStep();
  private readonly command = new Command();
  private hitStopMs = 0;
  private aftermathMs = 0;
  private chargeGraceMs = 0;

  constructor(
    private readonly host: Pick<Host, 'input' | 'sound' | 'notices' | 'display'>,
    readonly journal: RunJournal,
    /** Called once it is ready, and after every frame. */
    private readonly played: (elapsedMs: number) => void,
    readonly setup: RunSetup,
    private checkpoint?: Checkpoint,
  ) {}

  get flock(): Flock | undefined {
    return this.ready.peek() ? this.slot?.flock : undefined;
  }

  /** The run has ended and its last effects have played. */
  get finished(): boolean {
    return this.aftermathMs >= AFTERMATH_MS;
  }

  /** The recording since the run began, or last went on from a checkpoint. */
  get recording(): Recording | undefined {
    return this.recorder?.record();
  }

  /** Catching up goes on in the background, so that the display is free to leave it or to recover. */
  attach(backend: Backend): void {
    const { run, checkpoint } = this;
    const slot = new SwarmSlot(backend);
    this.slot = slot;
    if (checkpoint && (!run?.outcome || canGoOn(run)))
      this.restore(slot, checkpoint).catch((error) => this.host.display.onFault(error));
    else this.open(slot);
  }

  detach(): void {
    this.checkpoint = this.save();
    this.ready.value = false;
    this.slot?.close();
    this.slot = undefined;
    this.command.endless = false;
  }

  /** A win that can go on is saved as the first moment of Endless, which is never counted as a run again. */
  save(): Checkpoint | undefined {
    const { run, checkpoint } = this;
    if (!run) return checkpoint;
    // Until its first report has come, a run knows less of the swarm than the checkpoint that it began from.
    const known =
      checkpoint && run.tick <= REPORT_DELAY ? { bodies: checkpoint.bodies, heavies: checkpoint.heavies } : {};
    return { ...takeCheckpoint(run), ...known, endless: run.endless || canGoOn(run) };
  }

  /** Takes, banishes or rerolls the cards on offer. */
  answer(answer: Answer): void {
    if (this.run?.choosing && this.ready.peek()) this.recorder?.tick([Object.assign(new Command(), answer)]);
  }

  /** The hand that held the ultimate may have had to work a menu, so its charge goes on for a moment by itself. */
  resume(): void {
    this.chargeGraceMs = CHARGE_GRACE_MS;
  }

  goOn(): void {
    const { run, slot } = this;
    if (!run || !slot || !canGoOn(run)) return;
    this.aftermathMs = 0;
    if (run.swarm === slot.swarm) this.command.endless = true;
    else this.begin(slot);
  }

  advance(elapsedMs: number, picture: Picture): void {
    const { run, host } = this;
    if (!run || this.held || !this.ready.peek()) return;
    this.steer(run, picture.camera);
    this.charge(run.ships[0], elapsedMs);
    if (this.hasEnded(run)) this.aftermathMs += elapsedMs;
    else if (this.hitStopMs > 0) this.hitStopMs -= elapsedMs;
    else this.step.advance(elapsedMs, this.tick);
    if (!run.outcome) this.journal.played(elapsedMs);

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

  private async restore(slot: SwarmSlot, checkpoint: Checkpoint): Promise<void> {
    const { journal } = this;
    const resumed = await journal.resume(rebuildRun(slot.create, slot.backend.maxSwarm, checkpoint), slot.life);
    if (slot.life.aborted) return;
    if (!resumed) return this.open(slot);
    const { recorder, isThinned } = resumed;
    if (isThinned) this.tellOfSmallerSwarm(recorder.run, (checkpoint.clock - recorder.run.clock) / TICK_RATE);
    // The win has been counted, and to continue it is to go on into Endless.
    if (canGoOn(recorder.run) && !this.run) recorder.tick([Object.assign(new Command(), { endless: true })]);
    this.adopt(recorder);
    journal.follow(this.sourceOf(recorder), slot.life);
    this.becomeReady();
  }

  /** An ended run is only looked at, so it keeps its figures, over empty water. */
  private open(slot: SwarmSlot): void {
    if (this.run?.outcome) slot.create(BASE_SWARM);
    else this.begin(slot);
    this.becomeReady();
  }

  /** From the start or from the checkpoint, with a new recording. */
  private begin({ create, backend, life }: SwarmSlot): void {
    const { setup, checkpoint } = this;
    const recorder = Recorder.start(create(Math.min(setup.size, backend.maxSwarm)), { ...setup, checkpoint });
    if (setup.size > backend.maxSwarm) this.tellOfSmallerSwarm(recorder.run, 0);
    this.keyframes = [];
    this.adopt(recorder);
    this.journal.start(this.sourceOf(recorder), life);
  }

  private sourceOf(recorder: Recorder): ReturnType<typeof sourceOf> {
    return sourceOf(recorder, ({ recording, snapshot }) => {
      if (recorder !== this.recorder) return;
      this.keyframes = withKeyframe(this.keyframes, { step: recording.steps, snapshot }, recorder.run.highlights);
    });
  }

  private adopt(recorder: Recorder): void {
    const { run } = recorder;
    if (this.run) Object.assign(run.cheats, this.run.cheats);
    this.recorder = recorder;
    this.listener = new RunListener(run);
    this.run = run;
  }

  private becomeReady(): void {
    this.played(0);
    this.ready.value = true;
    this.host.display.redraw();
  }

  private tellOfSmallerSwarm({ swarm }: Run, secondsBack: number): void {
    const size = `Without WebGPU the swarm is at most ${swarm.size.toLocaleString('en')}, so it has been thinned.`;
    const rewind = secondsBack >= 1 ? ` The run goes on from ${Math.round(secondsBack)} s earlier.` : '';
    this.host.notices.post('size', size + rewind, 'news');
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
