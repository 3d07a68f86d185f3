// Finds the largest swarm that a device holds at 60 frames a second, by timing the heaviest scene for a moment.
import { openScene, scenePilot } from '../../bench/scenes.ts';
import { CALIBRATION } from '../../data/platform.ts';
import { BASE_SWARM, REPORT_DELAY, SWARM_SIZES } from '../../data/world.ts';
import { drive } from '../../game/drive.ts';
import type { Run } from '../../game/run.ts';
import type { Swarm } from '../../swarm/swarm.ts';

/**
 * How many times over a tick of that size fits its budget, at least. Firefox reports finished work on a timer, so a
 * timing is only an upper bound, and nothing can be taken off it. Instead the work is made to outlast the timer.
 */
async function headroomAt(size: number, createSwarm: (size: number) => Swarm): Promise<number> {
  const open = (): Run => openScene(createSwarm(size), 'stream');
  const runs = [open()];
  // Past the report delay a run would stand waiting for a report, so more work takes more runs.
  const ticks = REPORT_DELAY;
  while (runs.length * ticks * CALIBRATION.tickBudgetMs < CALIBRATION.leastWorkMs) runs.push(open());
  const budgetMs = runs.length * ticks * CALIBRATION.tickBudgetMs;

  const giveUpAt = performance.now() + CALIBRATION.patienceMs;
  let headroom = 0;
  // A browser that is starting up is busy, so a size that misses is tried again.
  for (let tries = 0; headroom < 1 && (tries < 2 || performance.now() < giveUpAt); tries++) {
    const start = performance.now();
    await Promise.all(runs.map((run) => drive(run, ticks, scenePilot)));
    headroom = Math.min(budgetMs / (performance.now() - start), CALIBRATION.maxHeadroom);
  }
  for (const { swarm } of runs) swarm.destroy();
  return headroom;
}

/** Cost grows no faster than size, so each measurement vouches for the sizes within reach of it. */
export async function largestSwarm(createSwarm: (size: number) => Swarm, maxSwarm: number): Promise<number> {
  let held = BASE_SWARM;
  for (let size = SWARM_SIZES[1]; size <= maxSwarm; ) {
    const headroom = await headroomAt(size, createSwarm);
    if (headroom < 1) break;
    const vouched = SWARM_SIZES.filter((next) => next <= Math.min(size * headroom, maxSwarm));
    held = vouched[vouched.length - 1];
    size = SWARM_SIZES[vouched.length] ?? Number.POSITIVE_INFINITY;
  }
  return held;
}
