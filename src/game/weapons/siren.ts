// Siren: a song that follows the biggest heavy in range, and charms all around it. Evolved, it then leaps on to another.
import { MOTION } from '../../data/enemies.ts';
import { SIREN } from '../../data/weapons.ts';
import { magnitude } from '../../rules/math.ts';
import type { Weapon } from '../build.ts';
import { fanPlace, isOutside } from '../geometry.ts';
import type { Run } from '../run.ts';
import type { Ship } from '../ship.ts';
import { aimAtCrowd } from './aim.ts';
import { flyToOrigin, launch, type Projectile, release, type WeaponBehaviour } from './shots.ts';

function isFollowed({ projectiles }: Ship, id: number): boolean {
  for (let index = 0; index < projectiles.count; index++) {
    const { kind, victim } = projectiles.items[index];
    if (kind === 'siren' && victim === id) return true;
  }
  return false;
}

/** A boss cannot be turned. With no heavy to follow, it is 0. */
function biggestHeavy({ senses: { heavies } }: Run, ship: Ship): number {
  let biggest = 0;
  let most = 0;
  for (let index = 0; index < heavies.count; index++) {
    const { id, x, y, radius, motion } = heavies.items[index];
    if (radius <= most || motion === MOTION.steered || isOutside(x, y, 0)) continue;
    if (magnitude(x - ship.x, y - ship.y) > SIREN.range || isFollowed(ship, id)) continue;
    most = radius;
    biggest = id;
  }
  return biggest;
}

export const siren: WeaponBehaviour = {
  fire(run: Run, ship: Ship, weapon: Weapon): boolean {
    const { target } = ship;
    if (!target.found || target.distance > SIREN.range) return false;
    for (let index = 0, spare = 0; index < weapon.stats.count; index++) {
      const victim = biggestHeavy(run, ship);
      const song = launch(ship, weapon, 'siren', 0);
      if (!song) break;
      song.touch = 'none';
      song.victim = victim;
      song.originX = target.x;
      song.originY = target.y + (victim === 0 ? SIREN.gap * fanPlace(spare++) * song.radius : 0);
    }
    return true;
  },

  fly(run: Run, ship: Ship, song: Projectile): boolean {
    const { heavies } = run.senses;
    for (let index = 0; index < heavies.count; index++) {
      const heavy = heavies.items[index];
      if (heavy.id !== song.victim) continue;
      song.originX = heavy.x;
      song.originY = heavy.y;
    }
    flyToOrigin(song);
    if (song.age < SIREN.mostTicks && magnitude(song.originX - song.x, song.originY - song.y) > SIREN.arrival)
      return true;
    release(run, ship, song, song.radius, 'song');
    if (song.bouncesLeft-- <= 0) return false;
    song.age = 0;
    song.victim = biggestHeavy(run, ship);
    aimAtCrowd(run, ship, song, SIREN.range);
    return ship.target.found;
  },
};
