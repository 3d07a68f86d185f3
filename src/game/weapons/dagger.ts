// Dagger: a fan at the nearest enemy, one victim each. Evolved, the fan closes into a parallel stream.
import { DAGGER } from '../../data/weapons.ts';
import { cos, sin } from '../../util/exact-math.ts';
import type { Weapon } from '../build.ts';
import { fanPlace, isOutside } from '../geometry.ts';
import type { Run } from '../run.ts';
import type { Ship } from '../ship.ts';
import { angleToTarget } from './aim.ts';
import { launchDart, type Projectile, type WeaponBehaviour } from './shots.ts';

export const dagger: WeaponBehaviour = {
  fire(_run: Run, ship: Ship, weapon: Weapon): boolean {
    if (!ship.target.found) return false;
    const aim = angleToTarget(ship, ship);
    for (let index = 0; index < weapon.stats.count; index++) {
      const place = fanPlace(index);
      const projectile = launchDart(ship, weapon, 'dagger', weapon.evolved ? aim : aim + place * DAGGER.fanAngle);
      if (!projectile) break;
      const aside = weapon.evolved ? place * DAGGER.streamGap : 0;
      projectile.x -= sin(aim) * aside;
      projectile.y += cos(aim) * aside;
    }
    return true;
  },

  fly(_run: Run, _ship: Ship, projectile: Projectile): boolean {
    return !isOutside(projectile.x, projectile.y, DAGGER.overshoot);
  },
};
