// Chain Lightning: strikes the nearest enemy and jumps on to wherever the crowd is thickest. Evolved, each of three bolts ends in a clap.
import { LIGHTNING } from '../../data/weapons.ts';
import { TILE } from '../../data/world.ts';
import { magnitude } from '../../rules/math.ts';
import { atan2, cos, sin } from '../../util/exact-math.ts';
import type { Run } from '../run.ts';
import type { Ship } from '../ship.ts';
import { addShape, explode, type Launcher, type WeaponBehaviour } from './shots.ts';

export function strike(
  run: Run,
  ship: Ship,
  weapon: Launcher,
  x: number,
  y: number,
  angle: number,
  length: number,
  power = 1,
  event: 'bolt' | 'rail' = 'bolt',
): void {
  const shape = addShape(run, ship, weapon, weapon.stats.damage * power, weapon.recoil);
  if (!shape) return;
  shape.x = x;
  shape.y = y;
  shape.dx = cos(angle) * length;
  shape.dy = sin(angle) * length;
  shape.radius = weapon.stats.size;
  run.events.emit(event, x, y, length, angle);
}

/** The target is reported where a dagger would meet it, but a bolt takes no time. A heavy's true place is known. */
function firstVictim({ senses: { heavies } }: Run, ship: Ship): { readonly x: number; readonly y: number } {
  const { target } = ship;
  let victim: { readonly x: number; readonly y: number } = target;
  let nearest = target.distance + TILE;
  for (let index = 0; index < heavies.count; index++) {
    const distance = magnitude(heavies.items[index].x - ship.x, heavies.items[index].y - ship.y);
    if (distance >= nearest) continue;
    nearest = distance;
    victim = heavies.items[index];
  }
  return victim;
}

/** Jumps on from a point through the thickest of the crowd. */
export function chain(
  run: Run,
  ship: Ship,
  weapon: Launcher,
  startX: number,
  startY: number,
  firstAngle: number,
): void {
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
    if (best === 0) break;
    strike(run, ship, weapon, x, y, angle, LIGHTNING.jump);
    x += cos(angle) * LIGHTNING.jump;
    y += sin(angle) * LIGHTNING.jump;
  }
  const { size, damage } = weapon.stats;
  if (weapon.evolved) explode(run, ship, weapon, x, y, size * LIGHTNING.clap.size, damage, LIGHTNING.clap.recoil);
}

/** Returns false if nothing is in range. */
export function strikeNearest(run: Run, ship: Ship, weapon: Launcher): boolean {
  const { target } = ship;
  if (!target.found || target.distance > LIGHTNING.range) return false;
  const victim = firstVictim(run, ship);
  const angle = atan2(victim.y - ship.y, victim.x - ship.x);
  // Never short of where it was seen, or whatever swims at the ship would be missed.
  const length = Math.max(magnitude(victim.x - ship.x, victim.y - ship.y), target.distance);
  strike(run, ship, weapon, ship.x, ship.y, angle, length);
  const x = ship.x + cos(angle) * length;
  const y = ship.y + sin(angle) * length;
  for (let bolt = 0; bolt < weapon.stats.count; bolt++)
    chain(run, ship, weapon, x, y, angle + ((bolt - (weapon.stats.count - 1) / 2) * LIGHTNING.turn) / 2);
  return true;
}

export const lightning: WeaponBehaviour = { fire: strikeNearest };
