// Records a run. A reload or a lost device starts a new swarm from a checkpoint, so a recording is a list of segments.
import * as v from 'valibot';
import { CAPS } from '../data/caps.ts';
import { REPLAYS } from '../data/feats.ts';
import { BASE_SWARM, REPORT_DELAY } from '../data/world.ts';
import { scramble } from '../util/random.ts';
import type { Checkpoint } from './checkpoint.ts';
import type { Command } from './command.ts';
import { TapeWriter } from './replay-tape.ts';
import type { Run } from './run.ts';
import { tick } from './tick.ts';

/** What must be the same for the same commands to give the same run. */
export interface Origin {
  readonly rules: string;
  readonly backend: string;
  readonly device: string;
}

export const swarmSizeSchema = v.pipe(v.number(), v.integer(), v.minValue(BASE_SWARM), v.maxValue(CAPS.gpuSwarm));

export const segmentSchema = v.object({
  origin: v.object({ rules: v.string(), backend: v.string(), device: v.string() }),
  size: swarmSizeSchema,
  delay: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(CAPS.reportDelay)),
  /** As JSON text, so that one from another version cannot make the save unreadable. */
  checkpoint: v.nullable(v.string()),
  commands: v.string(),
  /** The fingerprint after every REPLAYS.markEvery commands, and after the last unless the tape ran out. */
  marks: v.array(v.number()),
  lastMark: v.nullable(v.number()),
});

export type Segment = v.InferOutput<typeof segmentSchema>;

/** The share of a recording's room that is left for its fingerprints. */
const MARK_SHARE = 0.05;

const figures = new Float64Array(7);
const words = new Int32Array(figures.buffer);

/** Unlike `hashRun` it never waits for the swarm, whose drift soon shows in kills and damage. */
export function fingerprint({ clock, ships: [ship], stats, senses }: Run): number {
  figures[0] = clock;
  figures[1] = ship.x;
  figures[2] = ship.y;
  figures[3] = ship.health;
  figures[4] = stats.kills;
  figures[5] = senses.enemies;
  figures[6] = 0;
  for (const damage of Object.values(ship.damageDealt)) figures[6] += damage;
  let hash = 0;
  for (let at = 0; at < words.length; at++) hash = scramble(hash + words[at] + 1);
  return hash;
}

/** Ticks one run from its start or its checkpoint, and adds that segment to the earlier ones. */
export class Recorder {
  private readonly tape: TapeWriter;
  private readonly checkpoint: string | null;
  private readonly marks: number[] = [];
  private count = 0;
  private cut = false;

  constructor(
    private readonly run: Run,
    private readonly origin: Origin,
    checkpoint?: Checkpoint,
    private readonly earlier: readonly Segment[] = [],
  ) {
    this.checkpoint = checkpoint ? JSON.stringify(checkpoint) : null;
    const used = JSON.stringify([earlier, this.checkpoint]).length;
    const cutBefore = earlier.some(({ lastMark }) => lastMark === null);
    this.tape = new TapeWriter(cutBefore ? 0 : Math.max(Math.floor(REPLAYS.runSize * (1 - MARK_SHARE)) - used, 0));
  }

  get segments(): Segment[] {
    const { run, origin, checkpoint, earlier } = this;
    if (this.count === 0) return [...earlier];
    const played = { commands: this.tape.text, marks: [...this.marks], lastMark: this.cut ? null : fingerprint(run) };
    return [...earlier, { origin, size: run.swarm.size, delay: REPORT_DELAY, checkpoint, ...played }];
  }

  /** The game sees the command only as the tape has rounded it. */
  tick(command: Command): void {
    this.cut = !this.tape.write(command);
    tick(this.run, [command]);
    if (!this.cut && ++this.count % REPLAYS.markEvery === 0) this.marks.push(fingerprint(this.run));
  }
}
