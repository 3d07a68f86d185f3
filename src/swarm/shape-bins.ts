// Lists, for each tile, the hit shapes that could touch fodder in it. Both back ends walk the same lists.
import { CAPS } from '../data/caps.ts';
import { FODDER, STEERING } from '../data/crowd.ts';
import { TICK_SECONDS, TILE, TILE_COLUMNS, TILE_COUNT } from '../data/world.ts';
import { clamp } from '../rules/math.ts';
import { SHAPE_KIND, type Shape } from '../rules/records.ts';
import type { Pool } from '../util/pool.ts';
import { tileCentre, tileColumn, tileRow } from './grids.ts';

/** A link holds a shape's index, and above it the index of the next link. Link 0 ends a list. */
export const LINK = { shapeMask: 0x1ff, nextShift: 9 } as const;

/** The farthest that an enemy moves in a tick. */
export const MAX_STRIDE = STEERING.maxVelocity * Math.SQRT2 * TICK_SECONDS;

/** How many times (dx, dy) a shape's path runs: a dart also looks one stretch ahead. */
function stretchesOf(shape: Shape): number {
  if (shape.kind === SHAPE_KIND.arc) return 0;
  return shape.kind === SHAPE_KIND.dart ? 2 : 1;
}

export class ShapeBins {
  /** Left, top, right and bottom of each shape's path, with room for a stride but none for a body. */
  readonly bounds = new Float32Array(4 * CAPS.shapes);
  linkCount = 1;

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
    const { bounds, firstLinks, links } = this;
    const pathX = shape.dx * stretchesOf(shape);
    const pathY = shape.dy * stretchesOf(shape);
    const padding = shape.radius + MAX_STRIDE;
    const at = 4 * index;
    bounds[at] = shape.x + Math.min(pathX, 0) - padding;
    bounds[at + 1] = shape.y + Math.min(pathY, 0) - padding;
    bounds[at + 2] = shape.x + Math.max(pathX, 0) + padding;
    bounds[at + 3] = shape.y + Math.max(pathY, 0) + padding;

    const reach = padding + FODDER.radius + TILE * Math.SQRT1_2;
    const perSquaredPath = 1 / (pathX * pathX + pathY * pathY + 1e-6);
    const firstColumn = tileColumn(bounds[at] - FODDER.radius);
    const lastColumn = tileColumn(bounds[at + 2] + FODDER.radius);
    const lastRow = tileRow(bounds[at + 3] + FODDER.radius);
    for (let row = tileRow(bounds[at + 1] - FODDER.radius); row <= lastRow; row++) {
      const offsetY = tileCentre(row) - shape.y;
      for (let column = firstColumn; column <= lastColumn; column++) {
        const offsetX = tileCentre(column) - shape.x;
        const along = clamp((offsetX * pathX + offsetY * pathY) * perSquaredPath, 0, 1);
        const awayX = offsetX - pathX * along;
        const awayY = offsetY - pathY * along;
        if (awayX * awayX + awayY * awayY > reach * reach || this.linkCount === CAPS.shapeLinks) continue;
        const tile = row * TILE_COLUMNS + column;
        links[this.linkCount] = index | (firstLinks[tile] << LINK.nextShift);
        firstLinks[tile] = this.linkCount++;
      }
    }
  }
}
