// Plays a recording back, seeks in it, and notices if it stops going the way that it went.
import { REPLAYS } from '../data/replays.ts';
import { clamp } from '../rules/math.ts';
import type { Command } from './command.ts';
import { Keyframes } from './keyframes.ts';
import { fingerprint, type Recording, startRun } from './recording.ts';
import type { Run } from './run.ts';
import { type CreateSwarm, resumeRun, snapshotRun, thinRun } from './snapshot.ts';
import { TapeReader } from './tape.ts';
import { canTick, tick } from './tick.ts';

export class Playback {
  state: 'playing' | 'ended' | 'drifted' = 'playing';
  /** Replaced by a seek, and where the recording moves to a smaller swarm. */
  run: Run;
  /** Steps played. */
  position = 0;
  /** Those of the last step. */
  commands: readonly Command[] = [];
  private target = 0;
  private reader: TapeReader;
  private thinning: Promise<void> | undefined;

  /** Each time that `createSwarm` is asked, the swarm before is finished with. */
  constructor(
    readonly recording: Recording,
    private readonly createSwarm: CreateSwarm,
    private readonly keyframes = new Keyframes(),
  ) {
    this.run = startRun(createSwarm(recording.size), recording);
    this.reader = new TapeReader(recording.tapes);
  }

  /** Whether it is still short of the step that was sought. Until then, call `step` as often as there is time for. */
  get seeking(): boolean {
    return this.state === 'playing' && this.position < this.target;
  }

  /** Jumps to the last keyframe before a step, unless it is nearer already. */
  seek(step: number): void {
    const { recording, createSwarm } = this;
    this.target = clamp(Math.round(step), 0, recording.steps);
    const keyframe = this.keyframes.before(this.target);
    const from = keyframe?.step ?? 0;
    if (this.position >= from && this.position <= this.target) return;
    this.run = keyframe ? resumeRun(createSwarm, keyframe.snapshot) : startRun(createSwarm(recording.size), recording);
    this.reader = new TapeReader(recording.tapes, from);
    this.position = from;
    this.state = 'playing';
    this.thinning = undefined;
  }

  /** Seeks as fast as the swarm allows, with no frames. */
  async playTo(step: number): Promise<void> {
    this.seek(step);
    const ending = this.target === this.recording.steps;
    const unfinished = (): boolean => (ending ? this.state === 'playing' : this.seeking);
    while (unfinished()) {
      await this.run.swarm.reports.run(REPLAYS.markEvery, () => unfinished() && this.step());
      await this.thinning;
    }
  }

  /** Plays one step. False if it has stopped, or must wait for the swarm. */
  step(): boolean {
    const { run, recording } = this;
    if (this.state !== 'playing' || this.waitsForThinning() || !canTick(run)) return false;
    const commands = this.reader.read();
    if (!commands) {
      this.state = fingerprint(run) === recording.lastMark ? 'ended' : 'drifted';
      return false;
    }
    this.commands = commands;
    tick(run, commands);
    // What is skipped over is neither seen nor heard.
    if (this.seeking) run.events.clear();
    if (++this.position % REPLAYS.markEvery !== 0) return true;
    if (fingerprint(run) === recording.marks[this.position / REPLAYS.markEvery - 1])
      this.keyframes.offer(this.position, run);
    else this.state = 'drifted';
    return true;
  }

  private waitsForThinning(): boolean {
    const { run, position } = this;
    const due = this.recording.thinnings.find(({ step, size }) => step === position && size < run.swarm.size);
    if (due && !this.thinning) {
      this.thinning = snapshotRun(run).then((snapshot) => {
        if (this.run !== run) return;
        this.run = resumeRun(this.createSwarm, thinRun(snapshot, due.size));
        this.thinning = undefined;
      });
      // It fails only with the swarm's device, whose owner hears of that. `playTo` still throws.
      this.thinning.catch(() => {});
    }
    return due !== undefined;
  }
}
