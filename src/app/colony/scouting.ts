// The part of the rival's study that runs while the round is still being fought, on one worker.
import { type Gauntlet, scoutRound, seedOf } from '../../colony/gauntlet.ts';
import { type Dna, sameGenome } from '../../genome/dna.ts';
import { WorkerReferee } from '../../platform/search-workers.ts';

interface Errand {
  /** The seed of the round after the one that is being fought. */
  readonly seed: number;
  readonly player: Dna;
  readonly finds: Promise<Dna[] | undefined>;
  readonly running: AbortController;
}

export class Scouting {
  private errand: Errand | undefined;

  start(gauntlet: Gauntlet, player: Dna): void {
    const rounds = gauntlet.rounds + 1;
    if (this.findsFor({ ...gauntlet, rounds }, player)) return;
    this.errand?.running.abort();
    const running = new AbortController();
    const referee = new WorkerReferee(1);
    const finds = scoutRound(gauntlet, rounds, player, referee, running.signal)
      // The study then scouts for itself, and reports what goes wrong.
      .catch(() => undefined)
      .finally(() => referee.destroy());
    this.errand = { seed: seedOf({ ...gauntlet, rounds }), player, finds, running };
  }

  /** For a Gauntlet whose round has been recorded. Nothing if it was fought elsewhere, or before a reload. */
  findsFor(gauntlet: Gauntlet, player: Dna): Promise<Dna[] | undefined> | undefined {
    const { errand } = this;
    return errand?.seed === seedOf(gauntlet) && sameGenome(errand.player, player) ? errand.finds : undefined;
  }
}
