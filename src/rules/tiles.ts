// The coarse grid, which is the same at every swarm size. What lies beyond it counts as in the tile at its edge.
import { MARGIN, TILE, TILE_COLUMNS, TILE_ROWS } from '../data/world.ts';
import { limit } from './fixed.ts';
import { toLength } from './units.ts';

export const TILE_BITS = 31 - Math.clz32(toLength(TILE));
const MARGIN_TILES = MARGIN / TILE;
const HALF_TILE = toLength(TILE / 2);

export const columnOf = (x: number): number => {
  'use gpu';
  return limit((x >> TILE_BITS) + MARGIN_TILES, 0, TILE_COLUMNS - 1);
};

export const rowOf = (y: number): number => {
  'use gpu';
  return limit((y >> TILE_BITS) + MARGIN_TILES, 0, TILE_ROWS - 1);
};

export const tileOf = (x: number, y: number): number => {
  'use gpu';
  return rowOf(y) * TILE_COLUMNS + columnOf(x);
};

/** The middle of a column or of a row. */
export const centreOf = (index: number): number => {
  'use gpu';
  return ((index - MARGIN_TILES) << TILE_BITS) + HALF_TILE;
};

/** A box of tiles is one word: its first column and row, then its last, in 7 bits each. */
export const tileBox = (firstColumn: number, firstRow: number, lastColumn: number, lastRow: number): number => {
  'use gpu';
  return firstColumn | (firstRow << 7) | (lastColumn << 14) | (lastRow << 21);
};

const startsByEndOf = (box: number, other: number): boolean => {
  'use gpu';
  return (box & 127) <= ((other >> 14) & 127) && ((box >> 7) & 127) <= other >> 21;
};

export const boxesOverlap = (first: number, second: number): boolean => {
  'use gpu';
  return startsByEndOf(first, second) && startsByEndOf(second, first);
};
