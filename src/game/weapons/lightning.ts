// Chain Lightning: strikes the nearest enemy and jumps on to wherever the crowd is thickest. Evolved, three bolts do.
import { LIGHTNING } from '../../data/weapons.ts';
import { magnitude } from '../../rules/math.ts';
import type { Weapon } from '../build.ts';
import type { Run } from '../run.ts';
import { addWeaponShape, type WeaponBehaviour } from './shots.ts';

function strike(run: Run, weapon: Weapon, x: number, y: number, angle: number, length: number): void {
  const shape = addWeaponShape(run, weapon);
  if (!shape) return;
  shape.x = x;
  shape.y = y;
  shape.dx = Math.cos(angle) * length;
  shape.dy = Math.sin(angle) * length;
  shape.radius = weapon.stats.size;
  run.events.emit('bolt', x, y, length, angle);
}

function chain(run: Run, weapon: Weapon, firstAngle: number): void {
  const { senses, random } = run;
  let { x, y } = senses.target;
  let angle = firstAngle;
  for (let jump = 0; jump < weapon.stats.bounces; jump++) {
    // It never turns right round, so it does not go back over its own path.
    const from = angle;
    let best = 0;
    for (let look = 0; look < LIGHTNING.looks; look++) {
      const way = from + random.between(-LIGHTNING.turn, LIGHTNING.turn);
      const endX = x + Math.cos(way) * LIGHTNING.jump;
      const endY = y + Math.sin(way) * LIGHTNING.jump;
      const worth =
        senses.massAround(endX, endY) + (senses.heavyWithin(endX, endY, weapon.stats.size) ? LIGHTNING.heavyWorth : 0);
      if (worth <= best) continue;
      best = worth;
      angle = way;
    }
    if (best === 0) return;
    strike(run, weapon, x, y, angle, LIGHTNING.jump);
    x += Math.cos(angle) * LIGHTNING.jump;
    y += Math.sin(angle) * LIGHTNING.jump;
  }
}

export const lightning: WeaponBehaviour = {
  fire(run: Run, weapon: Weapon): boolean {
    const { player } = run;
    const { target } = run.senses;
    if (!target.found || target.distance > LIGHTNING.range) return false;
    const angle = Math.atan2(target.y - player.y, target.x - player.x);
    strike(run, weapon, player.x, player.y, angle, magnitude(target.x - player.x, target.y - player.y));
    for (let bolt = 0; bolt < weapon.stats.count; bolt++)
      chain(run, weapon, angle + ((bolt - (weapon.stats.count - 1) / 2) * LIGHTNING.turn) / 2);
    return true;
  },
};
