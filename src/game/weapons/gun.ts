// Siege's gun, which fires the way that the ship faces, and the bomb. Pickups switch the one and set off the other.
import { BOMB, GUN, GUN_MODES, type GunModeId } from '../../data/siege.ts';
import { NO_STATS } from '../../data/weapons.ts';
import { TICK_RATE, TICK_SECONDS } from '../../data/world.ts';
import { atan2, cos, sin } from '../../util/exact-math.ts';
import { fanPlace, turnTowards } from '../geometry.ts';
import type { Run } from '../run.ts';
import type { Ship } from '../ship.ts';
import { launchRing } from './shockwave.ts';
import { type Launcher, launch, launchDart, type Projectile } from './shots.ts';

export class Gun implements Launcher {
  readonly sourceSlot = GUN.sourceSlot;
  readonly family = GUN.family;
  readonly stimulus = GUN.stimulus;
  readonly evolved = false;
  readonly recoil = GUN.recoil;
  readonly stats = { ...NO_STATS, duration: GUN.seconds };
  mode: GunModeId = 'plain';
  /** Ticks until it is plain again. */
  modeTicks = 0;
  reload = 0;

  switchTo(mode: GunModeId): void {
    this.mode = mode;
    this.modeTicks = GUN.modeTicks;
  }
}

export function stepGun(run: Run, ship: Ship, reloadRate: number): void {
  const { gun, build } = ship;
  if (gun.modeTicks > 0 && --gun.modeTicks === 0) gun.mode = 'plain';
  if (gun.reload > 0) gun.reload -= reloadRate;
  if (gun.reload > 0 || !ship.target.found) return;
  const { cooldown, shots, power, pierces, turnRate } = GUN_MODES[gun.mode];
  gun.reload += (cooldown * TICK_RATE * build.scales.reload) / (1 + build.bonus('rate'));
  gun.stats.damage = GUN.damage * power * (1 + GUN.growthPerGem * run.stats.gems) * build.power * build.scales.hits;
  gun.stats.size = GUN.radius * (1 + build.bonus('area')) * build.scales.size;
  gun.stats.speed = GUN.speed * (1 + build.bonus('speed'));
  for (let index = 0; index < shots; index++) {
    const bullet = (pierces ? launch : launchDart)(ship, gun, 'gun', ship.facing + fanPlace(index) * GUN.fanAngle);
    if (!bullet) break;
    bullet.turnRate = turnRate;
  }
  run.events.emitAt(ship, 'gun');
}

export function flyBullet(_run: Run, { target }: Ship, bullet: Projectile): boolean {
  if (bullet.turnRate > 0 && target.found) {
    bullet.angle = turnTowards(
      bullet.angle,
      atan2(target.y - bullet.y, target.x - bullet.x),
      bullet.turnRate * TICK_SECONDS,
    );
    bullet.vx = cos(bullet.angle) * bullet.speed;
    bullet.vy = sin(bullet.angle) * bullet.speed;
  }
  return bullet.ticksLeft-- > 0;
}

export function setOffBomb(run: Run, ship: Ship): void {
  const { sourceSlot, family, stimulus, recoil } = BOMB;
  const damage = BOMB.damage + (BOMB.damagePerMinute * run.seconds) / 60;
  const stats = { ...NO_STATS, damage, size: BOMB.reach, speed: BOMB.speed };
  launchRing(ship, { sourceSlot, family, stimulus, evolved: false, recoil, stats }, 0);
}
