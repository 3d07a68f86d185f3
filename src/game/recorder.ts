// Ticks a run and records it. It also saves the two together, so that both go on unbroken after a reload.
import { REPLAYS } from '../data/replays.ts';
import { RULES_VERSION } from '../data/rules-version.ts';
import type { Swarm } from '../swarm/swarm.ts';
import { flatOut } from '../util/report-ring.ts';
import type { Command } from './command.ts';
import { fingerprint, type Recording, type RunStart, startRun } from './recording.ts';
import type { Run } from './run.ts';
import { type CreateSwarm, type RunSnapshot, resumeRun, snapshotRun, thinRun } from './snapshot.ts';
import { TapeReader, TapeWriter } from './tape.ts';
import { tick } from './tick.ts';

/** A run and its recording at one step. It is large, and survives `structuredClone`. */
export interface SavedRun {
  readonly snapshot: RunSnapshot;
  readonly recording: Recording;
}

/** The commands since a save. It is small, and survives JSON. */
export interface Tail {
  /** The number of steps before it. */
  readonly from: number;
  readonly tapes: readonly string[];
  readonly lastMark: number;
}

export class Recorder {
  private readonly tapes: readonly TapeWriter[];
  private readonly marks: number[];
  private steps: number;

  private constructor(
    readonly run: Run,
    private readonly earlier: Recording,
  ) {
    this.tapes = earlier.tapes.map((text) => new TapeWriter(text));
    this.marks = [...earlier.marks];
    this.steps = earlier.steps;
  }

  static start(swarm: Swarm, { seed, choices, checkpoint }: RunStart): Recorder {
    const run = startRun(swarm, { seed, choices, checkpoint });
    return new Recorder(run, {
      ...{ rules: RULES_VERSION, seed, choices, checkpoint, size: swarm.size, thinnings: [] },
      ...{ steps: 0, clock: run.clock, tapes: run.ships.map(() => ''), marks: [], lastMark: fingerprint(run) },
    });
  }

  /**
   * Goes on from a save, after playing the tail. If that does not lead where it led before, as when it belongs to another
   * save or the swarm has been thinned, the run goes on from the save itself. `createSwarm` is then asked again, and the
   * swarm before is finished with.
   */
  static async resume(createSwarm: CreateSwarm, saved: SavedRun, tail?: Tail, pacer = flatOut): Promise<Recorder> {
    const recorder = new Recorder(resumeRun(createSwarm, saved.snapshot), saved.recording);
    if (!tail || tail.from > recorder.steps || tail.tapes.length !== recorder.tapes.length) return recorder;
    const { run } = recorder;
    const reader = new TapeReader(tail.tapes, recorder.steps - tail.from);
    await pacer(run.swarm.reports, () => {
      const commands = reader.read();
      if (commands) recorder.tick(commands);
      return commands !== undefined;
    });
    run.events.clear();
    return fingerprint(run) === tail.lastMark ? recorder : Recorder.resume(createSwarm, saved);
  }

  /** Takes the place of `tick`. The commands are rounded to what a tape can hold, and the game sees only that. */
  tick(commands: readonly Command[]): void {
    for (let ship = 0; ship < this.tapes.length; ship++) this.tapes[ship].write(commands[ship]);
    tick(this.run, commands);
    if (++this.steps % REPLAYS.markEvery === 0) this.marks.push(fingerprint(this.run));
  }

  /** The recording so far. */
  record(): Recording {
    const { run, steps } = this;
    const tapes = this.tapes.map((tape) => tape.cut());
    return { ...this.earlier, steps, clock: run.clock, tapes, marks: [...this.marks], lastMark: fingerprint(run) };
  }

  /** Both as of this call. Play may go on meanwhile. */
  async save(): Promise<SavedRun> {
    const recording = this.record();
    return { recording, snapshot: await snapshotRun(this.run) };
  }

  /** `saved` is any earlier recording of this run. */
  tailSince(saved: Recording): Tail {
    const { tapes, lastMark } = this.record();
    return { from: saved.steps, tapes: tapes.map((tape, ship) => tape.slice(saved.tapes[ship].length)), lastMark };
  }
}

/** For a back end that cannot hold the swarm. The recording notes the move, so it still plays. */
export function thinSavedRun(saved: SavedRun, size: number): SavedRun {
  const { snapshot, recording } = saved;
  if (size >= snapshot.swarm.size) return saved;
  const thinnings = [...recording.thinnings, { step: recording.steps, size }];
  return { snapshot: thinRun(snapshot, size), recording: { ...recording, thinnings } };
}
