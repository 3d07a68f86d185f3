// Quasar: a gravity well with two whirling jets.
import { QUASAR } from '../../data/fusions.ts';
import { WELL } from '../../data/weapons.ts';
import { TICK_SECONDS } from '../../data/world.ts';
import type { Weapon } from '../build.ts';
import type { Run } from '../run.ts';
import type { Ship } from '../ship.ts';
import { addBeam, pulse } from '../weapons/laser.ts';
import { flyToOrigin, hitDisc, type Projectile, type WeaponBehaviour } from '../weapons/shots.ts';
import { throwWells } from '../weapons/well.ts';

export const quasar: WeaponBehaviour = {
  fire(run: Run, ship: Ship, weapon: Weapon): boolean {
    return throwWells(run, ship, weapon, 'quasar');
  },

  fly(run: Run, ship: Ship, well: Projectile): boolean {
    well.touch = 'none';
    if (!flyToOrigin(well)) return true;
    well.angle += QUASAR.turnRate * TICK_SECONDS;
    if (well.ticksLeft % WELL.pulseTicks === 0)
      hitDisc(run, ship, well, well.x, well.y, well.radius, well.damage * QUASAR.grind, well.recoil, 'gravity');
    well.stimulus = 'light';
    for (let side = 0; side < 2; side++) {
      const jet = addBeam(ship, well.x, well.y, well.angle + side * Math.PI, QUASAR.length, QUASAR.halfWidth);
      if (jet && well.ticksLeft % QUASAR.pulseTicks === 0) pulse(run, ship, well, jet, well.damage, 0);
    }
    return well.ticksLeft-- > 0;
  },
};
