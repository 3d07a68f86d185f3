// The one force law of Colony's particles, the swarm's hunger and the colony that flies as a weapon.
import { CORE } from '../data/dna.ts';
import { times } from './exact.ts';
import { absolute, divide, toShare } from './fixed.ts';

const REPULSION = toShare(CORE.repulsion);

// The law is a quotient. Its two parts are given too, for a caller that has more to divide by.

export const forceAbove = (distance: number, gene: number, core: number, reach: number): number => {
  'use gpu';
  const push = times(REPULSION, distance - core);
  const pull = times(gene, reach - core - absolute(2 * distance - reach - core));
  return distance < core ? push : pull;
};

export const forceBelow = (distance: number, core: number, reach: number): number => {
  'use gpu';
  return distance < core ? core : reach - core;
};

/** A share, of which positive attracts. `core` is CORE.radius in the unit of the other two, which are under 2^15. */
export const pairForce = (distance: number, gene: number, core: number, reach: number): number => {
  'use gpu';
  return divide(forceAbove(distance, gene, core, reach), forceBelow(distance, core, reach));
};
