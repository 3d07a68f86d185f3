// Stages a state or a reaction in a new run of Lane.
import { SHOWCASE, SHOWCASES, type Showcase, type ShowcaseName } from '../data/scenes.ts';
import { WEAPON_IDS } from '../data/weapons.ts';
import { TICK_RATE } from '../data/world.ts';
import { flood } from '../game/refill.ts';
import type { Run } from '../game/run.ts';
import { Spawner, spawnHeavy } from '../game/spawning.ts';

/** No waves, no cards and no weapons. */
export function clearStage(run: Run): void {
  Object.assign(run.cheats, { god: true, frozenLevel: true, noWaves: true, used: true });
  run.clock = SHOWCASE.clockSeconds * TICK_RATE + 1;
  for (const id of WEAPON_IDS) run.ships[0].build.setWeapon(id, 0);
}

/** `play` moves the run on by some seconds, with the ship at rest. */
export async function playShowcase(run: Run, name: ShowcaseName, play: (seconds: number) => unknown): Promise<void> {
  const { casts, seconds }: Showcase = SHOWCASES[name];
  const [ship] = run.ships;
  const front = SHOWCASE.shipX + SHOWCASE.gap;
  clearStage(run);
  run.nemesis.generations = [run.nemesis.current.map(() => ({ traits: SHOWCASE.traits, parents: [] }))];
  ship.x = SHOWCASE.shipX;
  flood(run, SHOWCASE.bodies, front, [['grunt', 'stream']]);
  const { bodies, depth, side } = SHOWCASE.knot;
  new Spawner().reset(run, 'grunt', 'stream').place(run, bodies, front + depth, ship.y, side, side);
  for (const [heavy, x, y] of SHOWCASE.heavies) spawnHeavy(run, heavy, 'stream', front + x, ship.y + y);
  let now: number = -SHOWCASE.settleSeconds;
  for (const [weapon, level, at] of casts) {
    await play(at - now);
    ship.build.setWeapon(weapon, level);
    now = at;
  }
  await play(seconds - now);
}
