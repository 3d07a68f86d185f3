// Writes one run into the save: checkpoints while it lasts, and feats, records and a replay when it ends.
import type { FeatId } from '../data/feats.ts';
import { CHECKPOINT_INTERVAL_MS } from '../data/platform.ts';
import type { Run } from '../game/run.ts';
import type { Store } from '../platform/storage/store.ts';
import { featsDone, hasWon } from './feats.ts';
import type { PlayStage } from './play-stage.ts';
import { type Best, grant, recordRun } from './progress.ts';
import { forgetUnfinished, keepReplay, keepUnfinished, type Replay } from './saves.ts';

/** What the end screen announces. A run that used the dev tools has nothing. */
export interface RunResult {
  readonly feats: readonly FeatId[];
  readonly bests: readonly Best[];
  readonly replay?: Replay;
}

export type PlayedRun = Pick<PlayStage, 'run' | 'setup' | 'segments' | 'save'>;

export class RunKeeper {
  /** Set while the run stands ended. */
  result: RunResult | undefined;
  private sinceKeptMs = 0;

  constructor(
    private readonly store: Store,
    private readonly play: PlayedRun,
    private readonly id: string,
    private feats: string[] = [],
  ) {}

  /** Call after every frame. True on the one in which the run ends. */
  played(elapsedMs: number): boolean {
    const { run } = this.play;
    if (run?.outcome) {
      if (this.result) return false;
      this.result = this.close(run);
      return true;
    }
    this.result = undefined;
    this.sinceKeptMs += elapsedMs;
    if (this.sinceKeptMs >= CHECKPOINT_INTERVAL_MS) this.keep();
    return false;
  }

  keep(): void {
    const { id, play } = this;
    this.sinceKeptMs = 0;
    const checkpoint = play.run?.outcome ? undefined : play.save();
    if (!checkpoint) return;
    this.noteFeats();
    const { setup, segments } = play;
    keepUnfinished(this.store, { id, setup, segments, checkpoint, feats: this.feats, setAside: false });
  }

  /** Some feats hold only until the next card is taken. */
  noteFeats(): void {
    const { run, setup } = this.play;
    if (run && !setup.borrowed) this.feats = [...new Set([...this.feats, ...featsDone(run)])];
  }

  /** Lets the run go, keeping what it met and did. Returns the feats that are new. */
  release(): FeatId[] {
    const { run } = this.play;
    forgetUnfinished(this.store, this.id);
    this.noteFeats();
    return run && !run.cheats.used ? grant(this.store, run, this.feats) : [];
  }

  private close(run: Run): RunResult {
    const feats = this.release();
    if (run.cheats.used) return { feats, bests: [] };
    const { setup, segments } = this.play;
    const bests = recordRun(this.store, run, setup.daily);
    const figures = { won: hasWon(run), seconds: run.seconds, kills: run.stats.kills, score: run.stats.score };
    const replay = { id: this.id, setup, segments, endedAt: Date.now(), ...figures };
    keepReplay(this.store, replay);
    return { feats, bests, replay };
  }
}
