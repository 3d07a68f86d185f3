// Runs ticks as fast as the swarm allows, with no frames: for bots, benchmarks, calibration and tests.
import { Command } from './command.ts';
import type { Run } from './run.ts';
import type { Ship } from './ship.ts';
import { tick } from './tick.ts';

/** Fills in a ship's command for the next tick. The command is as the pilot last left it. */
export type Pilot = (run: Run, command: Command, ship: Ship) => void;

/** Plays `ticks` ticks, or to the end of the run, and returns when the swarm has finished them. `step` may record them. */
export function drive(
  run: Run,
  ticks: number,
  pilot: Pilot,
  step = (commands: readonly Command[]): void => tick(run, commands),
): Promise<void> {
  const commands = run.ships.map(() => new Command());
  return run.swarm.reports.run(ticks, () => {
    if (run.outcome) return false;
    for (const ship of run.ships) {
      const command = commands[ship.index];
      pilot(run, command, ship);
      // The world stands still until a card is taken, so this would otherwise loop for ever.
      if (ship.offer && !ship.offer[command.pick]) throw new Error('The pilot took none of the cards offered.');
    }
    run.events.clear();
    step(commands);
    return true;
  });
}
