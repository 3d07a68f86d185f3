// Shockwave: a ring that widens from the ship. Evolved, a second follows it.
import { SHOCKWAVE } from '../../data/weapons.ts';
import { TICK_SECONDS } from '../../data/world.ts';
import type { Weapon } from '../build.ts';
import type { Run } from '../run.ts';
import { type Launcher, launch, type Projectile, type WeaponBehaviour } from './shots.ts';

export function launchRing(run: Run, launcher: Launcher, waitTicks: number): void {
  const ring = launch(run, launcher, 0);
  if (!ring) return;
  ring.vx = 0;
  ring.radius = 0;
  ring.age = -waitTicks;
}

export const shockwave: WeaponBehaviour = {
  fire(run: Run, weapon: Weapon): boolean {
    const { target } = run.senses;
    if (!target.found || target.distance > weapon.stats.size) return false;
    for (let index = 0; index < weapon.stats.count; index++) launchRing(run, weapon, index * SHOCKWAVE.gapTicks);
    return true;
  },

  fly({ player }: Run, ring: Projectile): boolean {
    ring.touch = ring.age < 0 ? 'none' : 'rim';
    if (ring.age <= 0) {
      ring.x = player.x;
      ring.y = player.y;
    }
    if (ring.radius >= ring.reach) return false;
    if (ring.age >= 0) ring.radius += ring.speed * TICK_SECONDS;
    return true;
  },
};
