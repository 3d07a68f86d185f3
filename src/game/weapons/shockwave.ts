// Shockwave: a ring that widens from the ship. Evolved, it sets off a second in the thickest crowd.
import { SHOCKWAVE } from '../../data/weapons.ts';
import { TICK_SECONDS } from '../../data/world.ts';
import { snapRadius } from '../../swarm/orders.ts';
import type { Weapon } from '../build.ts';
import type { Run } from '../run.ts';
import type { Ship } from '../ship.ts';
import { aimAtCrowd } from './aim.ts';
import { copyShot, type Launcher, launch, type Projectile, type WeaponBehaviour } from './shots.ts';

/** It starts from wherever the ship is when its wait is over. */
export function launchRing(ship: Ship, launcher: Launcher, waitTicks: number): Projectile | undefined {
  const ring = launch(ship, launcher, 'shockwave', 0);
  if (!ring) return undefined;
  ring.vx = 0;
  ring.radius = 0;
  ring.age = -waitTicks;
  return ring;
}

function echo(run: Run, ship: Ship, first: Projectile): void {
  const ring = ship.target.found && copyShot(ship, first);
  if (!ring) return;
  aimAtCrowd(run, ship, ring, SHOCKWAVE.echoRange, 0);
  ring.moveTo(ring.originX, ring.originY);
  ring.radius = 0;
  // Past the age at which it would start from the ship.
  ring.age = 1;
}

export const shockwave: WeaponBehaviour = {
  fire(_run: Run, ship: Ship, weapon: Weapon): boolean {
    const { target } = ship;
    if (!target.found || target.distance > weapon.stats.size) return false;
    for (let index = 0; index < weapon.stats.count; index++) launchRing(ship, weapon, index * SHOCKWAVE.gapTicks);
    return true;
  },

  fly(run: Run, ship: Ship, ring: Projectile): boolean {
    ring.touch = ring.age < 0 ? 'none' : 'rim';
    if (ring.age <= 0) ring.moveTo(ship.x, ship.y);
    if (ring.radius >= ring.reach) {
      if (ring.evolved) echo(run, ship, ring);
      return false;
    }
    if (ring.age >= 0) ring.radius += snapRadius(ring.speed * TICK_SECONDS);
    return true;
  },
};
