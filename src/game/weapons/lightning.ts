// Chain Lightning: strikes the nearest enemy and jumps on to wherever the crowd is thickest. Evolved, three bolts do.
import { LIGHTNING } from '../../data/weapons.ts';
import { TILE } from '../../data/world.ts';
import { magnitude } from '../../rules/math.ts';
import { atan2, cos, sin } from '../../util/exact-math.ts';
import type { Weapon } from '../build.ts';
import type { Run } from '../run.ts';
import { addWeaponShape, type WeaponBehaviour } from './shots.ts';

function strike(run: Run, weapon: Weapon, x: number, y: number, angle: number, length: number): void {
  const shape = addWeaponShape(run, weapon);
  if (!shape) return;
  shape.x = x;
  shape.y = y;
  shape.dx = cos(angle) * length;
  shape.dy = sin(angle) * length;
  shape.radius = weapon.stats.size;
  run.events.emit('bolt', x, y, length, angle);
}

/** The target is reported where a dagger would meet it, but a bolt takes no time. A heavy's true place is known. */
function firstVictim({ senses: { heavies, target }, player }: Run): { readonly x: number; readonly y: number } {
  let victim: { readonly x: number; readonly y: number } = target;
  let nearest = target.distance + TILE;
  for (let index = 0; index < heavies.count; index++) {
    const distance = magnitude(heavies.items[index].x - player.x, heavies.items[index].y - player.y);
    if (distance >= nearest) continue;
    nearest = distance;
    victim = heavies.items[index];
  }
  return victim;
}

function chain(run: Run, weapon: Weapon, startX: number, startY: number, firstAngle: number): void {
  const { senses, random } = run;
  let x = startX;
  let y = startY;
  let angle = firstAngle;
  for (let jump = 0; jump < weapon.stats.bounces; jump++) {
    // It never turns right round, so it does not go back over its own path.
    const from = angle;
    let best = 0;
    for (let look = 0; look < LIGHTNING.looks; look++) {
      const way = from + random.between(-LIGHTNING.turn, LIGHTNING.turn);
      const endX = x + cos(way) * LIGHTNING.jump;
      const endY = y + sin(way) * LIGHTNING.jump;
      const worth =
        senses.massAround(endX, endY) + (senses.heavyWithin(endX, endY, weapon.stats.size) ? LIGHTNING.heavyWorth : 0);
      if (worth <= best) continue;
      best = worth;
      angle = way;
    }
    if (best === 0) return;
    strike(run, weapon, x, y, angle, LIGHTNING.jump);
    x += cos(angle) * LIGHTNING.jump;
    y += sin(angle) * LIGHTNING.jump;
  }
}

export const lightning: WeaponBehaviour = {
  fire(run: Run, weapon: Weapon): boolean {
    const { player } = run;
    const { target } = run.senses;
    if (!target.found || target.distance > LIGHTNING.range) return false;
    const victim = firstVictim(run);
    const angle = atan2(victim.y - player.y, victim.x - player.x);
    // Never short of where it was seen, or whatever swims at the ship would be missed.
    const length = Math.max(magnitude(victim.x - player.x, victim.y - player.y), target.distance);
    strike(run, weapon, player.x, player.y, angle, length);
    const x = player.x + cos(angle) * length;
    const y = player.y + sin(angle) * length;
    for (let bolt = 0; bolt < weapon.stats.count; bolt++)
      chain(run, weapon, x, y, angle + ((bolt - (weapon.stats.count - 1) / 2) * LIGHTNING.turn) / 2);
    return true;
  },
};
