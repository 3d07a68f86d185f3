// Orbiting Blades: they circle the ship for a while. Evolved, every other one takes a wider ring, the other way round.
import { ORBIT } from '../../data/weapons.ts';
import { TICK_RATE, TICK_SECONDS } from '../../data/world.ts';
import { cos, sin } from '../../util/exact-math.ts';
import type { Weapon } from '../build.ts';
import type { Run } from '../run.ts';
import type { Ship } from '../ship.ts';
import { type Launcher, launch, type Projectile, type ShotKind, type WeaponBehaviour } from './shots.ts';

export function launchBlade(ship: Ship, launcher: Launcher, kind: ShotKind, angle: number, outer: boolean): void {
  const blade = launch(ship, launcher, kind, angle);
  if (!blade) return;
  blade.reach *= outer ? ORBIT.outerRing : 1;
  blade.radius = blade.reach * ORBIT.bladeSize;
  blade.turnRate = ((outer ? -1 : 1) * blade.speed) / launcher.stats.size;
}

/** Sets the velocity that takes a shot on round its ship, at a distance that it opens out to. */
export function circleShip(ship: Ship, shot: Projectile, distance: number): void {
  const reach = distance * Math.min((shot.age + 1) / ORBIT.unfurlTicks, 1);
  shot.angle += shot.turnRate * TICK_SECONDS;
  shot.vx = (ship.x + cos(shot.angle) * reach - shot.x) * TICK_RATE;
  shot.vy = (ship.y + sin(shot.angle) * reach - shot.y) * TICK_RATE;
}

export function flyBlade(_run: Run, ship: Ship, blade: Projectile): boolean {
  circleShip(ship, blade, blade.reach * Math.min(blade.ticksLeft / ORBIT.unfurlTicks, 1));
  return blade.ticksLeft-- > 0;
}

export const orbit: WeaponBehaviour = {
  fire(_run: Run, ship: Ship, weapon: Weapon): boolean {
    const { count } = weapon.stats;
    for (let index = 0; index < count; index++)
      launchBlade(ship, weapon, 'orbit', (2 * Math.PI * index) / count, weapon.evolved && index % 2 === 1);
    return true;
  },

  fly: flyBlade,
};
