// Reaper: scythes that grind their way out, and back to the ship.
import { REAPER } from '../../data/fusions.ts';
import { magnitude } from '../../rules/math.ts';
import type { Weapon } from '../build.ts';
import { fanPlace } from '../geometry.ts';
import type { Run } from '../run.ts';
import type { Ship } from '../ship.ts';
import { angleToTarget } from '../weapons/aim.ts';
import { flyToOrigin, launch, type Projectile, type WeaponBehaviour } from '../weapons/shots.ts';

export const reaper: WeaponBehaviour = {
  fire(_run: Run, ship: Ship, weapon: Weapon): boolean {
    if (!ship.target.found) return false;
    // Each volley leans the other way.
    const way = weapon.shotsFired % 2 === 0 ? 1 : -1;
    for (let index = 0; index < weapon.stats.count; index++)
      launch(ship, weapon, 'reaper', angleToTarget(ship, ship) + way * fanPlace(index) * REAPER.fanAngle);
    return true;
  },

  fly(_run: Run, ship: Ship, scythe: Projectile): boolean {
    scythe.touch = scythe.age % REAPER.pulseTicks === 0 ? 'pulse' : 'none';
    if (scythe.ticksLeft-- > 0) return true;
    scythe.originX = ship.x;
    scythe.originY = ship.y;
    flyToOrigin(scythe);
    return magnitude(ship.x - scythe.x, ship.y - scythe.y) > REAPER.catchWithin;
  },
};
