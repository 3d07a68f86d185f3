// Finds the largest swarm that a device holds at 60 frames a second, by timing the heaviest scene for a moment.
import { openScene, scenePilot } from '../../bench/scenes.ts';
import { CAPS } from '../../data/caps.ts';
import { CALIBRATION } from '../../data/platform.ts';
import { BASE_SWARM, SWARM_SIZES } from '../../data/world.ts';
import { drive } from '../../game/drive.ts';
import type { Swarm } from '../../swarm/swarm.ts';

/** The least of three tries, since a browser that is starting up is busy. */
export async function leastMs(work: () => Promise<unknown>): Promise<number> {
  let least = Number.POSITIVE_INFINITY;
  for (let attempt = 0; attempt < 3; attempt++) {
    const start = performance.now();
    await work();
    least = Math.min(least, performance.now() - start);
  }
  return least;
}

async function tickMs(swarm: Swarm, roundTripMs: number): Promise<number> {
  const run = openScene(swarm, 'stream', CAPS.reportDelay);
  const elapsed = await leastMs(() => drive(run, CALIBRATION.ticks, scenePilot));
  swarm.destroy();
  return (elapsed - roundTripMs) / CALIBRATION.ticks;
}

/** Cost grows no faster than size, so each measurement vouches for the sizes within reach of it. */
export async function largestSwarm(
  createSwarm: (size: number) => Swarm,
  maxSwarm: number,
  roundTripMs: number,
): Promise<number> {
  let held = BASE_SWARM;
  for (let size = SWARM_SIZES[1]; size <= maxSwarm; ) {
    const headroom = CALIBRATION.tickBudgetMs / Math.max(await tickMs(createSwarm(size), roundTripMs), 0.1);
    if (headroom < 1) break;
    const vouched = SWARM_SIZES.filter((next) => next <= Math.min(size * headroom, maxSwarm));
    held = vouched[vouched.length - 1];
    size = SWARM_SIZES[vouched.length] ?? Number.POSITIVE_INFINITY;
  }
  return held;
}
