// Hive: a lantern that hatches cells into the crowd that it draws, and ends by charming it.
import { HIVE } from '../../data/fusions.ts';
import type { Weapon } from '../build.ts';
import type { Run } from '../run.ts';
import type { Ship } from '../ship.ts';
import { hatchCell } from '../weapons/colony.ts';
import { hasRoom, hitDisc, launch, type Projectile, release, type WeaponBehaviour } from '../weapons/shots.ts';

export const hive: WeaponBehaviour = {
  fire(_run: Run, ship: Ship, weapon: Weapon): boolean {
    const nest = ship.target.found && launch(ship, weapon, 'hive', ship.facing);
    if (nest) nest.touch = 'none';
    return ship.target.found;
  },

  fly(run: Run, ship: Ship, nest: Projectile): boolean {
    if (nest.ticksLeft-- <= 0) {
      release(run, ship, nest, nest.reach * HIVE.charmReach, 'song');
      return false;
    }
    hitDisc(run, ship, nest, nest.x, nest.y, nest.reach, 0, 0, 'lure');
    if (nest.age % HIVE.hatchTicks !== 0 || !hasRoom(ship, nest)) return true;
    const cell = hatchCell(run, ship, ship.build.weapons.hive, nest.age, nest.index++);
    if (!cell) return true;
    cell.moveTo(nest.x, nest.y);
    cell.radius = HIVE.cell.radius;
    cell.speed = HIVE.cell.speed;
    cell.ticksLeft = HIVE.cell.ticks;
    return true;
  },
};
