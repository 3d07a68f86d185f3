// Traces a sea's rock from the same field that stops the swarm and the ship, into pieces that can be drawn.
import { ROCK_LOOK } from '../../data/sea-looks.ts';
import { STRIP_LENGTH } from '../../data/seas.ts';
import { FIELD, MARGIN } from '../../data/world.ts';
import { type SeaLayout, sampleGround } from '../../game/sea.ts';
import { chance } from './chance.ts';

/** A rectangle from (x, y) along (dx, dy), in pixels along the strip. */
export interface Slab {
  readonly x: number;
  readonly y: number;
  readonly dx: number;
  readonly dy: number;
  readonly halfWidth: number;
}

export interface Stone {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  /** From the shore. */
  readonly depth: number;
  readonly frame: number;
  readonly brightness: number;
}

export interface RockFace {
  /** Together they cover the rock and nothing else. */
  readonly body: readonly Slab[];
  readonly shore: readonly Slab[];
  readonly stones: readonly Stone[];
}

type Point = readonly [x: number, y: number];

const { step: STEP, stoneGap: GAP } = ROCK_LOOK;
const [TOP, BOTTOM] = [-MARGIN, FIELD.height + MARGIN];
/** The rock at the top and bottom of the field goes on this far, for tall screens. */
const BEYOND = FIELD.height;
/** Whole cells fill the rock from this deep, and a band along the shore covers the rest. */
const CORE_DEPTH = 0.75 * STEP;
const BAND = 1.7 * STEP;

/** Where the shore crosses the sides of a cell. */
function crossings(layout: SeaLayout, x: number, y: number): Point[] {
  const corners = [0, 1, 3, 2].map((corner): Point => [x + STEP * (corner & 1), y + STEP * (corner >> 1)]);
  const distances = corners.map(([cornerX, cornerY]) => sampleGround(layout, cornerX, cornerY, 0).distance);
  return corners.flatMap(([fromX, fromY], side): Point[] => {
    const [[toX, toY], here, there] = [corners[(side + 1) % 4], distances[side], distances[(side + 1) % 4]];
    if (here < 0 === there < 0) return [];
    const share = here / (here - there);
    return [[fromX + (toX - fromX) * share, fromY + (toY - fromY) * share]];
  });
}

function traceShore(layout: SeaLayout): Slab[] {
  const shore: Slab[] = [];
  for (let x = 0; x < STRIP_LENGTH; x += STEP) {
    for (let y = TOP; y < BOTTOM; y += STEP) {
      if (Math.abs(sampleGround(layout, x, y, 0).distance) > 2 * STEP) continue;
      const [from, to] = crossings(layout, x, y);
      if (to)
        shore.push({
          x: from[0],
          y: from[1],
          dx: to[0] - from[0],
          dy: to[1] - from[1],
          halfWidth: ROCK_LOOK.shoreHalfWidth,
        });
    }
  }
  return shore;
}

function bandInside(layout: SeaLayout, { x, y, dx, dy }: Slab): Slab {
  const { normalX, normalY } = sampleGround(layout, x + dx / 2, y + dy / 2, 0);
  // A little longer than its piece of shore, to close the gaps inside a bay.
  const [left, top] = [x - 0.1 * dx - (normalX * BAND) / 2, y - 0.1 * dy - (normalY * BAND) / 2];
  return { x: left, y: top, dx: 1.2 * dx, dy: 1.2 * dy, halfWidth: BAND / 2 };
}

/** One upright slab for each run of cells that are wholly rock. */
function fillCore(layout: SeaLayout): Slab[] {
  const slabs: Slab[] = [];
  for (let x = STEP / 2; x < STRIP_LENGTH; x += STEP) {
    const isCore = (y: number): boolean =>
      y < BOTTOM && sampleGround(layout, x, y + STEP / 2, 0).distance < -CORE_DEPTH;
    for (let y = TOP; y < BOTTOM; y += STEP) {
      if (!isCore(y)) continue;
      const top = y === TOP ? TOP - BEYOND : y;
      while (isCore(y)) y += STEP;
      slabs.push({ x, y: top, dx: 0, dy: (y < BOTTOM ? y : BOTTOM + BEYOND) - top, halfWidth: STEP / 2 + 0.5 });
    }
  }
  return slabs;
}

/** On a honeycomb, and smaller at the shore so that none juts into the water. The deepest come last, and lie on top. */
function heapStones(layout: SeaLayout): Stone[] {
  const stones: Stone[] = [];
  const columns = Math.round(STRIP_LENGTH / GAP);
  const rowGap = (GAP * Math.sqrt(3)) / 2;
  for (let place = 0; TOP + Math.floor(place / columns) * rowGap < BOTTOM; place++) {
    const row = Math.floor(place / columns);
    const x = (((place % columns) + (row % 2) / 2 + 0.25 * chance(place, 0)) * STRIP_LENGTH) / columns;
    const y = TOP + (row + 0.25 * chance(place, 1)) * rowGap;
    const { distance, normalX, normalY } = sampleGround(layout, x, y, 0);
    const depth = -distance;
    if (depth < 0) continue;
    const radius = Math.min(ROCK_LOOK.stoneRadius, ROCK_LOOK.leastStone + 0.75 * depth);
    const inset = Math.max(radius - depth, 0);
    const brightness =
      ROCK_LOOK.shadowBrightness + Math.max(1 - depth / ROCK_LOOK.shadowDepth, 0) * (0.3 + 0.5 * chance(place, 2));
    stones.push({ x: x - normalX * inset, y: y - normalY * inset, radius, depth, frame: place * 3 + row, brightness });
  }
  // In the sharp corner between two rocks, one may still jut out.
  const inside = stones.filter(({ x, y, radius }) => sampleGround(layout, x, y, 0).distance < -0.8 * radius);
  return inside.sort((first, second) => first.depth - second.depth);
}

export function traceRock(layout: SeaLayout): RockFace {
  const shore = traceShore(layout);
  return {
    body: [...fillCore(layout), ...shore.map((piece) => bandInside(layout, piece))],
    shore,
    stones: heapStones(layout),
  };
}
