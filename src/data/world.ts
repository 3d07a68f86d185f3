// The size of the world and of a tick. Distances are world pixels, times are seconds unless named as ticks.

export const TICK_RATE = 60;
export const TICK_SECONDS = 1 / TICK_RATE;

/** Each tick acts on the swarm's report from this many ticks before, on every device. Firefox takes 100 ms to read one. */
export const REPORT_DELAY = 10;
export const REPORT_DELAY_SECONDS = REPORT_DELAY * TICK_SECONDS;

/** What the player sees and may move in. */
export const FIELD = { width: 1920, height: 1080 } as const;
/** Enemies also live this far outside the field, where they arrive and leave. */
export const MARGIN = 96;
/** How fast the sea floor slides past. */
export const SCROLL_SPEED = 60;

/** One coarse grid serves mass, hit shapes, obstacles and sorting. A power of two, so that binning is exact. */
export const TILE = 32;
export const TILE_COLUMNS = Math.ceil((FIELD.width + 2 * MARGIN) / TILE);
export const TILE_ROWS = Math.ceil((FIELD.height + 2 * MARGIN) / TILE);
export const TILE_COUNT = TILE_COLUMNS * TILE_ROWS;

/** At this swarm size one fodder enemy is one whole body. At k times the size it is 1/k of a body. */
export const BASE_SWARM = 2500;
export const SWARM_SIZES: readonly number[] = [2500, 10_000, 25_000, 50_000, 100_000, 250_000, 500_000, 1_000_000];
