// Lists, for each tile, the hit shapes that could touch fodder in it. Both back ends walk the same lists.
import { CAPS } from '../data/caps.ts';
import { FODDER, STEERING } from '../data/crowd.ts';
import { TICK_SECONDS, TILE, TILE_COLUMNS, TILE_COUNT } from '../data/world.ts';
import { SHAPE_KIND, type Shape } from '../rules/records.ts';
import type { Pool } from '../util/pool.ts';
import { tileCentre, tileColumn, tileRow } from './grids.ts';

/**
 * A link holds a shape's index, its kind and freshness, whether it or any link after it is a dart, and where the next
 * link is. A link of 0 ends a list.
 */
export const LINK = {
  shapeMask: 0x1ff,
  kindShift: 9,
  freshShift: 11,
  present: 1 << 12,
  darts: 1 << 13,
  nextShift: 14,
} as const;

/** The farthest that an enemy moves in a tick. */
const MAX_STRIDE = STEERING.maxVelocity * TICK_SECONDS;

/** How many times (dx, dy) a shape's path runs: a dart also looks one stretch ahead. */
function stretchesOf(shape: Shape): number {
  if (shape.kind >= SHAPE_KIND.arc) return 0;
  return shape.kind === SHAPE_KIND.dart ? 2 : 1;
}

export class ShapeBins {
  linkCount = 1;

  /** A tile holds its first link itself; the rest of its list is in `links`. */
  constructor(
    readonly firstLinks: Int32Array = new Int32Array(TILE_COUNT),
    readonly links: Int32Array = new Int32Array(CAPS.shapeLinks),
  ) {}

  fill(shapes: Pool<Shape>): void {
    this.firstLinks.fill(0);
    this.linkCount = 1;
    // Backwards, so that each list comes out in the shapes' own order.
    for (let index = shapes.count - 1; index >= 0; index--) this.add(shapes.items[index], index);
  }

  private add(shape: Shape, index: number): void {
    const darts = shape.kind === SHAPE_KIND.dart ? LINK.darts : 0;
    const link = index | (shape.kind << LINK.kindShift) | (shape.fresh << LINK.freshShift) | LINK.present | darts;
    const { x, y } = shape;
    const pathX = shape.dx * stretchesOf(shape);
    const pathY = shape.dy * stretchesOf(shape);
    const squaredPath = pathX * pathX + pathY * pathY + 1e-6;
    const reach = shape.radius + FODDER.radius;
    // An enemy is listed by where it is now, and may be up to a stride from there along each axis when they meet.
    const half = TILE / 2 + MAX_STRIDE;
    const padding = reach + MAX_STRIDE;
    const strip = reach * Math.sqrt(squaredPath) + half * (Math.abs(pathX) + Math.abs(pathY));
    // A ring has already passed whatever is this deep inside it.
    const hollow =
      shape.kind === SHAPE_KIND.ring && shape.fresh === 0 ? Math.max(reach - shape.dx - half * Math.SQRT2, 0) : 0;
    const firstColumn = tileColumn(x + Math.min(pathX, 0) - padding);
    const lastColumn = tileColumn(x + Math.max(pathX, 0) + padding);
    const lastRow = tileRow(y + Math.max(pathY, 0) + padding);
    for (let row = tileRow(y + Math.min(pathY, 0) - padding); row <= lastRow; row++) {
      const offsetY = tileCentre(row) - y;
      for (let column = firstColumn; column <= lastColumn; column++) {
        const offsetX = tileCentre(column) - x;
        if (Math.abs(offsetX * pathY - offsetY * pathX) > strip) continue;
        if (offsetX * offsetX + offsetY * offsetY < hollow * hollow) continue;
        // The gap between the tile and the box around the path trims the corners.
        const gapX = Math.max(Math.abs(offsetX - pathX / 2) - Math.abs(pathX) / 2 - half, 0);
        const gapY = Math.max(Math.abs(offsetY - pathY / 2) - Math.abs(pathY) / 2 - half, 0);
        if (gapX * gapX + gapY * gapY <= reach * reach) this.prepend(row * TILE_COLUMNS + column, link);
      }
    }
  }

  private prepend(tile: number, link: number): void {
    const { firstLinks, links } = this;
    if (firstLinks[tile] === 0) {
      firstLinks[tile] = link;
    } else if (this.linkCount < CAPS.shapeLinks) {
      links[this.linkCount] = firstLinks[tile];
      firstLinks[tile] = link | (firstLinks[tile] & LINK.darts) | (this.linkCount++ << LINK.nextShift);
    }
  }
}
