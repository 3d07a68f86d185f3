// Bots for balance runs. They give only a player's commands, and read only what is drawn on the screen.
import type { Command } from '../command.ts';
import type { Pilot } from '../drive.ts';
import type { Run } from '../run.ts';
import type { Ship } from '../ship.ts';
import { chooseCard } from './choose-card.ts';
import { skilled } from './skilled.ts';

export const BOTS = {
  /** Stands still. */
  idle(run: Run, command: Command, ship: Ship): void {
    command.pick = chooseCard(run, ship);
  },
  /** Hugs the top edge near the left corner, and charges whenever it can. */
  edge(run: Run, command: Command, ship: Ship): void {
    command.moveX = ship.x > 120 ? -1 : 0;
    command.moveY = -1;
    command.charge = true;
    command.pick = chooseCard(run, ship);
  },
  skilled,
} satisfies Record<string, Pilot>;

export type BotName = keyof typeof BOTS;
