// Blight: a cloud that sickens what is in it, and seeds more clouds wherever it finds hosts beside it.
import { BLIGHT } from '../../data/weapons.ts';
import { magnitude } from '../../rules/math.ts';
import { cos, sin } from '../../util/exact-math.ts';
import type { Weapon } from '../build.ts';
import { fanPlace } from '../geometry.ts';
import type { Run } from '../run.ts';
import type { Ship } from '../ship.ts';
import { flyToOrigin, launch, type Projectile, type WeaponBehaviour } from './shots.ts';

function hasRoom({ projectiles }: Ship, x: number, y: number): boolean {
  let clouds = 0;
  for (let index = 0; index < projectiles.count; index++) {
    const cloud = projectiles.items[index];
    if (cloud.weapon !== 'blight') continue;
    if (++clouds === BLIGHT.maxClouds || magnitude(cloud.originX - x, cloud.originY - y) < 1.3 * cloud.radius)
      return false;
  }
  return true;
}

function spread(run: Run, ship: Ship, parent: Projectile): void {
  const firstAngle = run.random.between(0, 2 * Math.PI);
  let children = 0;
  for (let look = 0; look < BLIGHT.looks && children < BLIGHT.children; look++) {
    const angle = firstAngle + (2 * Math.PI * look) / BLIGHT.looks;
    const x = parent.x + cos(angle) * 1.7 * parent.radius;
    const y = parent.y + sin(angle) * 1.7 * parent.radius;
    const hosted = run.senses.massAround(x, y) >= BLIGHT.leastMass || run.senses.heavyWithin(x, y, 0);
    const child = hosted && hasRoom(ship, x, y) ? launch(ship, ship.build.weapons.blight, 0) : undefined;
    if (!child) continue;
    child.x = parent.x;
    child.y = parent.y;
    child.originX = x;
    child.originY = y;
    child.bouncesLeft = parent.bouncesLeft - 1;
    children++;
  }
}

export const blight: WeaponBehaviour = {
  fire(_run: Run, ship: Ship, weapon: Weapon): boolean {
    const { target } = ship;
    if (!target.found) return false;
    for (let index = 0; index < weapon.stats.count; index++) {
      const spore = launch(ship, weapon, 0);
      if (!spore) break;
      spore.originX = target.x;
      spore.originY = target.y + 3 * fanPlace(index) * spore.radius;
    }
    return true;
  },

  fly(run: Run, ship: Ship, cloud: Projectile): boolean {
    cloud.touch = 'none';
    if (!flyToOrigin(cloud)) return true;
    // `index` counts the ticks since it settled.
    if (cloud.index % BLIGHT.pulseTicks === 0) cloud.touch = 'pulse';
    if (++cloud.index === BLIGHT.spreadTicks && cloud.bouncesLeft > 0) spread(run, ship, cloud);
    return cloud.ticksLeft-- > 0;
  },
};
