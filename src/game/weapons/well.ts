// Gravity Well: lands in the thickest crowd and drags it in. Evolved, it ends in a collapse.
import { WELL } from '../../data/weapons.ts';
import type { Weapon } from '../build.ts';
import type { Run } from '../run.ts';
import type { Ship } from '../ship.ts';
import { aimAtCrowd } from './aim.ts';
import { blast, flyToOrigin, launch, type Projectile, type ShotKind, type WeaponBehaviour } from './shots.ts';

export function throwWells(run: Run, ship: Ship, weapon: Weapon, kind: ShotKind): boolean {
  const { target } = ship;
  if (!target.found || target.distance > WELL.range) return false;
  for (let index = 0; index < weapon.stats.count; index++) {
    const projectile = launch(ship, weapon, kind, 0);
    if (projectile) aimAtCrowd(run, ship, projectile, WELL.range);
  }
  return true;
}

export const well: WeaponBehaviour = {
  fire(run: Run, ship: Ship, weapon: Weapon): boolean {
    return throwWells(run, ship, weapon, 'well');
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
