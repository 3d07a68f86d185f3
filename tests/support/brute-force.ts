// What shapes should do to bodies, by plain geometry over every pair. It shares no formula with src/rules.
import { TICK_SECONDS } from '../../src/data/world.ts';
import { SHAPE_KIND } from '../../src/rules/shapes.ts';
import type { FloatBody, FloatShape } from '../../src/rules/swarm-records.generated.ts';

/** A body this close to a shape's outline may go either way, since the rules round distances to an eighth. */
const DOUBT = 0.25;

function reaches(shape: FloatShape, body: FloatBody, slack: number) {
  const reach = shape.radius + body.radius;
  if (shape.kind === SHAPE_KIND.arc) {
    const away = Math.hypot(body.x - shape.x, body.y - shape.y);
    const turn = Math.atan2(body.y - shape.y, body.x - shape.x) - Math.atan2(shape.dy, shape.dx);
    const cosHalfAngle = Math.hypot(shape.dx, shape.dy) / shape.radius;
    return away <= reach + slack && away * (cosHalfAngle - Math.cos(turn)) <= body.radius + slack;
  }
  if (shape.kind === SHAPE_KIND.ring) {
    const before = Math.hypot(body.x - body.vx * TICK_SECONDS - shape.x, body.y - body.vy * TICK_SECONDS - shape.y);
    const wasOutside = shape.fresh === 1 || before > reach - shape.dx - slack;
    return wasOutside && Math.hypot(body.x - shape.x, body.y - shape.y) <= reach + slack;
  }
  // The shape's path as the body sees it, during the body's last move.
  const from = { x: shape.x - body.x + body.vx * TICK_SECONDS, y: shape.y - body.y + body.vy * TICK_SECONDS };
  const path = { x: shape.x + shape.dx - body.x - from.x, y: shape.y + shape.dy - body.y - from.y };
  const along = Math.min(Math.max(-(from.x * path.x + from.y * path.y) / (path.x ** 2 + path.y ** 2) || 0, 0), 1);
  const entersNow = shape.fresh === 1 || Math.hypot(from.x, from.y) > reach - slack;
  return entersNow && Math.hypot(from.x + path.x * along, from.y + path.y * along) <= reach + slack;
}

/** The least and the most that shapes which each deal 1 can do: hits for each shape, and kills. */
export function bruteForce(shapes: FloatShape[], bodies: FloatBody[]) {
  const hits = shapes.map(() => ({ least: 0, most: 0 }));
  const kills = { least: 0, most: 0 };
  for (const body of bodies) {
    const taken = { least: 0, most: 0 };
    shapes.forEach((shape, index) => {
      if (!reaches(shape, body, DOUBT)) return;
      const surely = reaches(shape, body, -DOUBT);
      if (surely && taken.most < body.health) hits[index].least++;
      if (taken.least < body.health) hits[index].most++;
      if (surely) taken.least++;
      taken.most++;
    });
    if (taken.least >= body.health) kills.least++;
    if (taken.most >= body.health) kills.most++;
  }
  return { hits, kills };
}
