// Escort: orbiting blades that each throw piercing needles.
import { ESCORT } from '../../data/fusions.ts';
import type { Weapon } from '../build.ts';
import type { Run } from '../run.ts';
import type { Ship } from '../ship.ts';
import { angleToTarget } from '../weapons/aim.ts';
import { flyBlade, launchBlade } from '../weapons/orbit.ts';
import type { Projectile, WeaponBehaviour } from '../weapons/shots.ts';
import { shedShard } from '../weapons/simple-shots.ts';

export const escort: WeaponBehaviour = {
  fire(_run: Run, ship: Ship, weapon: Weapon): boolean {
    const { count } = weapon.stats;
    for (let index = 0; index < count; index++)
      launchBlade(ship, weapon, 'escort', (2 * Math.PI * index) / count, false);
    return true;
  },

  fly(run: Run, ship: Ship, blade: Projectile): boolean {
    if (ship.target.found && (blade.age + ESCORT.stagger * blade.id) % ESCORT.throwTicks === 0)
      shedShard(ship, blade, angleToTarget(ship, blade), ESCORT.needle);
    return flyBlade(run, ship, blade);
  },
};
