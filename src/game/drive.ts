// Runs ticks as fast as the swarm allows, with no frames: for bots, benchmarks, calibration and tests.
import { CAPS } from '../data/caps.ts';
import { REPORT_DELAY } from '../data/world.ts';
import { Command } from './command.ts';
import type { Run } from './run.ts';
import type { Ship } from './ship.ts';
import { canTick, tick } from './tick.ts';

/** Fills in a ship's command for the next tick. The command is as the pilot last left it. */
export type Pilot = (run: Run, command: Command, ship: Ship) => void;

/** Submitting twice within the delay keeps the GPU busy while the next ticks are recorded. */
const BATCH = Math.min(Math.ceil(REPORT_DELAY / 2), CAPS.ticksPerSubmit);

/** Plays `ticks` ticks, or to the end of the run, and returns when the swarm has finished them. */
export async function drive(run: Run, ticks: number, pilot: Pilot): Promise<void> {
  const commands = run.ships.map(() => new Command());
  const end = run.tick + ticks;
  while (run.tick < end && !run.outcome) {
    if (!canTick(run)) await run.swarm.awaitReport(run.tick - REPORT_DELAY);
    for (const ship of run.ships) {
      const command = commands[ship.index];
      pilot(run, command, ship);
      // The world stands still until a card is taken, so this would otherwise loop for ever.
      if (ship.offer && !ship.offer[command.pick]) throw new Error('The pilot took none of the cards offered.');
    }
    run.events.clear();
    tick(run, commands);
    if (run.tick % BATCH === 0) run.swarm.flush();
  }
  if (run.tick > 0) await run.swarm.awaitReport(run.tick - 1);
}
