// Plays a recording back, segment by segment, and notices if it stops going the way that it went.
import * as v from 'valibot';
import { REPLAYS } from '../data/feats.ts';
import type { Swarm } from '../swarm/swarm.ts';
import { type Checkpoint, checkpointSchema, restoreCheckpoint } from './checkpoint.ts';
import { Command } from './command.ts';
import { fingerprint, type Origin, type Segment } from './replay.ts';
import { TapeReader } from './replay-tape.ts';
import { Run, type RunChoices } from './run.ts';
import { canTick, tick } from './tick.ts';

function readCheckpoint(text: string): Checkpoint | undefined {
  try {
    return v.parse(checkpointSchema, JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** Why a recording cannot be played here, if it cannot. */
export function obstacleTo(segments: readonly Segment[], here: Origin): keyof Origin | 'damaged' | undefined {
  const differing = (['rules', 'backend', 'device'] as const).find((part) =>
    segments.some(({ origin }) => origin[part] !== here[part]),
  );
  if (differing) return differing;
  const readable = segments.every(({ checkpoint }) => checkpoint === null || readCheckpoint(checkpoint));
  return readable && segments.length > 0 ? undefined : 'damaged';
}

export class Playback {
  state: 'playing' | 'ended' | 'drifted' = 'playing';
  /** Replaced at the start of each segment. */
  run: Run;
  /** The command last played. */
  readonly command = new Command();
  private index = 0;
  private count = 0;
  private tape: TapeReader;

  /** `createSwarm` is asked once for each segment. The swarm before is then finished with. */
  constructor(
    private readonly seed: number,
    private readonly choices: RunChoices,
    private readonly segments: readonly Segment[],
    private readonly createSwarm: (size: number) => Swarm,
  ) {
    this.run = this.createRun(segments[0]);
    this.tape = new TapeReader(segments[0].commands);
  }

  /** Plays one command. False if it has stopped, or must wait for the swarm. */
  step(): boolean {
    if (this.state !== 'playing') return false;
    if (this.tape.ended) return this.endSegment();
    if (!canTick(this.run)) return false;
    this.tape.read(this.command);
    tick(this.run, [this.command]);
    const { marks } = this.segments[this.index];
    if (++this.count % REPLAYS.markEvery === 0) this.check(marks[this.count / REPLAYS.markEvery - 1]);
    return true;
  }

  private check(mark: number): boolean {
    const same = mark === fingerprint(this.run);
    if (!same) this.state = 'drifted';
    return same;
  }

  private endSegment(): boolean {
    const { lastMark } = this.segments[this.index];
    if (lastMark !== null && !this.check(lastMark)) return false;
    const next: Segment | undefined = this.segments[this.index + 1];
    if (!next) {
      this.state = 'ended';
      return false;
    }
    this.index++;
    this.count = 0;
    this.run = this.createRun(next);
    this.tape = new TapeReader(next.commands);
    return true;
  }

  private createRun({ size, checkpoint }: Segment): Run {
    const run = new Run(this.createSwarm(size), this.seed, this.choices);
    const saved = checkpoint && readCheckpoint(checkpoint);
    if (saved) restoreCheckpoint(run, saved);
    return run;
  }
}
