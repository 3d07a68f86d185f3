// Separation at a fixed cost however deep the pile. Every enemy adds itself to one word of a fine grid, and in the next
// tick treats each of the 2×2 cells nearest to it as so many bodies at their centroid.
import { SEPARATION } from '../data/crowd.ts';
import { MARGIN, TICK_RATE } from '../data/world.ts';
import { over, times } from './exact.ts';
import { norm, ONE, part, positive, ratio, squared, toShare } from './fixed.ts';
import type { Body, Push, Scene } from './swarm-records.generated.ts';
import { toLength } from './units.ts';

/** Places on the fine grid are counted in steps. */
export const STEP_BITS = 5;
export const CELL_STEPS = 1 << STEP_BITS;
export const HALF_CELL = CELL_STEPS / 2;
/** A length times the scene's `cellScale` is in steps, with this many bits of fraction. */
export const CELL_SCALE_BITS = 14;

/**
 * A cell's word holds a count, then the sums of its enemies' steps within it in x and in y. The count is lowest, so that
 * it stays right when the sums overflow; past `exactCount` the centre stands in for them.
 */
const WORD = { countMask: 0xfff, xShift: 12, yShift: 22, sumMask: 0x3ff, exactCount: 33, mostFelt: 63 } as const;

const GRID_START = toLength(-MARGIN);
const STEPS_IN_SPACING = CELL_STEPS / SEPARATION.cellWidth;
const SQUARED_SPACING = Math.round(STEPS_IN_SPACING * STEPS_IN_SPACING);
const SOFT_CORE = Math.round(SQUARED_SPACING * SEPARATION.softCore);

/** A weight has this many bits of fraction, and a summed push keeps one of them. */
const WEIGHT_BITS = 8;
const PUSH_SHIFT = WEIGHT_BITS - 1;
const HALF_PUSH = 1 << (PUSH_SHIFT - 1);
const WHOLE_PUSH = 2 * STEPS_IN_SPACING;
const MAX_PUSH = Math.round(SEPARATION.maxPush * WHOLE_PUSH);
/** This share of the spacing is the kick, as a share, for each unit of summed push. */
const STIFFNESS = toShare((ONE * SEPARATION.stiffness) / TICK_RATE / WHOLE_PUSH);

export const stepsAlong = (place: number, origin: number, scene: Scene): number => {
  'use gpu';
  return (times(place - GRID_START, scene.cellScale) >> CELL_SCALE_BITS) + origin;
};

export const cellAt = (stepsX: number, stepsY: number, scene: Scene): number => {
  'use gpu';
  return times(stepsY >> STEP_BITS, scene.cellColumns) + (stepsX >> STEP_BITS);
};

/** What an enemy adds to its cell. */
export const cellWord = (stepsX: number, stepsY: number): number => {
  'use gpu';
  return 1 | ((stepsX & (CELL_STEPS - 1)) << WORD.xShift) | ((stepsY & (CELL_STEPS - 1)) << WORD.yShift);
};

/**
 * Adds the push of a cell's bodies on an enemy that is (x, y) steps from the cell's corner. It falls from a soft core to
 * nothing at one spacing from their centroid, and needs neither a square root nor their mean.
 */
export const addPush = (push: Push, word: number, x: number, y: number): void => {
  'use gpu';
  let count = word & WORD.countMask;
  let sumX = (word >> WORD.xShift) & WORD.sumMask;
  let sumY = (word >> WORD.yShift) & WORD.sumMask;
  if (count > WORD.exactCount) {
    count = Math.min(count, WORD.mostFelt);
    sumX = count * HALF_CELL;
    sumY = sumX;
  }
  const awayX = times(x, count) - sumX;
  const awayY = times(y, count) - sumY;
  const spread = squared(awayX, awayY);
  const overlap = positive(count * count * SQUARED_SPACING - spread);
  const weight = over((2 * overlap) << WEIGHT_BITS, spread + count * count * SOFT_CORE + 1);
  push.x += times(awayX, weight);
  push.y += times(awayY, weight);
};

/** The kick scales with the spacing, so that bodies jostle alike at every swarm size. */
export const yieldToPush = (body: Body, push: Push, scene: Scene): void => {
  'use gpu';
  const x = (push.x + HALF_PUSH) >> PUSH_SHIFT;
  const y = (push.y + HALF_PUSH) >> PUSH_SHIFT;
  let stiffness = part(scene.spacing, STIFFNESS);
  if (squared(x, y) > MAX_PUSH * MAX_PUSH) stiffness = part(stiffness, ratio(MAX_PUSH, norm(x, y)));
  body.kickX += part(x, stiffness);
  body.kickY += part(y, stiffness);
};
