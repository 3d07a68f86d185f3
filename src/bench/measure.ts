// Times whole ticks of a named scene: game logic, upload, every pass and the report, with drawing apart.
import { SORTING } from '../data/crowd.ts';
import type { Command } from '../game/command.ts';
import { drive } from '../game/drive.ts';
import type { Run } from '../game/run.ts';
import type { PassTimer } from '../gpu/pass-timer.ts';
import type { Swarm } from '../swarm/swarm.ts';
import { openScene, type SceneName, scenePilot } from './scenes.ts';
import { medianMsPerTick, msPerPass, type Stepper } from './timing.ts';

export interface Measurement {
  /** The mean number alive. */
  readonly live: number;
  /** The mean number of hit shapes. */
  readonly shapes: number;
  readonly msPerTick: number;
  /** GPU milliseconds a tick in each pass, where there are timestamps. */
  readonly passes?: Record<string, number>;
}

/** A batch lasts about this long, and always spans whole sorting intervals, so that each pays for its sorts. */
const BATCH_MS = 150;
/** What to assume of work during which the clock stood still, as it does in browsers that resist fingerprinting. */
const COARSE_CLOCK_MS = 16;

export async function measureScene(
  swarm: Swarm,
  scene: SceneName,
  warmupTicks: number,
  timer?: PassTimer,
): Promise<Measurement> {
  const run = openScene(swarm, scene);
  await drive(run, warmupTicks, scenePilot);

  const start = performance.now();
  await drive(run, SORTING.intervalTicks, scenePilot);
  const intervals = Math.ceil(BATCH_MS / (performance.now() - start || COARSE_CLOCK_MS));

  const sums = { ticks: 0, live: 0, shapes: 0 };
  const countingPilot = (_: Run, command: Command): void => {
    scenePilot(run, command);
    sums.ticks++;
    sums.live += run.senses.report.liveFodder;
    sums.shapes += run.stats.shapes;
  };
  const msPerTick = await medianMsPerTick(
    (ticks) => drive(run, ticks, countingPilot),
    intervals * SORTING.intervalTicks,
  );
  const passes = await msPerPass((ticks) => drive(run, ticks, scenePilot), SORTING.intervalTicks, timer);
  return { live: sums.live / sums.ticks, shapes: sums.shapes / sums.ticks, msPerTick, passes };
}

/** Times any work that repeats, after a batch of warming up. */
export async function measureSteps(step: Stepper): Promise<number> {
  await step(1);
  const start = performance.now();
  await step(4);
  const ticks = Math.min(Math.ceil((4 * BATCH_MS) / (performance.now() - start)), 400);
  await step(ticks);
  return medianMsPerTick(step, ticks);
}
