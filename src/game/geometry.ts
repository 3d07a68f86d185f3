// Angles, and the edges of the field. An edge is named by the heading of what comes in over it.
import { DIRECTOR } from '../data/waves.ts';
import { FIELD } from '../data/world.ts';
import { headingX, headingY } from '../rules/heading.ts';
import { clamp } from '../rules/math.ts';
import type { FloatPatch } from '../rules/swarm-records.generated.ts';
import { atan2 } from '../util/exact-math.ts';

export const HEADINGS = 4;

export function isOutside(x: number, y: number, margin: number): boolean {
  return x < -margin || x > FIELD.width + margin || y < -margin || y > FIELD.height + margin;
}

export function turnTowards(angle: number, wanted: number, most: number): number {
  const gap = wanted - angle;
  return angle + clamp(gap - 2 * Math.PI * Math.round(gap / (2 * Math.PI)), -most, most);
}

/** 0, 1, -1, 2, -2…: however many shots a fan has, one flies true. */
export function fanPlace(index: number): number {
  return index % 2 === 1 ? (index + 1) / 2 : -index / 2;
}

export function headingAngle(heading: number): number {
  return atan2(headingY(heading), headingX(heading));
}

export function edgeLength(heading: number): number {
  return heading < 2 ? FIELD.height : FIELD.width;
}

/** Where along an edge a point is. */
export function acrossOf(heading: number, point: { readonly x: number; readonly y: number }): number {
  return heading < 2 ? point.y : point.x;
}

/** The point that is `across` along an edge and `outside` beyond it. */
export function edgeX(heading: number, across: number, outside: number): number {
  return heading < 2 ? FIELD.width / 2 - headingX(heading) * (FIELD.width / 2 + outside) : across;
}

export function edgeY(heading: number, across: number, outside: number): number {
  return heading < 2 ? across : FIELD.height / 2 - headingY(heading) * (FIELD.height / 2 + outside);
}

/** Puts a patch just outside the edge that it comes in over. */
export function placeAtEdge(patch: FloatPatch, across: number, breadth: number, depth: number): void {
  const { heading } = patch;
  patch.x = edgeX(heading, across, DIRECTOR.entryDistance);
  patch.y = edgeY(heading, across, DIRECTOR.entryDistance);
  patch.width = heading < 2 ? depth : breadth;
  patch.height = heading < 2 ? breadth : depth;
}
