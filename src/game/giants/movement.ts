// How a giant swims: along its route, round to face a ship, or straight on through an attack.
import { GIANT, GIANT_ATTACKS, type GIANT_ROUTES, GIANTS } from '../../data/giants.ts';
import { TICK_SECONDS } from '../../data/world.ts';
import { magnitude } from '../../rules/math.ts';
import { atan2, sin } from '../../util/exact-math.ts';
import { turnTowards } from '../geometry.ts';
import { EEL_LENGTH } from './bodies.ts';
import type { Giant } from './giant.ts';

interface Point {
  readonly x: number;
  readonly y: number;
}

export type Route = (typeof GIANT_ROUTES)[keyof typeof GIANT_ROUTES];

/** Returns the angle that is left to turn. */
export function turnTo(giant: Giant, { x, y }: Point): number {
  const wanted = atan2(y - giant.y, x - giant.x);
  giant.angle = turnTowards(giant.angle, wanted, GIANTS[giant.id].turnRate * TICK_SECONDS);
  return Math.abs(turnTowards(giant.angle, wanted, Math.PI) - giant.angle);
}

export function cruise(giant: Giant, route: Route): void {
  const waypoint = route[giant.waypoint];
  if (magnitude(waypoint.x - giant.x, waypoint.y - giant.y) < GIANT.waypointReach)
    giant.waypoint = (giant.waypoint + 1) % route.length;
  turnTo(giant, waypoint);
  giant.angle += GIANTS[giant.id].weave * sin(giant.phase) * TICK_SECONDS;
}

/** Moves it on by a tick, easing towards a speed and towards the pose of what it is doing. */
export function swim(giant: Giant, speed: number): void {
  const isAttacking = giant.state === 'windup' || giant.state === 'attacking';
  giant.flex += ((isAttacking ? GIANT_ATTACKS[giant.attack].flex : 0) - giant.flex) * GIANT.easing;
  giant.speed += (speed - giant.speed) * 2 * GIANT.easing;
  // The ends of a larger body would outrun its members.
  giant.phase += (GIANTS[giant.id].beat * TICK_SECONDS) / Math.max(giant.scale, 1);
  giant.advance(giant.speed * TICK_SECONDS);
}

/** Puts it on its route as if it had long been swimming there, so that the longest body has a trail to lie along. */
export function setOut(giant: Giant, route: Route): void {
  const { speed, trails } = GIANTS[giant.id];
  Object.assign(giant, route[0], { waypoint: 1, angle: -Math.PI / 2, phase: 0, flex: 0, speed });
  const leadIn = (trails ? EEL_LENGTH * giant.scale : 0) + 2 * GIANT.waypointReach;
  for (let swum = 0; swum < leadIn; swum += speed * TICK_SECONDS) {
    cruise(giant, route);
    swim(giant, speed);
  }
}
