// Sword: cleaves an arc ahead, and only when something is in reach. Evolved, each swing sends a wave on.
import { SWORD } from '../../data/weapons.ts';
import { TILE } from '../../data/world.ts';
import { magnitude } from '../../rules/math.ts';
import { SHAPE_KIND } from '../../rules/shapes.ts';
import { cos, sin } from '../../util/exact-math.ts';
import type { Weapon } from '../build.ts';
import type { Run } from '../run.ts';
import type { Ship } from '../ship.ts';
import { addShape, launch, type WeaponBehaviour } from './shots.ts';

const COS_HALF_ANGLE = cos(SWORD.halfAngle);

/** `ahead` is how far a point lies in the direction that the ship faces. */
function inArc(distance: number, ahead: number, reach: number, radius: number): boolean {
  return distance <= reach + radius && ahead + radius >= distance * COS_HALF_ANGLE;
}

function somethingInReach({ senses }: Run, ship: Ship, reach: number): boolean {
  const unitX = cos(ship.facing);
  const unitY = sin(ship.facing);
  for (let index = 0; index < senses.heavies.count; index++) {
    const heavy = senses.heavies.items[index];
    const offsetX = heavy.x - ship.x;
    const offsetY = heavy.y - ship.y;
    if (inArc(magnitude(offsetX, offsetY), offsetX * unitX + offsetY * unitY, reach, heavy.radius)) return true;
  }
  let mass = 0;
  const span = Math.floor(reach / TILE) * TILE;
  for (let offsetY = -span; offsetY <= span; offsetY += TILE) {
    for (let offsetX = -span; offsetX <= span; offsetX += TILE) {
      if (inArc(magnitude(offsetX, offsetY), offsetX * unitX + offsetY * unitY, reach, 0))
        mass += senses.massAt(ship.x + offsetX, ship.y + offsetY);
    }
  }
  return mass >= SWORD.minMassInReach;
}

function sendWave(ship: Ship, weapon: Weapon): void {
  const wave = launch(ship, weapon, 'wave', ship.facing);
  if (!wave) return;
  const { size, speed, ticks, power } = SWORD.wave;
  wave.vx = cos(ship.facing) * speed;
  wave.vy = sin(ship.facing) * speed;
  wave.radius *= size;
  wave.damage *= power;
  wave.ticksLeft = ticks;
}

export const sword: WeaponBehaviour = {
  fire(run: Run, ship: Ship, weapon: Weapon): boolean {
    if (!somethingInReach(run, ship, weapon.stats.size)) return false;
    if (weapon.evolved) sendWave(ship, weapon);
    const shape = addShape(run, ship, weapon, weapon.stats.damage, weapon.recoil);
    if (!shape) return true;
    shape.kind = SHAPE_KIND.arc;
    shape.x = ship.x;
    shape.y = ship.y;
    shape.dx = cos(ship.facing) * weapon.stats.size * COS_HALF_ANGLE;
    shape.dy = sin(ship.facing) * weapon.stats.size * COS_HALF_ANGLE;
    shape.radius = weapon.stats.size;
    return true;
  },
};
