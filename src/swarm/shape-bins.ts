// Lists, for each tile, the hit shapes that could touch fodder in it. Both back ends walk the same lists.
import { CAPS } from '../data/caps.ts';
import { FODDER, MAX_STRIDE } from '../data/crowd.ts';
import { TILE, TILE_COLUMNS } from '../data/world.ts';
import { SHAPE_KIND } from '../rules/shapes.ts';
import type { FloatShape } from '../rules/swarm-records.generated.ts';
import { tileBox } from '../rules/tiles.ts';
import type { Pool } from '../util/pool.ts';
import { tileCentre, tileColumn, tileRow } from './grids.ts';

/**
 * A link holds a shape's index, whether that is a dart, whether it or any link after it is, and where the next link is.
 * A link of 0 ends a list.
 */
export const LINK = { shapeMask: 0xfff, present: 1 << 12, dart: 1 << 13, darts: 1 << 14, nextShift: 15 } as const;

/** The rules round distances to an eighth of a pixel, so the lists reach a little farther than the shapes. */
const ROUNDING = 0.5;

/** How many times (dx, dy) a shape's path runs: a dart also looks one stretch ahead. */
function stretchesOf(shape: FloatShape): number {
  if (shape.kind >= SHAPE_KIND.arc) return 0;
  return shape.kind === SHAPE_KIND.dart ? 2 : 1;
}

/** The greater of a number and zero, without a branch. */
function positive(value: number): number {
  return (value + Math.abs(value)) / 2;
}

export class ShapeBins {
  linkCount = 1;

  /** A tile holds its first link itself; the rest of its list is in `links`. */
  constructor(
    readonly firstLinks: Int32Array,
    readonly links: Int32Array,
  ) {}

  /** Also gives each shape its box of tiles. */
  fill(shapes: Pool<FloatShape>): void {
    this.firstLinks.fill(0);
    this.linkCount = 1;
    // Backwards, so that each list comes out in the shapes' own order.
    for (let index = shapes.count - 1; index >= 0; index--) this.add(shapes.items[index], index);
  }

  private add(shape: FloatShape, index: number): void {
    const link = index | LINK.present | (shape.kind === SHAPE_KIND.dart ? LINK.dart | LINK.darts : 0);
    const { x, y } = shape;
    const pathX = shape.dx * stretchesOf(shape);
    const pathY = shape.dy * stretchesOf(shape);
    const squaredPath = pathX * pathX + pathY * pathY + 1e-6;
    const reach = shape.radius + FODDER.radius;
    // An enemy is listed by where it is now, and may be up to a stride from there along each axis when they meet.
    const half = TILE / 2 + MAX_STRIDE + ROUNDING;
    const padding = reach + MAX_STRIDE + ROUNDING;
    const strip = reach * Math.sqrt(squaredPath) + half * (Math.abs(pathX) + Math.abs(pathY));
    // A ring has already passed whatever is this deep inside it.
    const hollow =
      shape.kind === SHAPE_KIND.ring && shape.fresh === 0 ? Math.max(reach - shape.dx - half * Math.SQRT2, 0) : 0;
    const firstColumn = tileColumn(x + Math.min(pathX, 0) - padding);
    const lastColumn = tileColumn(x + Math.max(pathX, 0) + padding);
    const firstRow = tileRow(y + Math.min(pathY, 0) - padding);
    const lastRow = tileRow(y + Math.max(pathY, 0) + padding);
    shape.tiles = tileBox(firstColumn, firstRow, lastColumn, lastRow);
    const halfX = pathX / 2;
    const halfY = pathY / 2;
    for (let row = firstRow; row <= lastRow; row++) {
      const offsetY = tileCentre(row) - y;
      // The gap between a tile and the box around the path trims the corners.
      const gapY = positive(Math.abs(offsetY - halfY) - Math.abs(halfY) - half);
      for (let column = firstColumn; column <= lastColumn; column++) {
        const offsetX = tileCentre(column) - x;
        if (Math.abs(offsetX * pathY - offsetY * pathX) > strip) continue;
        if (offsetX * offsetX + offsetY * offsetY < hollow * hollow) continue;
        const gapX = positive(Math.abs(offsetX - halfX) - Math.abs(halfX) - half);
        if (gapX * gapX + gapY * gapY <= reach * reach) this.prepend(row * TILE_COLUMNS + column, link);
      }
    }
  }

  /** Whether a tile has a list already is a toss-up, so this takes no branch on it. */
  private prepend(tile: number, link: number): void {
    const { firstLinks, links, linkCount } = this;
    const next = firstLinks[tile];
    // 1 if it has, else 0.
    const chained = (0 - next) >>> 31;
    if (linkCount + chained > CAPS.shapeLinks) return;
    // Link 0 is never followed, so it takes the write that is not wanted.
    links[linkCount & -chained] = next;
    firstLinks[tile] = link | (next & LINK.darts) | ((linkCount << LINK.nextShift) & -chained);
    this.linkCount = linkCount + chained;
  }
}
