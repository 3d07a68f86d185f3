// One run from its start or its Continue until it is left: which of its screens is up, and the moves between them.
import { batch, signal } from '@preact/signals';
import type { Card } from '../game/deck.ts';
import { canGoOn } from '../game/tick.ts';
import type { Host, RunPhase } from './host.ts';
import { Journal, type Owner } from './journal.ts';
import { type Answer, PlayStage } from './play-stage.ts';
import type { RunJournal } from './run-journal.ts';
import { RunKeeper } from './run-keeper.ts';
import { type UnfinishedRun, unfinishedSection } from './saves.ts';

/** A new run has only an id and a setup. */
export type RunOpening = Pick<UnfinishedRun, 'id' | 'setup'> & Partial<UnfinishedRun>;

export class RunSession {
  readonly stage: PlayStage;
  readonly keeper: RunKeeper;
  private readonly state = signal<RunPhase>('loading');
  private readonly offered = signal<readonly Card[]>();
  private opensPaused = false;

  constructor(
    private readonly host: Host,
    { id, setup, checkpoint, bookmark, ...earned }: RunOpening,
  ) {
    const owner: Owner = {
      ...{ noun: 'run', section: unfinishedSection.name, id },
      isHeld: () => this.keeper.claim.held,
      keep: () => this.keeper.keep(),
    };
    const journal: RunJournal = new Journal(host, owner, bookmark);
    this.stage = new PlayStage(host, journal, (elapsedMs) => this.follow(elapsedMs), setup, checkpoint);
    this.keeper = new RunKeeper(host, this.stage, id, earned);
  }

  get phase(): RunPhase {
    return this.stage.ready.value ? this.state.value : 'loading';
  }

  /** The cards on offer. */
  get offer(): readonly Card[] | undefined {
    return this.offered.value;
  }

  /** Names both the cue and the music. */
  get ending(): 'victory' | 'defeat' {
    return this.stage.run?.outcome === 'won' ? 'victory' : 'defeat';
  }

  pause(): void {
    if (this.state.value === 'loading') this.opensPaused = true;
    else if (!this.stage.run?.outcome) {
      this.state.value = 'paused';
      this.keeper.keep();
      this.stage.journal.rest();
    }
  }

  resume(): void {
    if (this.phase !== 'paused') return;
    this.stage.resume();
    this.state.value = this.phaseOfRun();
  }

  answer(answer: Answer): void {
    // Some feats hold only until the next card is taken, and others begin with it.
    this.keeper.grantFeats();
    this.stage.answer(answer);
    this.keeper.grantFeats();
    this.stage.resume();
    this.follow();
  }

  /** Into Endless, after a win. */
  goOn(): void {
    this.stage.goOn();
    this.follow();
  }

  /** Catches up with the run: after each frame, and after anything else that has moved it on. */
  follow(elapsedMs = 0): void {
    const { stage } = this;
    const phase = this.state.value;
    if (this.keeper.played(elapsedMs)) this.host.sound?.play(this.ending);
    const next = phase === 'paused' || (phase === 'loading' && this.opensPaused) ? 'paused' : this.phaseOfRun();
    if (next !== phase || stage.run?.ships[0].offer !== this.offer) this.show(next);
  }

  private show(phase: RunPhase): void {
    if (phase === 'ended' && this.stage.run && canGoOn(this.stage.run)) this.stage.journal.rest();
    batch(() => {
      this.offered.value = this.stage.run?.ships[0].offer;
      this.state.value = phase;
    });
  }

  private phaseOfRun(): RunPhase {
    const { finished, run } = this.stage;
    return finished ? 'ended' : run?.choosing ? 'upgrade' : 'playing';
  }
}
