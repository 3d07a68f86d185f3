// What several perks do.
import { HOSTILE_SHOT } from '../../data/boss.ts';
import { STIMULUS, type StimulusName } from '../../data/states.ts';
import { TICK_SECONDS } from '../../data/world.ts';
import { clamp, magnitude } from '../../rules/math.ts';
import { SHAPE_KIND } from '../../rules/shapes.ts';
import type { FloatShape } from '../../rules/swarm-records.generated.ts';
import { atan2, cos, sin } from '../../util/exact-math.ts';
import { turnTowards } from '../geometry.ts';
import type { Run } from '../run.ts';
import type { Ship } from '../ship.ts';
import type { Projectile } from '../weapons/shots.ts';

const STATELESS: readonly number[] = [STIMULUS.none, STIMULUS.force, STIMULUS.light, STIMULUS.shock];

/** Whether a stimulus is a state in itself. Gravity may start a fire, but that is a reaction's. */
export function isState(stimulus: StimulusName): boolean {
  return stimulus === 'fire' || stimulus === 'frost' || stimulus === 'blight' || stimulus === 'charm';
}

/** Gives a state to a hit that brings none. */
export function lendState(shape: FloatShape, stimulus: StimulusName): void {
  if (STATELESS.includes(shape.stimulus)) shape.stimulus = STIMULUS[stimulus];
}

/** Whether a shape comes within `margin` of a point. A ring is taken as its whole disc. */
export function covers(
  { kind, x, y, dx, dy, radius }: FloatShape,
  pointX: number,
  pointY: number,
  margin = 0,
): boolean {
  const ahead = (pointX - x) * dx + (pointY - y) * dy;
  if (kind === SHAPE_KIND.arc && ahead < 0) return false;
  const along = kind === SHAPE_KIND.arc || kind === SHAPE_KIND.ring ? 0 : clamp(ahead / (dx * dx + dy * dy || 1), 0, 1);
  return magnitude(x + dx * along - pointX, y + dy * along - pointY) < radius + margin;
}

/** A shape that does no damage, such as a lure, stops none. */
export function stopShots({ hostileShots, events }: Run, shape: FloatShape): void {
  if (shape.damage === 0) return;
  for (let index = hostileShots.count - 1; index >= 0; index--) {
    const { x, y } = hostileShots.items[index];
    if (!covers(shape, x, y, HOSTILE_SHOT.radius)) continue;
    events.emit('shotStopped', x, y);
    hostileShots.remove(index);
  }
}

/** How far from its ship a shape strikes: at its middle, or for a ring or an arc, at its rim. */
export function rangeOf(ship: Ship, { kind, x, y, dx, dy, radius }: FloatShape): number {
  if (kind === SHAPE_KIND.arc || kind === SHAPE_KIND.ring) return magnitude(x - ship.x, y - ship.y) + radius;
  return magnitude(x + dx / 2 - ship.x, y + dy / 2 - ship.y);
}

/** Turns a shot toward its ship's target, and keeps it moving at `leastSpeed` or more. */
export function home({ target }: Ship, shot: Projectile, turnRate: number, leastSpeed = 0): void {
  if (!target.found) return;
  const wanted = atan2(target.y - shot.y, target.x - shot.x);
  const angle = turnTowards(atan2(shot.vy, shot.vx), wanted, turnRate * TICK_SECONDS);
  const speed = Math.max(magnitude(shot.vx, shot.vy), leastSpeed);
  shot.vx = cos(angle) * speed;
  shot.vy = sin(angle) * speed;
}
