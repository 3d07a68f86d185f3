// The geometry of the two grids: coarse tiles, the same at every swarm size, and fine cells one body wide.
import { FODDER, PRESSURE, SEPARATION } from '../data/crowd.ts';
import { BASE_SWARM, MARGIN, TILE, TILE_COLUMNS, TILE_ROWS } from '../data/world.ts';

export function tileColumn(x: number): number {
  return Math.min(Math.max(((x + MARGIN) / TILE) | 0, 0), TILE_COLUMNS - 1);
}

export function tileRow(y: number): number {
  return Math.min(Math.max(((y + MARGIN) / TILE) | 0, 0), TILE_ROWS - 1);
}

export function tileAt(x: number, y: number): number {
  return tileRow(y) * TILE_COLUMNS + tileColumn(x);
}

/** The centre of a column or of a row. */
export function tileCentre(index: number): number {
  return (index + 0.5) * TILE - MARGIN;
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

/**
 * A cell is one word that every enemy in it adds itself to: a count, then the sums of their offsets in x and in y.
 * The count is lowest, so that it stays right when the sums overflow; past `exactCount` the centre stands in for them.
 */
export const CELL = {
  steps: 32,
  stepBits: 5,
  spacingsPerStep: SEPARATION.cellWidth / 32,
  countMask: 0xfff,
  xShift: 12,
  yShift: 22,
  sumMask: 0x3ff,
  exactCount: 33,
} as const;

export class FineGrid {
  /** Steps of offset in one world pixel. */
  readonly scale: number;
  readonly columns: number;
  readonly cellCount: number;
  private readonly origin: number;

  constructor(size: number) {
    const spacing = spacingOf(size) * SEPARATION.cellWidth;
    this.scale = Math.fround(CELL.steps / spacing);
    // A border of cells on every side holds the shifting origin and spares the 2×2 block any bounds check.
    this.origin = Math.ceil(MARGIN * this.scale) + 2 * CELL.steps;
    this.columns = Math.ceil((TILE_COLUMNS * TILE) / spacing) + 5;
    this.cellCount = this.columns * (Math.ceil((TILE_ROWS * TILE) / spacing) + 5);
  }

  /** The grid moves each time that it is filled, so that the packing cannot line up with it. */
  originX(tick: number): number {
    return this.origin + ((((tick + 1) >> 1) * 13) & (CELL.steps - 1));
  }

  originY(tick: number): number {
    const turn = (tick + 1) >> 1;
    return this.origin + ((turn * 23 + (turn >> CELL.stepBits)) & (CELL.steps - 1));
  }
}

/** A heavy's claim on a tile holds its slot, and above that the strength of the claim. */
export const CLAIM = { slotMask: 0xff, shift: 8 } as const;
