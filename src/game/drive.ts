// Runs ticks as fast as the swarm allows, with no frames: for bots, benchmarks, calibration and tests.
import { CAPS } from '../data/caps.ts';
import { Command } from './command.ts';
import type { Run } from './run.ts';
import { canTick, tick } from './tick.ts';

/** Fills in the command for the next tick. */
export type Pilot = (run: Run, command: Command) => void;

/** Plays `ticks` ticks, or to the end of the run, and returns when the swarm has finished them. */
export async function drive(run: Run, ticks: number, pilot: Pilot): Promise<void> {
  const command = new Command();
  const end = run.tick + ticks;
  // Submitting twice within the delay keeps the GPU busy while the next ticks are recorded.
  const batch = Math.min(Math.ceil(run.delay / 2), CAPS.ticksPerSubmit);
  while (run.tick < end && !run.outcome) {
    if (!canTick(run)) await run.swarm.awaitReport(run.tick - run.delay);
    pilot(run, command);
    // The world stands still until a card is taken, so this would otherwise loop for ever.
    if (run.offer && !run.offer[command.pick]) throw new Error('The pilot took none of the cards offered.');
    run.events.clear();
    tick(run, command);
    if (run.tick % batch === 0) run.swarm.flush();
  }
  if (run.tick > 0) await run.swarm.awaitReport(run.tick - 1);
}
