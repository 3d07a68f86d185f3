// Variety for scenery that keeps no state.
import { scramble } from '../../util/random.ts';

/** A fixed number from 0 to 1 for each place and purpose. */
export function chance(place: number, purpose: number): number {
  return (scramble(place * 64 + purpose) >>> 8) / 2 ** 24;
}
