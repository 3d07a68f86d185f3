// Blight: a spore that sickens the nearest enemies, who carry it on. Evolved, three sicken all that they pass.
import { BLIGHT } from '../../data/weapons.ts';
import type { Weapon } from '../build.ts';
import { fanPlace } from '../geometry.ts';
import type { Run } from '../run.ts';
import type { Ship } from '../ship.ts';
import { flyToOrigin, launch, type Projectile, release, type WeaponBehaviour } from './shots.ts';

export const blight: WeaponBehaviour = {
  fire(_run: Run, ship: Ship, weapon: Weapon): boolean {
    const { target } = ship;
    if (!target.found) return false;
    for (let index = 0; index < weapon.stats.count; index++) {
      const spore = launch(ship, weapon, 'blight', 0);
      if (!spore) break;
      spore.touch = weapon.evolved ? 'entry' : 'none';
      spore.originX = target.x;
      spore.originY = target.y + BLIGHT.gap * fanPlace(index) * spore.radius;
    }
    return true;
  },

  fly(run: Run, ship: Ship, spore: Projectile): boolean {
    if (!flyToOrigin(spore)) return true;
    release(run, ship, spore, spore.radius, 'spores');
    return false;
  },
};
