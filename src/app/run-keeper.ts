// Writes one run into the save, for as long as this tab owns it: checkpoints and feats while it lasts, and records and a
// replay when it ends.

import { FEAT_IDS, type FeatId } from '../data/feats.ts';
import { MODES } from '../data/modes.ts';
import { CHECKPOINT_INTERVAL_MS, FEAT_INTERVAL_MS, UNFINISHED } from '../data/platform.ts';
import { REACTIONS } from '../data/reactions.ts';
import { REPLAYS } from '../data/replays.ts';
import { RULES_VERSION } from '../data/rules-version.ts';
import { reactionsMade } from '../game/reactions.ts';
import type { Recording } from '../game/recording.ts';
import { writeReplay } from '../game/replay-file.ts';
import type { Run } from '../game/run.ts';
import { canGoOn } from '../game/tick.ts';
import type { Claim } from '../platform/storage/claim.ts';
import { addMarks, bestMarks, featsDone, type Marks } from './feat-marks.ts';
import { featNews } from './feat-news.ts';
import { type CodexKey, hasWon, measureRun, thingsMet } from './feats.ts';
import type { Host } from './host.ts';
import type { PlayStage } from './play-stage.ts';
import { type Best, grant, progressSection, recordDaily, recordKiller, recordMarks, recordRun } from './progress.ts';
import type { RunJournal } from './run-journal.ts';
import { keepReplay, keepUnfinished, secondsOf, shelveRestarted, withoutRun } from './run-lists.ts';
import { type UnfinishedRun, unfinishedSection } from './saves.ts';

/** What the end screen announces. A run that used the dev tools has nothing. */
export interface RunResult {
  readonly feats: readonly FeatId[];
  readonly bests: readonly Best[];
  /** How near it came to the other feats. */
  readonly marks?: Marks;
  /** Whole, even if it is too long to be kept among the replays. */
  readonly recording?: Recording;
  /** How many older replays made way for this one. */
  readonly displaced?: number;
}

export interface PlayedRun extends Pick<PlayStage, 'run' | 'setup' | 'recording' | 'save'> {
  readonly journal: Pick<RunJournal, 'bookmark'>;
}

export class RunKeeper {
  /** Set while the run stands ended. */
  result: RunResult | undefined;
  readonly claim: Claim;
  private sinceKeptMs = 0;
  private sinceFeatsMs = 0;
  private keptText = '';
  private feats: string[];
  /** The run's best marks, and those that the player's own already include. */
  private reached: Record<string, number>;
  private counted: Marks;

  /** `feats` and `marks` are what the run had earned when it was last saved. */
  constructor(
    private readonly host: Pick<Host, 'store' | 'notices' | 'showTitle'>,
    private readonly play: PlayedRun,
    private readonly id: string,
    { feats = [], marks = {} }: Partial<Pick<UnfinishedRun, 'feats' | 'marks'>> = {},
  ) {
    this.feats = feats;
    this.reached = marks;
    this.counted = marks;
    this.claim = host.store.claim(unfinishedSection, id, { keep: () => this.keep(), lost: () => this.giveUp() });
  }

  /** Call after every frame. True on the one in which the run ends. */
  played(elapsedMs: number): boolean {
    const { run } = this.play;
    if (run?.outcome) {
      if (this.result) return false;
      this.result = this.settle(run);
      return true;
    }
    this.result = undefined;
    this.sinceKeptMs += elapsedMs;
    this.sinceFeatsMs += elapsedMs;
    if (this.sinceKeptMs >= CHECKPOINT_INTERVAL_MS) this.keep();
    else if (this.sinceFeatsMs >= FEAT_INTERVAL_MS) this.grantFeats();
    return false;
  }

  keep(): void {
    const { run, setup } = this.play;
    this.sinceKeptMs = 0;
    if (!run || !this.claim.held) return;
    this.grantFeats();
    recordMarks(this.host.store, this.reached, this.counted);
    this.counted = this.reached;
    if (run.outcome && !canGoOn(run)) return;
    if (!run.cheats.used && !run.outcome) recordDaily(this.host.store, run, setup.daily);
    this.keepEntry();
  }

