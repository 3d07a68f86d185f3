// Turns the shape of a sea into the tiles that rules/terrain.ts reads, and reads them on the CPU.
import { STRIP_COLUMNS, STRIP_LENGTH, VENTS } from '../data/seas.ts';
import { TILE, TILE_ROWS } from '../data/world.ts';
import { clamp, magnitude } from '../rules/math.ts';
import { encodeGround, FloatGround, GROUND_WORDS, type Ground, loadGround } from '../rules/swarm-records.generated.ts';
import { FULL_HEAT, groundTile, locate } from '../rules/terrain.ts';
import { tileCentre } from './grids.ts';

export const STRIP_TILES = STRIP_COLUMNS * TILE_ROWS;

export interface Vent {
  readonly x: number;
  readonly y: number;
  /** Which of VENTS.groups it erupts with. */
  readonly group: number;
}

/** A sea in pixels along the strip. It must repeat every STRIP_LENGTH, and use only exact arithmetic. */
export interface SeaShape {
  /** Roughly the distance to rock, and negative inside it. */
  readonly rock?: (x: number, y: number) => number;
  readonly current?: (x: number, y: number) => readonly [vx: number, vy: number];
  readonly vents?: readonly Vent[];
}

/** The steps over which a slope and a bend are measured. */
const PROBE = { slope: 0.5, bend: TILE / 3 };
/** A slope this flat is a ridge between two rocks, where dividing by it would mislead. */
const LEAST_SLOPE = 0.8;
/** A vent's heat falls from full to nothing over this much of its radius, at its rim. */
const SOFT_RIM = 0.5;

/** The shortest way along the strip between two places, given their difference. */
export function alongStrip(difference: number): number {
  return difference - STRIP_LENGTH * Math.round(difference / STRIP_LENGTH);
}

function surveyRock(ground: FloatGround, rock: NonNullable<SeaShape['rock']>, x: number, y: number): void {
  const here = rock(x, y);
  const slopeX = (rock(x + PROBE.slope, y) - here) / PROBE.slope;
  const slopeY = (rock(x, y + PROBE.slope) - here) / PROBE.slope;
  const slope = magnitude(slopeX, slopeY);
  ground.normalX = slope > 0 ? slopeX / slope : 0;
  ground.normalY = slope > 0 ? slopeY / slope : 1;
  const [stepX, stepY] = [-ground.normalY * PROBE.bend, ground.normalX * PROBE.bend];
  const bulge = (rock(x + stepX, y + stepY) + rock(x - stepX, y - stepY)) / 2 - here;
  ground.distance = here / Math.max(slope, LEAST_SLOPE);
  ground.bend = bulge / (PROBE.bend * PROBE.bend * Math.max(slope, LEAST_SLOPE));
}

function survey({ rock, current, vents = [] }: SeaShape, x: number, y: number): FloatGround {
  const ground = new FloatGround();
  if (rock) surveyRock(ground, rock, x, y);
  if (current) [ground.currentX, ground.currentY] = current(x, y);
  for (const vent of vents) {
    const inside = 1 - magnitude(alongStrip(x - vent.x), y - vent.y) / VENTS.radius;
    if (inside <= -SOFT_RIM / 2) continue;
    ground.heat = FULL_HEAT * clamp(inside / SOFT_RIM + 0.5, 0, 1);
    ground.ventGroup = 1 << vent.group;
  }
  return ground;
}

/** The words of the strip. Never change them: a swarm knows new terrain by its being another array. */
export function buildTerrain(shape: SeaShape): Int32Array {
  const words = new Int32Array(STRIP_TILES * GROUND_WORDS);
  for (let tile = 0; tile < STRIP_TILES; tile++) {
    const x = ((tile % STRIP_COLUMNS) + 0.5) * TILE;
    encodeGround(words, tile * GROUND_WORDS, survey(shape, x, tileCentre(Math.floor(tile / STRIP_COLUMNS))));
  }
  return words;
}

/** The ground under a point of the field, all in the rules' units. */
export function readGround(terrain: Int32Array, x: number, y: number, shift: number, ground: Ground): Ground {
  loadGround(terrain, groundTile(x, y, shift) * GROUND_WORDS, ground);
  locate(ground, x, y, shift);
  return ground;
}
