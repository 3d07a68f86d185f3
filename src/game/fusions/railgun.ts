// Railgun: one bolt across the field, through the biggest enemy, which branches into the crowds along it.

import { MOTION } from '../../data/enemies.ts';
import { RAILGUN } from '../../data/fusions.ts';
import { TILE } from '../../data/world.ts';
import { atan2, cos, sin } from '../../util/exact-math.ts';
import type { Weapon } from '../build.ts';
import { isOutside } from '../geometry.ts';
import type { Run } from '../run.ts';
import type { Ship } from '../ship.ts';
import { angleToTarget } from '../weapons/aim.ts';
import { chain, strike } from '../weapons/lightning.ts';
import type { WeaponBehaviour } from '../weapons/shots.ts';

function aim({ senses: { heavies } }: Run, ship: Ship): number {
  let angle = angleToTarget(ship, ship);
  let most = 0;
  for (let index = 0; index < heavies.count; index++) {
    const { x, y, radius, motion } = heavies.items[index];
    // A giant's core is small, but stands for all of it.
    const size = motion === MOTION.steered ? radius + RAILGUN.length : radius;
    if (size <= most || isOutside(x, y, 0)) continue;
    most = size;
    angle = atan2(y - ship.y, x - ship.x);
  }
  return angle;
}

export const railgun: WeaponBehaviour = {
  fire(run: Run, ship: Ship, weapon: Weapon): boolean {
    if (!ship.target.found) return false;
    const angle = aim(run, ship);
    strike(run, ship, weapon, ship.x, ship.y, angle, RAILGUN.length, RAILGUN.power, 'rail');
    for (let along = TILE, branches = 0; branches < weapon.stats.count; along += TILE) {
      const x = ship.x + cos(angle) * along;
      const y = ship.y + sin(angle) * along;
      if (isOutside(x, y, 0)) break;
      if (run.senses.massAround(x, y) < RAILGUN.branchMass) continue;
      chain(run, ship, weapon, x, y, angle + (branches++ % 2 === 0 ? 0.5 : -0.5) * Math.PI);
      along += RAILGUN.branchGap;
    }
    return true;
  },
};
