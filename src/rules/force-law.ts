// The one force law of Colony's particles, the swarm's hunger and the colony that flies as a weapon.
import { CORE } from '../data/dna.ts';
import { times } from './exact.ts';
import { absolute, divide, toShare } from './fixed.ts';

const REPULSION = toShare(CORE.repulsion);

/** A share, of which positive attracts. `core` is CORE.radius in the unit of the other two, which are under 2^15. */
export const pairForce = (distance: number, gene: number, core: number, reach: number): number => {
  'use gpu';
  if (distance < core) return divide(times(REPULSION, distance - core), core);
  return divide(times(gene, reach - core - absolute(2 * distance - reach - core)), reach - core);
};
