/** All that a player can do in one tick. A run is a seed and these. */
export class Command {
  /** From -1 to 1. A longer vector is shortened. */
  moveX = 0;
  moveY = 0;
  charge = false;
  /** In Siege, whether the ship faces the angle `aim` in place of the nearest enemy. */
  aiming = false;
  aim = 0;
  /** The card to take while some are offered, or -1. */
  pick = -1;
  /** Strikes the picked card from the run in place of taking it. */
  banish = false;
  reroll = false;
  /** Goes on after a win, in a mode that the clock ends. */
  endless = false;
}
