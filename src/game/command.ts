/** All that a player can do in one tick. A run is a seed and these. */
export class Command {
  /** From -1 to 1. A longer vector is shortened. */
  moveX = 0;
  moveY = 0;
  charge = false;
  /** The card to take while some are offered, or -1. */
  pick = -1;
}
