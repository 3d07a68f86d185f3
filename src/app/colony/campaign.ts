// The saved Gauntlet, and the rival's study between its rounds.
import { adopt, type Gauntlet, recordRound, seedOf, startGauntlet, studyRound } from '../../colony/gauntlet.ts';
import type { MatchResult } from '../../colony/match.ts';
import type { Advice } from '../../platform/advisor/advisor.ts';
import type { Store } from '../../platform/storage/store.ts';
import type { AdvisorConnection } from './advisor-connection.ts';
import { type Findings, gauntletSection, type MatchState } from './progress.ts';
import { findingsOf, type SearchRunner } from './search-runner.ts';

function accountOf({ proposals, notice }: Advice, entrant: number | undefined): string {
  if (notice) return notice;
  if (entrant === undefined) return 'The model’s proposals lost to local evolution in the trials.';
  return `This descends from a proposal of the model’s: “${proposals[entrant].reasoning}”`;
}

export class Campaign {
  /** True while the rival waits for the model. */
  asking = false;
  /** Why the model is of no help in the present study, if it is not. */
  notice: string | undefined;
  private readonly unplayed: Gauntlet;

  constructor(
    private readonly store: Store,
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

  restart(seed: number): void {
    this.runner.cancel();
    this.keep(startGauntlet(seed));
  }

  /** Saved before the first fight too, so that a reload meets the same rival. */
  begin(): void {
    this.keep(this.gauntlet, this.findings);
  }

  /** A round that another tab has played meanwhile does not count twice. */
  record({ seed, colonies }: MatchState, result: MatchResult): void {
    if (seed === seedOf(this.gauntlet)) this.keep(recordRound(this.gauntlet, colonies[0], result));
  }

  /** Does nothing unless a round is waiting to be studied. */
  async study(): Promise<void> {
    const { gauntlet, runner, advisor } = this;
    if (!gauntlet.mustStudy || runner.progress) return;
    let advice: Advice | undefined;
    this.notice = undefined;
    const found = await runner.run(async (referee, options) => {
      this.asking = advisor.choices.enabled;
      options.onProgress?.({ done: 0, chart: [] });
      advice ??= await advisor.advise(gauntlet, options.signal);
      this.asking = false;
      this.notice = advice?.notice;
      return studyRound(gauntlet, referee, { ...options, entrants: advice?.proposals.map(({ dna }) => dna) });
    });
    if (!found || seedOf(this.gauntlet) !== seedOf(gauntlet)) return;
    const findings = { ...findingsOf(found), advice: advice && accountOf(advice, found.entrant) };
    this.keep(adopt(gauntlet, found.champion.dna), findings);
  }

  /** The rival fights the next round as it is. */
  skipStudy(): void {
    this.runner.cancel();
    this.keep(adopt(this.gauntlet));
  }

  private keep(gauntlet: Gauntlet, findings: Findings | null = null): void {
    this.store.update(gauntletSection, () => ({ gauntlet, findings }));
  }
}
