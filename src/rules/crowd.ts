// The density of the crowd in each tile, which gives it the same volume at every swarm size.
import { FODDER, PRESSURE } from '../data/crowd.ts';
import { TILE } from '../data/world.ts';
import { times } from './exact.ts';
import { HALF, ONE, part, toShare, widePart } from './fixed.ts';
import type { Body, Crowd, Scene } from './swarm-records.generated.ts';
import { tileOf } from './tiles.ts';
import { STEP, trait } from './traits.ts';
import { MASS_BITS, toLength } from './units.ts';

const TILE_LENGTH = toLength(TILE);
const SMOOTHING = toShare(PRESSURE.smoothing);
const MAX_DENSITY = 15 * ONE;
/** The share of the mass in a tile that is its density. */
const DENSITY_OF_MASS = toShare((ONE * FODDER.spacing * FODDER.spacing) / (TILE * TILE) / (1 << MASS_BITS));

/** Each enemy reads the crowd at an offset of its own. Over a crowd that interpolates tiles, for a single load. */
export const feltTile = (body: Body): number => {
  'use gpu';
  return tileOf(
    body.x + part(TILE_LENGTH, trait(body.id, STEP.traitA) - HALF),
    body.y + part(TILE_LENGTH, trait(body.id, STEP.traitB) - HALF),
  );
};

/** That of so many enemies in one tile. */
export const densityOf = (count: number, scene: Scene): number => {
  'use gpu';
  return Math.min(widePart(times(count, scene.mass), DENSITY_OF_MASS), MAX_DENSITY);
};

/** Blends in a tile's new reading: the densities of its 3×3 block under a 1-2-1 blur, and under the Sobel kernels. */
export const smoothCrowd = (crowd: Crowd, blurred: number, sobelX: number, sobelY: number): void => {
  'use gpu';
  crowd.density += part(((blurred + 8) >> 4) - crowd.density, SMOOTHING);
  crowd.slopeX += part(((sobelX + 4) >> 3) - crowd.slopeX, SMOOTHING);
  crowd.slopeY += part(((sobelY + 4) >> 3) - crowd.slopeY, SMOOTHING);
  // The census's signals are gathered next.
  crowd.ice = 0;
  crowd.signalled = 0;
};
