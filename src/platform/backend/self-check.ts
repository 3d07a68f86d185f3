// A known-answer test of the real kernels. Some drivers run compute shaders wrongly and report no error.
import { SORTING } from '../../data/crowd.ts';
import { FODDER_TYPES, HEAVY_TYPES, MOTION } from '../../data/enemies.ts';
import { GOLDEN_HASHES } from '../../data/golden.generated.ts';
import { NO_STRAIN, STRAINS, TRAIT_IDS } from '../../data/nemesis.ts';
import { STIMULUS } from '../../data/states.ts';
import { TICK_SECONDS } from '../../data/world.ts';
import { instinctsOf } from '../../game/nemesis.ts';
import { SHAPE_KIND } from '../../rules/shapes.ts';
import { FIRST_HEAVY_ID } from '../../rules/traits.ts';
import { Orders } from '../../swarm/orders.ts';
import { hashSwarm } from '../../swarm/snapshot.ts';
import type { Swarm } from '../../swarm/swarm.ts';
import { hashText } from '../../util/hash.ts';

/** Past the first sort. */
const TICKS = SORTING.intervalTicks + 9;
const MOTIONS = [MOTION.stream, MOTION.weave, MOTION.seek, MOTION.rush, MOTION.wall, MOTION.stalk];
const SHIP = { x: 700, y: 500 };
const SHOAL = { x: 900, y: 540, width: 400, height: 300, health: 30 };
const SHOT = { x: 760, y: 500, dx: 12, dy: 1, radius: 40, damage: 9, recoil: 100, critChance: 0.2, fresh: 1 };

/** Shoals of every kind and motion and a few heavies swim at a ship, under every kind of shape and stimulus. It uses the swarm up. */
export async function drill(swarm: Swarm): Promise<string> {
  const orders = new Orders(swarm.size);
  Object.assign(orders.ships[0], SHIP);
  for (const source of orders.sources) Object.assign(source, { stateDamage: 0.5, blastDamage: 3, duration: 0.4 });
  for (let strain = 0; strain < STRAINS; strain++)
    Object.assign(orders.strains[strain], instinctsOf(TRAIT_IDS.filter((_, index) => index % STRAINS === strain)));
  for (const { kind } of Object.values(FODDER_TYPES)) {
    const motion = MOTIONS[kind % MOTIONS.length];
    Object.assign(orders.addPatch(45) ?? {}, SHOAL, { kind, motion, serial: 100 * kind });
  }
  for (const motion of MOTIONS) {
    const heavy = { x: 800 + 30 * motion, y: 500, id: FIRST_HEAVY_ID + motion, strain: NO_STRAIN, proxy: 1, motion };
    Object.assign(orders.arrivals.add() ?? {}, HEAVY_TYPES.shielder, heavy);
  }
  await swarm.reports.run(TICKS, () => {
    const { tick } = swarm.reports;
    orders.setClock(tick * TICK_SECONDS);
    const kind = tick % Object.keys(SHAPE_KIND).length;
    const stimulus = tick % Object.keys(STIMULUS).length;
    Object.assign(orders.shapes.add() ?? {}, SHOT, { kind, stimulus, x: SHOT.x + 5 * tick });
    swarm.step(orders);
    orders.clear();
    return true;
  });
  const snapshot = await swarm.snapshot();
  swarm.destroy();
  return hashText(hashSwarm(snapshot));
}

export async function checkKernels(swarm: Swarm): Promise<void> {
  if ((await drill(swarm)) !== GOLDEN_HASHES.startUp) throw new Error('its compute shaders gave a wrong answer');
}
