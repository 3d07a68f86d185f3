// The saved Gauntlet, and the rival's study between its rounds.
import { signal } from '@preact/signals';
import {
  adopt,
  draft,
  endingOf,
  type Gauntlet,
  lastRound,
  recordRound,
  scoutRound,
  seedOf,
  startGauntlet,
  studyRound,
} from '../../colony/gauntlet.ts';
import type { MatchResult } from '../../colony/match.ts';
import { COLONY_CAPS } from '../../data/colony.ts';
import type { Organ } from '../../data/colony-organs.ts';
import type { Advice } from '../../platform/advisor/advisor.ts';
import type { Store } from '../../platform/storage/store.ts';
import type { AdvisorConnection } from './advisor-connection.ts';
import { type EarlierGauntlet, type Findings, findingsOf, gauntletSection, type MatchState } from './progress.ts';
import { Scouting } from './scouting.ts';
import type { SearchRunner } from './search-runner.ts';
import type { UnfinishedMatches } from './unfinished-matches.ts';

const NOT_AWAITED: Advice = { proposals: [], notice: 'The model was not waited for. Local evolution goes on.' };

function accountOf({ proposals, notice }: Advice, entrant: number | undefined): string {
  if (notice) return notice;
  if (entrant === undefined || entrant >= proposals.length)
    return 'The model’s proposals lost to local evolution in the trials.';
  return `This descends from a proposal of the model’s: “${proposals[entrant].reasoning}”`;
}

export class Campaign {
  /** Set while the rival waits for the model. Aborting it lets the study go on without one. */
  readonly asking = signal<AbortController | undefined>();
  /** Why the model is of no help in the present study, if it is not. */
  readonly notice = signal<string | undefined>();
  private readonly scouting = new Scouting();
  private readonly unplayed: Gauntlet;
  /** The Gauntlet as it was when its study was cancelled. */
  private readonly skipped = signal<Gauntlet>();

  constructor(
    private readonly store: Store,
    private readonly unfinished: UnfinishedMatches,
    readonly runner: SearchRunner,
    readonly advisor: AdvisorConnection,
    seed: number,
  ) {
    this.unplayed = startGauntlet(seed);
  }

  get gauntlet(): Gauntlet {
    return this.store.read(gauntletSection).gauntlet ?? this.unplayed;
  }

  /** What the rival learned from the last round. */
  get findings(): Findings | null {
    return this.store.read(gauntletSection).findings;
  }

  /** The rivals that the player has left for another, the latest first. */
  get earlier(): readonly EarlierGauntlet[] {
    return this.store.read(gauntletSection).earlier;
  }

  /** The round that is due, if it has been begun. */
  get pausedRound(): MatchState | undefined {
    return this.unfinished.all.find((match) => this.awaits(match));
  }

  /** Goes on against another rival, new or earlier. The present one is kept if a round against it has been begun. */
  switchTo({ gauntlet, findings }: EarlierGauntlet): void {
    const isBegun = this.gauntlet.rounds > 0 || this.pausedRound !== undefined;
    this.stopStudy();
    this.store.update(gauntletSection, (saved) => {
      const left = isBegun && saved.gauntlet ? [{ gauntlet: saved.gauntlet, findings: saved.findings }] : [];
      const earlier = [...left, ...saved.earlier].filter((other) => other.gauntlet.seed !== gauntlet.seed);
      return { gauntlet, findings, earlier: earlier.slice(0, COLONY_CAPS.earlierRivals) };
    });
    this.study();
  }

  restart(seed: number): void {
    this.switchTo({ gauntlet: startGauntlet(seed), findings: null });
  }

  /** Saved before the first fight too, so that a reload meets the same rival. */
  begin(): void {
    this.keep(this.gauntlet, this.findings);
  }

  /** Called whenever a match is opened, so that the rival studies during its round. */
  watch(match: MatchState): void {
    if (this.awaits(match)) this.scouting.start(this.gauntlet, match.colonies[0]);
  }

  draft(organ: Organ): void {
    this.keep(draft(this.gauntlet, organ), this.findings);
  }

  /** Whether a match is the round that is due. */
  awaits({ opponent, seed }: MatchState): boolean {
    return opponent === 'rival' && seed === seedOf(this.gauntlet) && !endingOf(this.gauntlet);
  }

  /** Starts the study too, which runs while the player reads the result. */
  record(match: MatchState, result: MatchResult): void {
    if (!this.awaits(match)) return;
    this.stopStudy();
    this.keep(recordRound(this.gauntlet, match.colonies[0], result));
    this.study();
  }

  /** Does nothing unless a round is waiting to be studied. */
  async study(): Promise<void> {
    const { gauntlet, runner } = this;
    if (!gauntlet.mustStudy || runner.progress) return;
    let advice: Advice | undefined;
    this.notice.value = undefined;
    const found = await runner.run(async (referee, options) => {
      if (this.advisor.choices.enabled) advice ??= await this.ask(gauntlet);
      const { player } = lastRound(gauntlet);
      const finds =
        (await this.scouting.findsFor(gauntlet, player)) ??
        (await scoutRound(gauntlet, gauntlet.rounds, player, referee, options.signal));
      const proposed = advice?.proposals.map(({ dna }) => dna) ?? [];
      return studyRound(gauntlet, referee, { ...options, entrants: [...proposed, ...finds] });
    });
    // Another tab may have finished or skipped the study meanwhile, and its rival may be in a fight already.
    if (!found || !this.gauntlet.mustStudy || seedOf(this.gauntlet) !== seedOf(gauntlet)) return;
    const findings = { ...findingsOf(found), advice: advice && accountOf(advice, found.entrant) };
    this.keep(adopt(this.gauntlet, found.champion.dna), findings);
  }

  /** The rival fights the next round as it is. */
  skipStudy(): void {
    this.stopStudy();
    this.skipped.value = this.gauntlet;
    this.keep(adopt(this.gauntlet));
  }

  /** A cancelled study can be taken up again until the next round is begun. */
  get canUndoSkip(): boolean {
    const skipped = this.skipped.value;
    return skipped !== undefined && seedOf(skipped) === seedOf(this.gauntlet) && !this.pausedRound;
  }

  undoSkip(): void {
    const skipped = this.skipped.value;
    if (!skipped || !this.canUndoSkip) return;
    this.skipped.value = undefined;
    this.keep({ ...this.gauntlet, mustStudy: true });
    this.study();
  }

  private async ask(gauntlet: Gauntlet): Promise<Advice> {
    const asking = new AbortController();
    this.asking.value = asking;
    const advice = await this.advisor.advise(gauntlet, asking.signal).catch(() => NOT_AWAITED);
    if (this.asking.value === asking) {
      this.asking.value = undefined;
      this.notice.value = advice.notice;
    }
    return advice;
  }

  private stopStudy(): void {
    this.runner.cancel();
    this.asking.value?.abort();
    this.asking.value = undefined;
  }

  private keep(gauntlet: Gauntlet, findings: Findings | null = null): void {
    this.store.update(gauntletSection, (saved) => ({ ...saved, gauntlet, findings }));
  }
}
