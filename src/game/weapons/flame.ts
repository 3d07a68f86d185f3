// Ghostfire: a jet of burning puffs that swings across the way ahead. Evolved, three jets do, and some puffs burn on as pools.
import { FLAME } from '../../data/weapons.ts';
import type { Weapon } from '../build.ts';
import { fanPlace } from '../geometry.ts';
import type { Run } from '../run.ts';
import type { Ship } from '../ship.ts';
import { launch, type Projectile, type WeaponBehaviour } from './shots.ts';

const JET_TICKS = FLAME.puffs * FLAME.puffTicks;

export const flame: WeaponBehaviour = {
  // It waits for the swarm to come in reach, so a player who holds back lets it bunch.
  fire(_run: Run, { target }: Ship, weapon: Weapon): boolean {
    if (!target.found || target.distance > weapon.stats.speed * weapon.stats.duration) return false;
    weapon.activeTicks = JET_TICKS;
    return true;
  },

  sustain(_run: Run, ship: Ship, weapon: Weapon): void {
    if (weapon.activeTicks % FLAME.puffTicks !== 0) return;
    const way = weapon.shotsFired % 2 === 0 ? 1 : -1;
    const swing = way * FLAME.swingAngle * ((2 * weapon.activeTicks) / JET_TICKS - 1);
    for (let index = 0; index < weapon.stats.count; index++)
      launch(
        ship,
        weapon,
        'flame',
        ship.facing + swing + fanPlace(index) * FLAME.fanAngle,
        weapon.activeTicks / FLAME.puffTicks,
      );
  },

  fly(_run: Run, _ship: Ship, puff: Projectile): boolean {
    if (puff.ticksLeft-- > 0) return true;
    const { every, size, ticks } = FLAME.pool;
    if (!puff.evolved || puff.index % every !== 0) return false;
    puff.kind = 'pool';
    puff.radius *= size;
    puff.ticksLeft = ticks;
    return true;
  },
};
