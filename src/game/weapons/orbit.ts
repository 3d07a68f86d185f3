// Orbiting Blades: they circle the ship for a while. Evolved, every other one takes a wider ring, the other way round.
import { ORBIT } from '../../data/weapons.ts';
import { TICK_RATE, TICK_SECONDS } from '../../data/world.ts';
import { cos, sin } from '../../util/exact-math.ts';
import type { Weapon } from '../build.ts';
import type { Run } from '../run.ts';
import type { Ship } from '../ship.ts';
import { launch, type Projectile, type WeaponBehaviour } from './shots.ts';

export const orbit: WeaponBehaviour = {
  fire(_run: Run, ship: Ship, weapon: Weapon): boolean {
    const { count } = weapon.stats;
    for (let index = 0; index < count; index++) {
      const blade = launch(ship, weapon, (2 * Math.PI * index) / count);
      if (!blade) break;
      const outer = weapon.evolved && index % 2 === 1;
      blade.reach *= outer ? ORBIT.outerRing : 1;
      blade.radius = blade.reach * ORBIT.bladeSize;
      blade.turnRate = ((outer ? -1 : 1) * blade.speed) / weapon.stats.size;
    }
    return true;
  },

  fly(_run: Run, ship: Ship, blade: Projectile): boolean {
    const reach = blade.reach * Math.min((blade.age + 1) / ORBIT.unfurlTicks, blade.ticksLeft / ORBIT.unfurlTicks, 1);
    blade.angle += blade.turnRate * TICK_SECONDS;
    blade.vx = (ship.x + cos(blade.angle) * reach - blade.x) * TICK_RATE;
    blade.vy = (ship.y + sin(blade.angle) * reach - blade.y) * TICK_RATE;
    return blade.ticksLeft-- > 0;
  },
};
