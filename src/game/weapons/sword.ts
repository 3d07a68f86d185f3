// Sword: cleaves an arc ahead, and only when something is in reach.
import { SWORD } from '../../data/weapons.ts';
import { TILE } from '../../data/world.ts';
import { magnitude } from '../../rules/math.ts';
import { SHAPE_KIND } from '../../rules/records.ts';
import { cos, sin } from '../../util/exact-math.ts';
import type { Weapon } from '../build.ts';
import type { Run } from '../run.ts';
import { addWeaponShape, type WeaponBehaviour } from './shots.ts';

const COS_HALF_ANGLE = cos(SWORD.halfAngle);

function inArc({ orders: { scene } }: Run, offsetX: number, offsetY: number, reach: number, radius: number): boolean {
  const distance = magnitude(offsetX, offsetY);
  return (
    distance <= reach + radius &&
    offsetX * scene.facingX + offsetY * scene.facingY + radius >= distance * COS_HALF_ANGLE
  );
}

function somethingInReach(run: Run, reach: number): boolean {
  const { player, senses } = run;
  for (let index = 0; index < senses.heavies.count; index++) {
    const heavy = senses.heavies.items[index];
    if (inArc(run, heavy.x - player.x, heavy.y - player.y, reach, heavy.radius)) return true;
  }
  let mass = 0;
  const span = Math.floor(reach / TILE) * TILE;
  for (let offsetY = -span; offsetY <= span; offsetY += TILE) {
    for (let offsetX = -span; offsetX <= span; offsetX += TILE) {
      if (inArc(run, offsetX, offsetY, reach, 0)) mass += senses.massAt(player.x + offsetX, player.y + offsetY);
    }
  }
  return mass >= SWORD.minMassInReach;
}

export const sword: WeaponBehaviour = {
  fire(run: Run, weapon: Weapon): boolean {
    const shape = somethingInReach(run, weapon.stats.size) ? addWeaponShape(run, weapon) : undefined;
    if (!shape) return false;
    shape.kind = SHAPE_KIND.arc;
    shape.x = run.player.x;
    shape.y = run.player.y;
    shape.dx = cos(run.player.facing) * weapon.stats.size * COS_HALF_ANGLE;
    shape.dy = sin(run.player.facing) * weapon.stats.size * COS_HALF_ANGLE;
    shape.radius = weapon.stats.size;
    return true;
  },
};
