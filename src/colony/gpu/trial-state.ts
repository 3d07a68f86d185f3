// What a trial on the GPU keeps between dispatches, beside its particles.
import { REPORT_DELAY } from '../../data/world.ts';
import { Block } from '../../util/parts.ts';

/** The second team's numbers, and each team's energy. */
export const TRIAL_CENSUS_WORDS = 3;

export const TRIAL_STATE = new Block({
  seed: {},
  tick: {},
  stances: { count: 2 },
  /** By tick. A tick acts on the one that it will replace. */
  censuses: { count: REPORT_DELAY, words: TRIAL_CENSUS_WORDS },
});
