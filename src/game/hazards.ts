// Hostile shots, and the warnings that come before anything sudden.

import { HOSTILE_SHOT } from '../data/boss.ts';
import { PLAYER } from '../data/player.ts';
import { MARGIN, TICK_SECONDS } from '../data/world.ts';
import { magnitude } from '../rules/math.ts';
import { cos, sin } from '../util/exact-math.ts';
import { factorOf } from './conditions.ts';
import { isOutside } from './geometry.ts';
import type { Run } from './run.ts';
import { hasStruckRock } from './sea.ts';
import { nearestShip, strikeShip } from './ship.ts';

export class HostileShot {
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
}

/** A strip from (x, y) along (dx, dy) that something is about to come down; with no length, a burst from that point. */
export class Warning {
  x = 0;
  y = 0;
  dx = 0;
  dy = 0;
  halfWidth = 0;
  ticks = 0;
  ticksLeft = 0;
}

export function fireHostileShot(run: Run, x: number, y: number, angle: number, speed: number): void {
  const shot = run.hostileShots.add();
  if (!shot) return;
  shot.x = x;
  shot.y = y;
  shot.vx = cos(angle) * speed * factorOf(run, 'shots');
  shot.vy = sin(angle) * speed * factorOf(run, 'shots');
}

export function warn(
  run: Run,
  x: number,
  y: number,
  angle: number,
  length: number,
  halfWidth: number,
  ticks: number,
): void {
  const warning = run.warnings.add();
  if (!warning) return;
  warning.x = x;
  warning.y = y;
  warning.dx = cos(angle) * length;
  warning.dy = sin(angle) * length;
  warning.halfWidth = halfWidth;
  warning.ticks = ticks;
  warning.ticksLeft = ticks;
  run.events.emit('warning', x, y);
}

export function stepHazards(run: Run): void {
  const { hostileShots, warnings } = run;
  // A blow may clear every shot away, by way of a perk.
  for (let index = hostileShots.count - 1; index >= 0 && hostileShots.count > 0; index--) {
    const shot = hostileShots.items[index];
    shot.x += shot.vx * TICK_SECONDS;
    shot.y += shot.vy * TICK_SECONDS;
    if (run.senses.iceAt(shot.x, shot.y)) {
      run.events.emit('shotStopped', shot.x, shot.y);
      hostileShots.remove(index);
      continue;
    }
    const ship = nearestShip(run, shot.x, shot.y);
    const struck = magnitude(shot.x - ship.x, shot.y - ship.y) < HOSTILE_SHOT.radius + PLAYER.radius;
    if (struck || hasStruckRock(run, shot) || isOutside(shot.x, shot.y, MARGIN)) hostileShots.remove(index);
    const damage = HOSTILE_SHOT.damage * (1 - ship.build.gene('mirror'));
    if (struck && strikeShip(run, ship, damage)) run.events.emitAt(ship, 'blow', damage);
  }
  for (let index = warnings.count - 1; index >= 0; index--) {
    if (--warnings.items[index].ticksLeft === 0) warnings.remove(index);
  }
}
