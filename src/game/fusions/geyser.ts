// Geyser: lines of spouts. Each freezes where it rises, and boils a moment later.
import { GEYSER } from '../../data/fusions.ts';
import { TICK_SECONDS } from '../../data/world.ts';
import type { Weapon } from '../build.ts';
import { fanPlace } from '../geometry.ts';
import type { Run } from '../run.ts';
import type { Ship } from '../ship.ts';
import { angleToTarget } from '../weapons/aim.ts';
import { hitDisc, launch, type Projectile, release, type WeaponBehaviour } from '../weapons/shots.ts';

const BOILS_AFTER = GEYSER.boilsAfter * GEYSER.spoutTicks;

export const geyser: WeaponBehaviour = {
  fire(_run: Run, ship: Ship, weapon: Weapon): boolean {
    if (!ship.target.found) return false;
    for (let index = 0; index < weapon.stats.count; index++) {
      const line = launch(ship, weapon, 'geyser', angleToTarget(ship, ship) + fanPlace(index) * GEYSER.fanAngle);
      if (line) line.touch = 'none';
    }
    return true;
  },

  fly(run: Run, ship: Ship, line: Projectile): boolean {
    if (line.age > 0 && line.age % GEYSER.spoutTicks === 0) {
      if (line.ticksLeft > 0) release(run, ship, line, line.radius, 'chill');
      const x = line.x - line.vx * BOILS_AFTER * TICK_SECONDS;
      const y = line.y - line.vy * BOILS_AFTER * TICK_SECONDS;
      if (line.age > BOILS_AFTER) {
        hitDisc(run, ship, line, x, y, line.radius, line.damage, line.recoil, 'fire');
        run.events.emit('kindle', x, y, line.radius);
      }
    }
    return line.ticksLeft-- > -BOILS_AFTER;
  },
};
