// Stages a giant, or a boss in its swarm, in a new run of Lane.
import { HEAVY_TYPES } from '../data/enemies.ts';
import { GIANT_SHOWCASE, GIANT_SHOWCASES, type GiantShowcase, type GiantShowcaseName } from '../data/scenes.ts';
import { EVOLVED_LEVEL } from '../data/weapons.ts';
import { summonBoss } from '../game/boss.ts';
import { summonGiant } from '../game/giants/giant.ts';
import type { Run } from '../game/run.ts';
import { removeHeavy } from '../game/spawning.ts';
import { clearStage } from './showcases.ts';

/** `play` moves the run on by some seconds, with the ship at rest. */
export async function playGiantShowcase(
  run: Run,
  name: GiantShowcaseName,
  play: (seconds: number) => unknown,
): Promise<void> {
  const { giant, boss, seconds, weapon, slain }: GiantShowcase = GIANT_SHOWCASES[name];
  const [ship] = run.ships;
  clearStage(run);
  Object.assign(ship, GIANT_SHOWCASE.ship);
  if (giant) summonGiant(run, giant, GIANT_SHOWCASE.bodies);
  if (boss) {
    const { health } = HEAVY_TYPES[boss];
    Object.assign(run.boss, { id: boss, health, maxHealth: health });
    summonBoss(run);
  }
  await play(seconds);
  if (weapon) {
    ship.build.setWeapon(weapon, EVOLVED_LEVEL);
    await play(GIANT_SHOWCASE.firingSeconds);
  }
  if (slain) {
    removeHeavy(run, run.giant.coreSlot, run.giant.core);
    await play(GIANT_SHOWCASE.dyingSeconds);
  }
}
