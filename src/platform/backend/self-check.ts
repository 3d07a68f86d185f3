// A known-answer test of the real kernels. Some drivers run compute shaders wrongly and report no error.
import { SORTING } from '../../data/crowd.ts';
import { FODDER_TYPES } from '../../data/enemies.ts';
import { GUN } from '../../data/siege.ts';
import { TICK_RATE, TILE_COLUMNS } from '../../data/world.ts';
import { drive } from '../../game/drive.ts';
import { Run } from '../../game/run.ts';
import { Brood } from '../../game/spawning.ts';
import { addShape } from '../../game/weapons/shots.ts';
import { tileCentre } from '../../swarm/grids.ts';
import type { Swarm } from '../../swarm/swarm.ts';

const SHOAL = { bodies: 200, side: 300, y: 540, doomedX: 800, sparedX: 1500 };
/** Past the first sort. */
const TICKS = SORTING.intervalTicks + 9;

/** Spawns two shoals and destroys one. The other must be there, whole, and have swum as far as it should. */
export async function checkKernels(swarm: Swarm): Promise<void> {
  const run = new Run(swarm, 1);
  run.cheats.noWaves = true;
  for (const weapon of run.ships[0].build.arsenal) run.ships[0].build.setWeapon(weapon.id, 0);
  for (const x of [SHOAL.doomedX, SHOAL.sparedX]) {
    new Brood().reset(run, 'grunt', 'stream').place(run, SHOAL.bodies, x, SHOAL.y, SHOAL.side, SHOAL.side);
  }
  Object.assign(addShape(run, run.ships[0], GUN, 10 * FODDER_TYPES.grunt.health, 0) ?? {}, {
    x: SHOAL.doomedX,
    y: SHOAL.y,
    radius: SHOAL.side,
  });
  await drive(run, TICKS, () => {});

  const report = swarm.report(TICKS - 1);
  const heads = Array.from(report?.heads ?? []);
  swarm.destroy();
  const counted = heads.reduce((sum, count) => sum + count, 0);
  const meanX = heads.reduce((sum, count, tile) => sum + count * tileCentre(tile % TILE_COLUMNS), 0) / counted;
  const expectedX = SHOAL.sparedX - (FODDER_TYPES.grunt.speed * TICKS) / TICK_RATE;
  if (report?.liveFodder !== SHOAL.bodies || counted !== SHOAL.bodies || !(Math.abs(meanX - expectedX) < 15)) {
    throw new Error('its compute shaders gave a wrong answer');
  }
}
