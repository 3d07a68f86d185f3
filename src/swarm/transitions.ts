// The table of src/data/states.ts as the rules read it: a packed Outcome for each state and stimulus.
import { REACTION_SLOTS, STATE, STIMULUS, TRANSITIONS } from '../data/states.ts';
import { storeOutcome } from '../rules/swarm-records.generated.ts';

export const STIMULUS_COUNT = Object.keys(STIMULUS).length;

/** At `state * STIMULUS_COUNT + stimulus`. */
export const OUTCOMES = new Int32Array(Object.keys(STATE).length * STIMULUS_COUNT);

for (const { from, by, to, reaction, blast } of TRANSITIONS) {
  const outcome = {
    happens: 1,
    state: STATE[to ?? 'none'],
    keepsState: Number(to === undefined),
    reaction: reaction ? REACTION_SLOTS[reaction] : 0,
    blast: Number(blast ?? false),
  };
  for (const state of from) storeOutcome(OUTCOMES, STATE[state] * STIMULUS_COUNT + STIMULUS[by], outcome);
}
