// Black Sun: a burning well that rolls on through the swarm, and ends in a nova.
import { SUN } from '../../data/fusions.ts';
import type { Weapon } from '../build.ts';
import type { Run } from '../run.ts';
import type { Ship } from '../ship.ts';
import { angleToTarget } from '../weapons/aim.ts';
import { blast, launch, type Projectile, type WeaponBehaviour } from '../weapons/shots.ts';

export const sun: WeaponBehaviour = {
  fire(_run: Run, ship: Ship, weapon: Weapon): boolean {
    if (ship.target.found) launch(ship, weapon, 'sun', angleToTarget(ship, ship));
    return ship.target.found;
  },

  fly(run: Run, ship: Ship, star: Projectile): boolean {
    star.touch = star.age % SUN.pulseTicks === 0 ? 'pulse' : 'none';
    if (star.ticksLeft-- > 0) return true;
    blast(run, ship, star, star.radius * SUN.novaSize, star.damage * SUN.novaPulses, SUN.novaRecoil);
    return false;
  },
};
