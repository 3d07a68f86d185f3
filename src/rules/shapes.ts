// Whether a weapon's shape reaches an enemy. Nothing keeps a re-hit timer: a moving shape hits on entry.
import { root, times } from './exact.ts';
import { crossProduct, divide, dotProduct, limit, norm, ratio, squared } from './fixed.ts';
import { hasQuirk, QUIRK } from './kinds.ts';
import type { Body, Shape } from './swarm-records.generated.ts';
import { coarse } from './units.ts';

export const SHAPE_KIND = {
  /** A disc that moves by (dx, dy) during the tick and hits whatever it enters. */
  sweep: 0,
  /** A sweep of at most 256 pixels that ends at the first proxy in its way. */
  dart: 1,
  /** A sector of less than half a turn. (dx, dy) runs from its centre to the middle of its chord. */
  arc: 2,
  /** A circle whose radius has grown by dx during the tick. It hits whatever it overtakes. */
  ring: 3,
} as const;

/**
 * With both moving. One tick's end is the next one's start to the last bit, so nothing is entered twice or never.
 * `stretch` is 0 for the shape's move in this tick and 1 for its next.
 */
export const meetsSweep = (body: Body, shape: Shape, stretch: number, fresh: number): boolean => {
  'use gpu';
  const fromX = shape.x + times(shape.dx, stretch) - body.x;
  const fromY = shape.y + times(shape.dy, stretch) - body.y;
  const startX = coarse(fromX + body.vx);
  const startY = coarse(fromY + body.vy);
  const endX = coarse(fromX + shape.dx);
  const endY = coarse(fromY + shape.dy);
  const reach = coarse(shape.radius + body.radius);
  if (squared(startX, startY) <= reach * reach) return fresh === 1;
  const moveX = endX - startX;
  const moveY = endY - startY;
  const closing = 0 - dotProduct(startX, startY, moveX, moveY);
  if (closing <= 0) return false;
  const squaredMove = squared(moveX, moveY);
  // They are nearest at the end, unless it has passed the body by then.
  if (closing >= squaredMove) return squared(endX, endY) <= reach * reach;
  return Math.abs(crossProduct(startX, startY, moveX, moveY)) <= times(reach, root(squaredMove));
};

/** The share of the tick after which a sweep that meets a body does so. */
export const entryTime = (body: Body, shape: Shape, stretch: number): number => {
  'use gpu';
  const startX = coarse(shape.x + times(shape.dx, stretch) - body.x + body.vx);
  const startY = coarse(shape.y + times(shape.dy, stretch) - body.y + body.vy);
  const moveX = coarse(shape.dx - body.vx);
  const moveY = coarse(shape.dy - body.vy);
  const reach = coarse(shape.radius + body.radius);
  const stride = norm(moveX, moveY) + 1;
  const ahead = 0 - divide(dotProduct(startX, startY, moveX, moveY), stride);
  const aside = divide(crossProduct(startX, startY, moveX, moveY), stride);
  return ratio(limit(ahead - root(Math.max(reach * reach - times(aside, aside), 0)), 0, stride), stride);
};

const meetsArc = (body: Body, shape: Shape): boolean => {
  'use gpu';
  const x = coarse(body.x - shape.x);
  const y = coarse(body.y - shape.y);
  const distance = norm(x, y);
  if (distance > coarse(shape.radius + body.radius)) return false;
  const toChord = Math.max(norm(coarse(shape.dx), coarse(shape.dy)), 1);
  const forward = divide(dotProduct(x, y, coarse(shape.dx), coarse(shape.dy)), toChord);
  return times(forward + coarse(body.radius), coarse(shape.radius)) >= times(distance, toChord);
};

const meetsRing = (body: Body, shape: Shape): boolean => {
  'use gpu';
  const reach = coarse(shape.radius + body.radius);
  if (squared(coarse(body.x - shape.x), coarse(body.y - shape.y)) > reach * reach) return false;
  const reachBefore = coarse(shape.radius - shape.dx + body.radius);
  const before = squared(coarse(body.x - body.vx - shape.x), coarse(body.y - body.vy - shape.y));
  return shape.fresh === 1 || before > times(reachBefore, Math.abs(reachBefore));
};

/** A dart goes straight through prey. */
export const stopsDarts = (body: Body): boolean => {
  'use gpu';
  return body.proxy === 1 && !hasQuirk(body, QUIRK.timid);
};

/** Whether a shape reaches a body, before that moves. It reads only the shape's outline. */
export const meets = (body: Body, shape: Shape): boolean => {
  'use gpu';
  if (shape.kind === SHAPE_KIND.arc) return meetsArc(body, shape);
  if (shape.kind === SHAPE_KIND.ring) return meetsRing(body, shape);
  // A dart may already be inside the victim that it chose. What it only passes is hit once, on entry.
  let fresh = shape.fresh;
  if (shape.kind === SHAPE_KIND.dart && stopsDarts(body)) fresh = 1;
  return meetsSweep(body, shape, 0, fresh);
};
