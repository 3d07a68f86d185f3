// Stages a giant, or a boss in its swarm, in a new run of Lane.
import { HEAVY_TYPES } from '../data/enemies.ts';
import { GIANT_SHOWCASE, GIANT_SHOWCASES, type GiantShowcase, type GiantShowcaseName } from '../data/scenes.ts';
import { BOMB } from '../data/siege.ts';
import { summonBoss } from '../game/boss.ts';
import { summonGiant } from '../game/giants/giant.ts';
import type { Run } from '../game/run.ts';
import { removeHeavy } from '../game/spawning.ts';
import { addShape } from '../game/weapons/shots.ts';
import { clearStage } from './showcases.ts';

/** `play` moves the run on by some seconds, with the ship at rest. */
export async function playGiantShowcase(
  run: Run,
  name: GiantShowcaseName,
  play: (seconds: number) => unknown,
): Promise<void> {
  const { giant, boss, seconds, carved, slain }: GiantShowcase = GIANT_SHOWCASES[name];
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
  if (carved) {
    const { radius, damage, seconds: after } = GIANT_SHOWCASE.hole;
    const { x, y } = run.giant.core;
    Object.assign(addShape(run, ship, BOMB, damage, 0) ?? {}, { x, y, radius, sparesBoss: 1 });
    await play(after);
  }
  if (slain) {
    removeHeavy(run, run.giant.coreSlot, run.giant.core);
    await play(GIANT_SHOWCASE.dyingSeconds);
  }
}
