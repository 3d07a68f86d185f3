// Avalanche: a ring that freezes, and one after it that shatters.
import { AVALANCHE } from '../../data/fusions.ts';
import type { Weapon } from '../build.ts';
import type { Run } from '../run.ts';
import type { Ship } from '../ship.ts';
import { launchRing } from '../weapons/shockwave.ts';
import type { WeaponBehaviour } from '../weapons/shots.ts';

export const avalanche: WeaponBehaviour = {
  fire(_run: Run, ship: Ship, weapon: Weapon): boolean {
    if (!ship.target.found || ship.target.distance > weapon.stats.size) return false;
    launchRing(ship, weapon, 0);
    const second = launchRing(ship, weapon, AVALANCHE.gapTicks);
    if (second) second.stimulus = 'force';
    return true;
  },
};
