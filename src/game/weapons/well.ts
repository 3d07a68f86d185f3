// Gravity Well: lands in the thickest crowd and drags it in. Evolved, it ends in a collapse.
import { WELL } from '../../data/weapons.ts';
import { FIELD, TILE } from '../../data/world.ts';
import { magnitude } from '../../rules/math.ts';
import type { Weapon } from '../build.ts';
import type { Run } from '../run.ts';
import type { Ship } from '../ship.ts';
import { blast, flyToOrigin, launch, type Projectile, type WeaponBehaviour } from './shots.ts';

function isTaken({ projectiles }: Ship, well: Projectile, x: number, y: number): boolean {
  for (let index = 0; index < projectiles.count; index++) {
    const other = projectiles.items[index];
    if (other !== well && other.weapon === 'well' && magnitude(other.originX - x, other.originY - y) < other.reach)
      return true;
  }
  return false;
}

/** Sends it to the thickest fodder in range that has no well yet, or else to the nearest enemy. */
function aim({ senses }: Run, ship: Ship, well: Projectile): void {
  let thickest = 1;
  well.originX = ship.target.x;
  well.originY = ship.target.y;
  for (let y = TILE; y < FIELD.height; y += 2 * TILE) {
    for (let x = TILE; x < FIELD.width; x += 2 * TILE) {
      const mass = senses.massAround(x, y);
      if (mass <= thickest || magnitude(x - ship.x, y - ship.y) > WELL.range || isTaken(ship, well, x, y)) continue;
      thickest = mass;
      well.originX = x;
      well.originY = y;
    }
  }
}

export const well: WeaponBehaviour = {
  fire(run: Run, ship: Ship, weapon: Weapon): boolean {
    const { target } = ship;
    if (!target.found || target.distance > WELL.range) return false;
    for (let index = 0; index < weapon.stats.count; index++) {
      const projectile = launch(ship, weapon, 0);
      if (projectile) aim(run, ship, projectile);
    }
    return true;
  },

  fly(run: Run, ship: Ship, projectile: Projectile): boolean {
    const landed = flyToOrigin(projectile);
    projectile.touch = landed && projectile.ticksLeft % WELL.pulseTicks === 0 ? 'pulse' : 'none';
    if (!landed || --projectile.ticksLeft > 0) return true;
    if (projectile.evolved)
      blast(run, ship, projectile, projectile.radius, projectile.damage * WELL.collapsePulses, WELL.collapseRecoil);
    return false;
  },
};
