// The two grids as the CPU sets them up: coarse tiles, in the game's pixels, and fine cells one body wide.
import { FODDER, PRESSURE, SEPARATION } from '../data/crowd.ts';
import { BASE_SWARM, TILE, TILE_COLUMNS, TILE_ROWS } from '../data/world.ts';
import { CELL_SCALE_BITS, CELL_STEPS, STEP_BITS } from '../rules/cells.ts';
import { centreOf, columnOf, rowOf, tileOf } from '../rules/tiles.ts';
import { PIXEL, toLength } from '../rules/units.ts';

export function tileColumn(x: number): number {
  return columnOf((x * PIXEL) | 0);
}

export function tileRow(y: number): number {
  return rowOf((y * PIXEL) | 0);
}

export function tileAt(x: number, y: number): number {
  return tileOf((x * PIXEL) | 0, (y * PIXEL) | 0);
}

/** The centre of a column or of a row. */
export function tileCentre(index: number): number {
  return centreOf(index) / PIXEL;
}

/** Enemies move and are hit in every tick, but take turns to fill the cells and to steer by them. One grid serves. */
export function isBinning(tick: number): boolean {
  return tick % 2 === 1;
}

export function isCensus(tick: number): boolean {
  return tick % PRESSURE.censusTicks === 0;
}

export function spacingOf(size: number): number {
  return FODDER.spacing * Math.sqrt(BASE_SWARM / size);
}

/** A border of cells on every side holds the shifting origin and spares the 2×2 block any bounds check. */
const BORDER = { before: 2, inAll: 5 };

export class FineGrid {
  /** See CELL_SCALE_BITS. */
  readonly scale: number;
  readonly columns: number;
  readonly cellCount: number;

  constructor(size: number) {
    const cellLength = spacingOf(size) * SEPARATION.cellWidth * PIXEL;
    this.scale = Math.round((CELL_STEPS << CELL_SCALE_BITS) / cellLength);
    const cellsOver = (tiles: number): number =>
      Math.ceil((toLength(tiles * TILE) * this.scale) / (CELL_STEPS << CELL_SCALE_BITS)) + BORDER.inAll;
    this.columns = cellsOver(TILE_COLUMNS);
    this.cellCount = this.columns * cellsOver(TILE_ROWS);
  }
}

/** The fine grid moves each time that it is filled, so that the packing cannot line up with it. */
export function cellOriginX(tick: number): number {
  return BORDER.before * CELL_STEPS + ((((tick + 1) >> 1) * 13) & (CELL_STEPS - 1));
}

export function cellOriginY(tick: number): number {
  const turn = (tick + 1) >> 1;
  return BORDER.before * CELL_STEPS + ((turn * 23 + (turn >> STEP_BITS)) & (CELL_STEPS - 1));
}
