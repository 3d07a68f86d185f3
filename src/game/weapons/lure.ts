// Lantern: a decoy that drifts off from the ship, gathers the swarm and bursts. Evolved, it first sets its crowd alight.
import { LURE } from '../../data/weapons.ts';
import type { Weapon } from '../build.ts';
import type { Run } from '../run.ts';
import type { Ship } from '../ship.ts';
import { blast, hitDisc, launch, type Projectile, release, type WeaponBehaviour } from './shots.ts';

export const lure: WeaponBehaviour = {
  fire(_run: Run, ship: Ship, weapon: Weapon): boolean {
    const { target } = ship;
    if (!target.found || target.distance > LURE.range * weapon.stats.size) return false;
    const lantern = launch(ship, weapon, 'lure', ship.facing);
    if (lantern) lantern.touch = 'none';
    return true;
  },

  fly(run: Run, ship: Ship, lantern: Projectile): boolean {
    const burst = lantern.reach * LURE.burst;
    if (lantern.ticksLeft-- <= 0) {
      blast(run, ship, lantern, burst, lantern.damage, lantern.recoil);
      return false;
    }
    if (lantern.evolved && lantern.ticksLeft === LURE.kindleTicks) {
      lantern.stimulus = 'fire';
      release(run, ship, lantern, burst, 'kindle');
    }
    hitDisc(run, ship, lantern, lantern.x, lantern.y, lantern.reach, 0, 0, 'lure');
    return true;
  },
};
