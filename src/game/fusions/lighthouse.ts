// Lighthouse: beams that turn about the ship and never go out.
import { FUSIONS, LIGHTHOUSE } from '../../data/fusions.ts';
import { TICK_RATE } from '../../data/world.ts';
import type { Weapon } from '../build.ts';
import type { Run } from '../run.ts';
import type { Ship } from '../ship.ts';
import { addBeam, pulse } from '../weapons/laser.ts';
import type { WeaponBehaviour } from '../weapons/shots.ts';

export const lighthouse: WeaponBehaviour = {
  fire(_run: Run, _ship: Ship, weapon: Weapon): boolean {
    // Longer than any reload, however that is slowed.
    weapon.activeTicks = Math.ceil(2 * weapon.stats.cooldown * TICK_RATE);
    return true;
  },

  sustain(run: Run, ship: Ship, weapon: Weapon): void {
    const { count, size, damage, cooldown } = weapon.stats;
    // Beams cannot fire more often, so they burn as much harder.
    const power = FUSIONS.lighthouse.base.cooldown / cooldown;
    for (let index = 0; index < count; index++) {
      const angle = run.seconds * LIGHTHOUSE.turnRate + (2 * Math.PI * index) / count;
      const beam = addBeam(ship, ship.x, ship.y, angle, LIGHTHOUSE.length, size);
      if (beam && run.tick % LIGHTHOUSE.pulseTicks === 0) pulse(run, ship, weapon, beam, damage * power, weapon.recoil);
    }
  },
};
