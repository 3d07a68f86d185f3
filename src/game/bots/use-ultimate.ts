// When the skilled bot charges the ultimate, and where it points it.
import { BOT } from '../../data/bots.ts';
import { ULTIMATE } from '../../data/player.ts';
import { TILE } from '../../data/world.ts';
import { cos, sin } from '../../util/exact-math.ts';
import type { Command } from '../command.ts';
import { isOutside } from '../geometry.ts';
import type { Run } from '../run.ts';
import type { Ship } from '../ship.ts';

/** About how many bodies a beam at this angle would take. */
function bodiesInBeam({ senses }: Run, ship: Ship, angle: number): number {
  const unitX = cos(angle);
  const unitY = sin(angle);
  let bodies = 0;
  for (let along = TILE; along < ULTIMATE.length; along += 2 * TILE) {
    for (let across = TILE - ULTIMATE.halfWidth; across < ULTIMATE.halfWidth; across += 2 * TILE) {
      const x = ship.x + unitX * along - unitY * across;
      const y = ship.y + unitY * along + unitX * across;
      if (!isOutside(x, y, 0)) bodies += senses.massAround(x, y);
    }
  }
  for (let index = 0; index < senses.heavies.count; index++) {
    const offsetX = senses.heavies.items[index].x - ship.x;
    const offsetY = senses.heavies.items[index].y - ship.y;
    if (offsetX * unitX + offsetY * unitY > 0 && Math.abs(offsetX * unitY - offsetY * unitX) < ULTIMATE.halfWidth)
      bodies += BOT.ultimate.heavyWorth;
  }
  return bodies;
}

function bestAngle(run: Run, ship: Ship): number {
  if (!run.mode.shipsTurn) return 0;
  const { directions } = BOT.ultimate;
  const bodies = Array.from({ length: directions }, (_, index) =>
    bodiesInBeam(run, ship, (2 * Math.PI * index) / directions),
  );
  return (2 * Math.PI * bodies.indexOf(Math.max(...bodies))) / directions;
}

/** `risk` is the danger of the dash that it has just chosen. */
export function useUltimate(run: Run, ship: Ship, command: Command, risk: number): void {
  const { chargeTicks, rechargeTicks, beamTicks } = ship.ultimate;
  const { worthBodies, calm, aimTicks } = BOT.ultimate;
  command.charge =
    chargeTicks > 0 ||
    (rechargeTicks === 0 && risk < calm && bodiesInBeam(run, ship, bestAngle(run, ship)) > worthBodies);
  command.aiming = beamTicks > 0 || chargeTicks > ULTIMATE.chargeTicks - aimTicks;
  if (command.aiming) command.aim = bestAngle(run, ship);
}
