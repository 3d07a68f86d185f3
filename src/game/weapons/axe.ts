// Axe: lobbed under gravity, through everything. Evolved, giant blades spiral outward.
import { AXE } from '../../data/weapons.ts';
import { FIELD, MARGIN, TICK_RATE, TICK_SECONDS } from '../../data/world.ts';
import { cos, sin } from '../../util/exact-math.ts';
import type { Weapon } from '../build.ts';
import type { Run } from '../run.ts';
import type { Ship } from '../ship.ts';
import { launch, type Projectile, type WeaponBehaviour } from './shots.ts';

function spiral(blade: Projectile): boolean {
  const reach = blade.speed * AXE.spiralGrowth * (blade.age + 1) * TICK_SECONDS;
  // Turning more slowly farther out keeps its speed steady.
  blade.angle += (blade.speed * TICK_SECONDS) / (reach + blade.radius);
  blade.vx = (blade.originX + cos(blade.angle) * reach - blade.x) * TICK_RATE;
  blade.vy = (blade.originY + sin(blade.angle) * reach - blade.y) * TICK_RATE;
  return reach < AXE.spiralReach;
}

export const axe: WeaponBehaviour = {
  fire(_run: Run, ship: Ship, weapon: Weapon): boolean {
    const { count } = weapon.stats;
    for (let index = 0; index < count; index++) {
      const around = weapon.shotsFired * AXE.spiralTurn + (2 * Math.PI * index) / count;
      const lob = -AXE.lobAngle - (index - (count - 1) / 2) * AXE.lobAngleStep;
      launch(ship, weapon, 'axe', weapon.evolved ? around : cos(ship.facing) < 0 ? Math.PI - lob : lob);
    }
    return true;
  },

  fly(_run: Run, _ship: Ship, projectile: Projectile): boolean {
    if (projectile.evolved) return spiral(projectile);
    projectile.vy += AXE.gravity * TICK_SECONDS;
    return projectile.y < FIELD.height + MARGIN && Math.abs(projectile.x - FIELD.width / 2) < FIELD.width / 2 + MARGIN;
  },
};
