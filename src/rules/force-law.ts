// The one force law of Colony's particles, the swarm's hunger and the colony that flies as a weapon.
import { CORE } from '../data/dna.ts';

/** Positive attracts. */
export const pairForce = (distance: number, gene: number, reach: number): number => {
  'use gpu';
  if (distance < CORE.radius) return -CORE.repulsion * (1 - distance / CORE.radius);
  return gene * (1 - Math.abs(2 * distance - reach - CORE.radius) / (reach - CORE.radius));
};
