// Shockwave: a ring that widens from the ship. Evolved, a second follows it.
import { SHOCKWAVE } from '../../data/weapons.ts';
import { TICK_SECONDS } from '../../data/world.ts';
import { snapRadius } from '../../swarm/orders.ts';
import type { Weapon } from '../build.ts';
import type { Run } from '../run.ts';
import type { Ship } from '../ship.ts';
import { type Launcher, launch, type Projectile, type WeaponBehaviour } from './shots.ts';

export function launchRing(ship: Ship, launcher: Launcher, waitTicks: number): void {
  const ring = launch(ship, launcher, 0);
  if (!ring) return;
  ring.vx = 0;
  ring.radius = 0;
  ring.age = -waitTicks;
}

export const shockwave: WeaponBehaviour = {
  fire(_run: Run, ship: Ship, weapon: Weapon): boolean {
    const { target } = ship;
    if (!target.found || target.distance > weapon.stats.size) return false;
    for (let index = 0; index < weapon.stats.count; index++) launchRing(ship, weapon, index * SHOCKWAVE.gapTicks);
    return true;
  },

  fly(_run: Run, ship: Ship, ring: Projectile): boolean {
    ring.touch = ring.age < 0 ? 'none' : 'rim';
    if (ring.age <= 0) {
      ring.x = ship.x;
      ring.y = ship.y;
    }
    if (ring.radius >= ring.reach) return false;
    if (ring.age >= 0) ring.radius += snapRadius(ring.speed * TICK_SECONDS);
    return true;
  },
};
