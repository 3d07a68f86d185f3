// Dagger: a fan at the nearest enemy, one victim each. Evolved, the fan closes into a parallel stream.
import { DAGGER } from '../../data/weapons.ts';
import { TICK_SECONDS } from '../../data/world.ts';
import type { Weapon } from '../build.ts';
import { isOutside } from '../hazards.ts';
import type { Run } from '../run.ts';
import { launch, type Projectile, type WeaponBehaviour } from './shots.ts';

export const dagger: WeaponBehaviour = {
  fire(run: Run, weapon: Weapon): boolean {
    const { target } = run.senses;
    if (!target.found) return false;
    const aim = Math.atan2(target.y - run.player.y, target.x - run.player.x);
    for (let index = 0; index < weapon.stats.count; index++) {
      // 0, 1, -1, 2…: whatever the count, one dagger flies true.
      const place = index % 2 === 1 ? (index + 1) / 2 : -index / 2;
      const projectile = launch(run, weapon, weapon.evolved ? aim : aim + place * DAGGER.fanAngle);
      if (!projectile) break;
      const aside = weapon.evolved ? place * DAGGER.streamGap : 0;
      projectile.dart = true;
      // One stride back, so that the stretch it looks at in its first tick starts at the ship.
      projectile.x -= projectile.vx * TICK_SECONDS + Math.sin(aim) * aside;
      projectile.y -= projectile.vy * TICK_SECONDS - Math.cos(aim) * aside;
    }
    return true;
  },

  fly(_run: Run, projectile: Projectile): boolean {
    return !isOutside(projectile.x, projectile.y, DAGGER.overshoot);
  },
};
