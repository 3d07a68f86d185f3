// Will-o'-the-Wisp: balls of lightning that settle in a crowd, lure it and lash it.
import { WISP } from '../../data/fusions.ts';
import type { Weapon } from '../build.ts';
import type { Run } from '../run.ts';
import type { Ship } from '../ship.ts';
import { aimAtCrowd } from '../weapons/aim.ts';
import { chain } from '../weapons/lightning.ts';
import { flyToOrigin, hitDisc, launch, type Projectile, type WeaponBehaviour } from '../weapons/shots.ts';

export const wisp: WeaponBehaviour = {
  fire(run: Run, ship: Ship, weapon: Weapon): boolean {
    if (!ship.target.found) return false;
    for (let index = 0; index < weapon.stats.count; index++) {
      const ball = launch(ship, weapon, 'wisp', 0);
      if (!ball) break;
      ball.touch = 'none';
      aimAtCrowd(run, ship, ball, WISP.range, WISP.lureReach);
    }
    return true;
  },

  fly(run: Run, ship: Ship, ball: Projectile): boolean {
    if (ball.age % WISP.lashTicks === 0)
      chain(run, ship, ship.build.weapons.wisp, ball.x, ball.y, run.random.between(0, 2 * Math.PI));
    if (!flyToOrigin(ball)) return true;
    hitDisc(run, ship, ball, ball.x, ball.y, WISP.lureReach, 0, 0, 'lure');
    return ball.ticksLeft-- > 0;
  },
};
