// Trials: the small, short matches by which DNA is judged, and the interface of whatever plays them.

import type { ArenaName } from '../data/colony.ts';
import type { Organ } from '../data/colony-organs.ts';
import { EFFORT, type Effort, TRIAL } from '../data/colony-play.ts';
import type { Dna } from '../genome/dna.ts';
import { throwIfAborted } from '../util/abort.ts';
import { sergeant } from './commanders.ts';
import { openCpuField } from './cpu/cpu-field.ts';
import { Match, type MatchResult, type Pair } from './match.ts';

export interface Trial {
  readonly colonies: Pair<Dna>;
  readonly organs?: Pair<readonly Organ[]>;
  readonly seed: number;
}

export interface Outcome {
  readonly population: Pair<number>;
  readonly ticks: number;
}

export interface Oversight {
  /** Aborting rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Told the share of the trials that has been played. */
  readonly onProgress?: (done: number) => void;
}

export interface Referee {
  /** As much searching as it can do in a few seconds. */
  readonly effort: Effort;
  /** The outcomes, in the order of the trials. */
  play(arena: ArenaName, trials: readonly Trial[], oversight?: Oversight): Promise<Outcome[]>;
}

export function playTrial(arena: ArenaName, { colonies, organs, seed }: Trial): Outcome {
  const match = new Match(openCpuField, {
    ...{ colonies, organs, arena, seed, count: TRIAL.particles, ticks: TRIAL.ticks },
    commanders: [sergeant, sergeant],
  });
  while (match.step());
  return { population: (match.result as MatchResult).population, ticks: match.tick };
}

/** Plays on the calling thread, which suits the command line. A page uses the GPU's referee, or the workers'. */
export const inlineReferee: Referee = {
  effort: EFFORT.cpu,
  async play(arena: ArenaName, trials: readonly Trial[], { signal, onProgress }: Oversight = {}): Promise<Outcome[]> {
    return trials.map((trial, index) => {
      throwIfAborted(signal);
      const outcome = playTrial(arena, trial);
      onProgress?.((index + 1) / trials.length);
      return outcome;
    });
  },
};
