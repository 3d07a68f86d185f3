// How a bot reads the screen: how bad it would be to be at a point, a moment from now.

import { HOSTILE_SHOT } from '../../data/boss.ts';
import { BOT } from '../../data/bots.ts';
import { PLAYER } from '../../data/player.ts';
import { FIELD } from '../../data/world.ts';
import { clamp, magnitude } from '../../rules/math.ts';
import { cos, sin, square } from '../../util/exact-math.ts';
import type { Run } from '../run.ts';
import { groundAt } from '../sea.ts';
import type { Senses } from '../senses.ts';
import type { Ship } from '../ship.ts';

/** From 1 at the edge of a body to 0 a safe margin away. */
function closeness(distance: number, radius: number): number {
  return square(clamp(1 - (distance - radius - PLAYER.radius) / BOT.safeMargin, 0, 1.5));
}

/** It cannot tell how each shoal swims. Any may be hunting it, and in Lane any may be streaming left. */
function fodderAt({ senses, mode }: Run, ship: Ship, x: number, y: number, seconds: number): number {
  const swum = BOT.assumedDrift * (seconds + senses.secondsLate);
  const hunting = huntersAt(senses, ship, x, y, swum);
  if (mode.edges > 1) return hunting;
  return Math.max(hunting, (senses.massAround(x + swum, y) + senses.massAround(x + swum / 2, y)) / 2);
}

/** What is at a point, and what may have arrived there by swimming so far at the ship. */
function huntersAt(senses: Senses, ship: Ship, x: number, y: number, swum: number): number {
  const distance = magnitude(x - ship.x, y - ship.y);
  if (distance > 1) {
    const beyond = senses.massAround(x + ((x - ship.x) * swum) / distance, y + ((y - ship.y) * swum) / distance);
    return (senses.massAround(x, y) + beyond) / 2;
  }
  const beside = senses.massAround(x - swum, y) + senses.massAround(x + swum, y);
  return (senses.massAround(x, y) + beside + senses.massAround(x, y - swum) + senses.massAround(x, y + swum)) / 2;
}

/** An edge halves the ways out, and enemies come in over it unseen. */
function edgeNearness(x: number, y: number): number {
  const sideways = Math.max(1 - Math.min(x, FIELD.width - x) / BOT.edgeMargin, 0);
  return sideways + Math.max(1 - Math.min(y, FIELD.height - y) / BOT.edgeMargin, 0);
}

export function danger(run: Run, ship: Ship, x: number, y: number, seconds: number): number {
  const { senses, hostileShots, warnings } = run;
  let total = fodderAt(run, ship, x, y, seconds) * BOT.fear.fodder + edgeNearness(x, y) * BOT.fear.edge;
  for (let index = 0; index < senses.heavies.count; index++) {
    const heavy = senses.heavies.items[index];
    const distance = magnitude(heavy.x + heavy.vx * seconds - x, heavy.y + heavy.vy * seconds - y);
    total += closeness(distance, heavy.radius) * BOT.fear.heavy;
  }
  for (let index = 0; index < hostileShots.count; index++) {
    const shot = hostileShots.items[index];
    const distance = magnitude(shot.x + shot.vx * seconds - x, shot.y + shot.vy * seconds - y);
    total += closeness(distance, HOSTILE_SHOT.radius) * BOT.fear.shot;
  }
  total += closeness(groundAt(run, x, y, seconds).distance + BOT.rockMargin, 0) * BOT.fear.rock;
  for (let index = 0; index < warnings.count; index++) {
    const { dx, dy, halfWidth, x: startX, y: startY } = warnings.items[index];
    const along = clamp(((x - startX) * dx + (y - startY) * dy) / (dx * dx + dy * dy + 1), 0, 1);
    const distance = magnitude(x - startX - dx * along, y - startY - dy * along);
    total += Math.max(1 - distance / (halfWidth + BOT.safeMargin), 0) * BOT.fear.warning;
  }
  return total;
}

/** The fodder in rings around a point, the nearer the worse, so that it makes for a gap before it is shut in. */
export function crowding({ senses }: Run, x: number, y: number): number {
  let total = 0;
  for (const range of BOT.openWater) {
    for (let direction = 0; direction < 8; direction++) {
      const angle = (direction * Math.PI) / 4;
      total += (senses.massAround(x + cos(angle) * range, y + sin(angle) * range) * BOT.openWater[0]) / range;
    }
  }
  return total * BOT.fear.crowd;
}
