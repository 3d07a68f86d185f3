// Ice Wall: a shard that opens into a freezing line, square to the way that it came. Evolved, the line creeps on.
import { FROST } from '../../data/weapons.ts';
import { cos, sin } from '../../util/exact-math.ts';
import type { Weapon } from '../build.ts';
import type { Run } from '../run.ts';
import type { Ship } from '../ship.ts';
import { angleToTarget } from './aim.ts';
import { addShape, flyToOrigin, launch, type Projectile, type WeaponBehaviour } from './shots.ts';

function freeze(run: Run, ship: Ship, wall: Projectile): void {
  const shape = addShape(run, ship, wall, wall.damage, wall.recoil);
  if (!shape) return;
  shape.dx = -2 * wall.reach * sin(wall.angle);
  shape.dy = 2 * wall.reach * cos(wall.angle);
  shape.x = wall.x - shape.dx / 2;
  shape.y = wall.y - shape.dy / 2;
  shape.radius = wall.radius;
}

export const frost: WeaponBehaviour = {
  fire(_run: Run, ship: Ship, weapon: Weapon): boolean {
    const { target } = ship;
    if (!target.found || target.distance > FROST.range) return false;
    const wall = launch(ship, weapon, 'frost', angleToTarget(ship, ship));
    if (!wall) return true;
    wall.touch = 'none';
    wall.radius = wall.reach * FROST.thickness;
    // Short of the nearest enemy, who swims into it. A wall beyond would let the fastest by.
    wall.originX = target.x - cos(wall.angle) * wall.radius;
    wall.originY = target.y - sin(wall.angle) * wall.radius;
    return true;
  },

  fly(run: Run, ship: Ship, wall: Projectile): boolean {
    // `index` counts the ticks since it opened.
    if (wall.index === 0 && !flyToOrigin(wall)) return true;
    const creep = wall.evolved ? wall.speed * FROST.creep : 0;
    wall.vx = cos(wall.angle) * creep;
    wall.vy = sin(wall.angle) * creep;
    if (wall.index++ % FROST.pulseTicks === 0) freeze(run, ship, wall);
    return wall.ticksLeft-- > 0;
  },
};
