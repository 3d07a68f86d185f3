// Requiem: songs that sicken a crowd, linger, and then charm it.
import { REQUIEM } from '../../data/fusions.ts';
import type { Weapon } from '../build.ts';
import type { Run } from '../run.ts';
import type { Ship } from '../ship.ts';
import { aimAtCrowd } from '../weapons/aim.ts';
import { flyToOrigin, launch, type Projectile, release, type WeaponBehaviour } from '../weapons/shots.ts';

export const requiem: WeaponBehaviour = {
  fire(run: Run, ship: Ship, weapon: Weapon): boolean {
    if (!ship.target.found) return false;
    for (let index = 0; index < weapon.stats.count; index++) {
      const song = launch(ship, weapon, 'requiem', 0);
      if (!song) break;
      song.touch = 'none';
      song.ticksLeft = REQUIEM.riseTicks;
      aimAtCrowd(run, ship, song, REQUIEM.range, 2 * song.radius);
    }
    return true;
  },

  fly(run: Run, ship: Ship, song: Projectile): boolean {
    if (!flyToOrigin(song)) return true;
    if (song.ticksLeft === REQUIEM.riseTicks) release(run, ship, song, song.radius, 'spores');
    if (song.ticksLeft-- > 0) return true;
    song.stimulus = 'charm';
    release(run, ship, song, song.radius, 'song');
    return false;
  },
};