  grantFeats(): void {
    const { run, setup } = this.play;
    this.sinceFeatsMs = 0;
    if (!run || run.cheats.used) return;
    const { store } = this.host;
    this.recordReactions(run);
    grant(store, { met: thingsMet(run) });
    if (setup.borrowed || !this.claim.held) return;
    const { feats, met, marks } = store.read(progressSection);
    const earlier = feats.filter((id) => !this.feats.includes(id));
    this.reached = bestMarks(this.reached, measureRun(run, setup.daily !== null, { feats: earlier, met }));
    const earned = grant(store, { feats: featsDone(addMarks(marks, this.reached, this.counted)) });
    if (earned.length === 0) return;
    this.feats = [...this.feats, ...earned];
    // The end screen lists them itself.
    if (run.outcome) return;
    this.host.notices.post('feat', earned.map(featNews).join(' '), 'news');
  }

  /** Saves the run and lets it go. One that is restarted can still be continued, from the New run page. */
  close(why: 'left' | 'restarted' = 'left'): void {
    this.keep();
    if (why === 'restarted')
      this.host.store.updateOwned(this.claim, unfinishedSection, (runs) => shelveRestarted(runs, this.id));
    this.claim.release();
  }

  /** Each goes into the Codex, with a notice, the first time that the player ever sets it off. */
  private recordReactions({ ships: [ship], outcome }: Run): void {
    const { store, notices } = this.host;
    for (const id of reactionsMade(ship)) {
      const key: CodexKey = `reaction:${id}`;
      if (store.read(progressSection).met.includes(key)) continue;
      grant(store, { met: [key] });
      if (!outcome) notices.post(key, `New reaction: ${REACTIONS[id].name}. ${REACTIONS[id].text}`, 'news');
    }
  }

  private keepEntry(): void {
    const { id, feats, host, play } = this;
    const checkpoint = play.save();
    if (!checkpoint) return;
    const { bookmark } = play.journal;
    const text = JSON.stringify([checkpoint, bookmark]);
    const isListed = host.store.read(unfinishedSection).some((other) => other.id === id && !other.setAside);
    // A tab that wakes may not yet have heard that it lost the run, so it writes only what is new.
    if (isListed && text === this.keptText) return;
    this.keptText = text;
    const kept = { id, setup: play.setup, checkpoint, bookmark, feats, marks: this.reached, setAside: false };
    for (const dropped of keepUnfinished(host.store, this.claim, kept)) this.tellOfDropping(dropped);
  }

  private tellOfDropping(run: UnfinishedRun): void {
    const minutes = Math.max(Math.round(secondsOf(run) / 60), 1);
    const name = `${minutes}-minute ${MODES[run.setup.choices.mode].name} run`;
    const text = `Only ${UNFINISHED.kept} unfinished runs are kept, so an old ${name} was removed.`;
    this.host.notices.post('dropped', text, run.restarted ? 'news' : 'problem');
  }

  private settle(run: Run): RunResult {
    const { store } = this.host;
    const { setup, recording } = this.play;
    if (!store.updateOwned(this.claim, unfinishedSection, (runs) => withoutRun(runs, this.id)))
      return { feats: [], bests: [] };
    this.keep();
    const feats = FEAT_IDS.filter((id) => this.feats.includes(id));
    if (run.cheats.used) return { feats, bests: [] };
    recordKiller(store, run);
    const bests = recordRun(store, run, setup.daily);
    const figures = { won: hasWon(run), seconds: run.seconds, kills: run.stats.kills, score: run.stats.score };
    const text = recording && writeReplay(recording);
    const file = text && text.length <= REPLAYS.runSize ? text : undefined;
    const replay = { id: this.id, setup, rules: RULES_VERSION, file, endedAt: Date.now(), ...figures };
    return { feats, bests, marks: this.reached, recording, displaced: keepReplay(store, replay).length };
  }

  private giveUp(): void {
    const text = 'This run was closed here, because another tab continued it or an import replaced it.';
    this.host.notices.post('owner', text);
    this.host.showTitle();
  }
}
