// A place that the swarm reports, in the game's pixels. See LANDMARK for the word that it comes in.
import { LANDMARK } from '../rules/ships.ts';
import { PIXEL } from '../rules/units.ts';

const STEP = (1 << LANDMARK.stepBits) / PIXEL;

/** Its distance from its ship in pixels, with the penalty if it is prey. */
export function rankIn(word: number): number {
  return LANDMARK.farthest - (word >> (2 * LANDMARK.axisBits));
}

export class Landmark {
  found = false;
  x = 0;
  y = 0;
  distance = 0;

  unpack(word: number): void {
    this.found = word !== 0;
    const rank = rankIn(word);
    this.distance = rank - (rank & 1) * LANDMARK.preyPenalty;
    this.x = (((word >> LANDMARK.axisBits) & LANDMARK.axisMax) + 0.5) * STEP;
    this.y = ((word & LANDMARK.axisMax) + 0.5) * STEP;
  }
}
