// Piercing Light: a diagonal ray that bounces off top and bottom. Evolved, it splits at every bounce.
import { LIGHT } from '../../data/weapons.ts';
import { FIELD } from '../../data/world.ts';
import { atan2 } from '../../util/exact-math.ts';
import type { Weapon } from '../build.ts';
import type { Run } from '../run.ts';
import type { Ship } from '../ship.ts';
import { copyShot, launch, type Projectile, type WeaponBehaviour } from './shots.ts';

export const light: WeaponBehaviour = {
  fire(_run: Run, ship: Ship, weapon: Weapon): boolean {
    const { target } = ship;
    if (!target.found) return false;
    const angle = atan2(target.y < ship.y ? -1 : 1, target.x < ship.x ? -1 : 1);
    // Up and down first; any further rays leave backwards.
    for (let index = 0; index < weapon.stats.count; index++) {
      const forward = index % 2 === 0 ? angle : -angle;
      launch(ship, weapon, 'light', index % 4 < 2 ? forward : Math.PI - forward);
    }
    return true;
  },

  fly(run: Run, ship: Ship, ray: Projectile): boolean {
    // The sides turn it round for free: at 45° it would otherwise leave after two of its bounces.
    if (ray.vx < 0 ? ray.x < 0 : ray.x > FIELD.width) ray.vx = -ray.vx;
    if (ray.vy < 0 ? ray.y >= 0 : ray.y <= FIELD.height) return true;
    if (ray.bouncesLeft-- <= 0) return false;
    ray.vy = -ray.vy;
    run.events.emit('bounce', ray.x, ray.y, ray.radius);
    const twin = ray.evolved && copyShot(ship, ray);
    if (!twin) return true;
    twin.vx = -twin.vx;
    twin.bouncesLeft = LIGHT.splitBounces;
    return true;
  },
};
