// Railgun: one bolt across the field, which branches into the crowds along it.
import { RAILGUN } from '../../data/fusions.ts';
import { TILE } from '../../data/world.ts';
import { cos, sin } from '../../util/exact-math.ts';
import type { Weapon } from '../build.ts';
import { isOutside } from '../geometry.ts';
import type { Run } from '../run.ts';
import type { Ship } from '../ship.ts';
import { angleToTarget } from '../weapons/aim.ts';
import { chain, strike } from '../weapons/lightning.ts';
import type { WeaponBehaviour } from '../weapons/shots.ts';

export const railgun: WeaponBehaviour = {
  fire(run: Run, ship: Ship, weapon: Weapon): boolean {
    if (!ship.target.found) return false;
    const angle = angleToTarget(ship, ship);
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
