// What a trial on the GPU keeps between dispatches, beside its particles.
import { REPORT_DELAY } from '../../data/world.ts';
import { Block } from '../../util/parts.ts';

export const TRIAL_STATE = new Block({
  seed: {},
  tick: {},
  stances: { count: 2 },
  /** The second team's numbers after each of the last ticks, by tick. A tick acts on the one that it will replace. */
  censuses: { count: REPORT_DELAY },
});
