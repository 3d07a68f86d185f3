// Where weapons aim.
import { FIELD, TILE } from '../../data/world.ts';
import { magnitude } from '../../rules/math.ts';
import { atan2 } from '../../util/exact-math.ts';
import type { Run } from '../run.ts';
import type { Ship } from '../ship.ts';
import type { Projectile } from './shots.ts';

/** From a point to the enemy nearest the ship, or with none, the way that the ship faces. */
export function angleToTarget({ target, facing }: Ship, from: { readonly x: number; readonly y: number }): number {
  return target.found ? atan2(target.y - from.y, target.x - from.x) : facing;
}

function isTaken({ projectiles }: Ship, shot: Projectile, x: number, y: number, room: number): boolean {
  for (let index = 0; index < projectiles.count; index++) {
    const other = projectiles.items[index];
    if (other !== shot && other.kind === shot.kind && magnitude(other.originX - x, other.originY - y) < room)
      return true;
  }
  return false;
}

/** Sets a shot's origin to the thickest fodder in range that is `room` from others of its kind, or to the nearest enemy. */
export function aimAtCrowd({ senses }: Run, ship: Ship, shot: Projectile, range: number, room = shot.reach): void {
  let thickest = 1;
  shot.originX = ship.target.x;
  shot.originY = ship.target.y;
  for (let y = TILE; y < FIELD.height; y += 2 * TILE) {
    for (let x = TILE; x < FIELD.width; x += 2 * TILE) {
      const mass = senses.massAround(x, y);
      if (mass <= thickest || magnitude(x - ship.x, y - ship.y) > range || isTaken(ship, shot, x, y, room)) continue;
      thickest = mass;
      shot.originX = x;
      shot.originY = y;
    }
  }
}
