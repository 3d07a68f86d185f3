// Urchin Crown: mines that circle the ship, and then each leap at a crowd of its own.
import { CROWN } from '../../data/fusions.ts';
import type { Weapon } from '../build.ts';
import type { Run } from '../run.ts';
import type { Ship } from '../ship.ts';
import { aimAtCrowd } from '../weapons/aim.ts';
import { circleShip } from '../weapons/orbit.ts';
import { blast, flyToOrigin, launch, type Projectile, type WeaponBehaviour } from '../weapons/shots.ts';

export const crown: WeaponBehaviour = {
  fire(_run: Run, ship: Ship, weapon: Weapon): boolean {
    const { count } = weapon.stats;
    for (let index = 0; index < count; index++) {
      const mine = launch(ship, weapon, 'crown', (2 * Math.PI * index) / count);
      if (!mine) break;
      mine.radius = CROWN.mineSize * mine.reach;
      mine.turnRate = CROWN.turnRate;
      // They leap one after another.
      mine.ticksLeft += index * CROWN.staggerTicks;
    }
    return true;
  },

  fly(run: Run, ship: Ship, mine: Projectile): boolean {
    if (mine.ticksLeft-- > 0) {
      circleShip(ship, mine, CROWN.orbit);
      return true;
    }
    if (mine.touch !== 'none') aimAtCrowd(run, ship, mine, CROWN.range);
    mine.touch = 'none';
    if (ship.target.found && !flyToOrigin(mine)) return true;
    blast(run, ship, mine, mine.reach, mine.damage, mine.recoil);
    return false;
  },
};
