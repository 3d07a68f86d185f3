// A few crowded seconds of each mode, whose hash every device must reach. They use as many of the rules as they can.

import type { ModeId } from '../data/modes.ts';
import { GOLDEN_RUN } from '../data/scenes.ts';
import { SHIP_IDS } from '../data/ships.ts';
import { EVOLVED_LEVEL, WEAPON_IDS } from '../data/weapons.ts';
import { BASE_SWARM, TICK_RATE } from '../data/world.ts';
import { summonBoss } from '../game/boss.ts';
import { BOTS } from '../game/bots/bots.ts';
import { summonChampion } from '../game/champions.ts';
import { drive } from '../game/drive.ts';
import { summonGiant } from '../game/giants/giant.ts';
import { flood } from '../game/refill.ts';
import { Run, USUAL_CHOICES } from '../game/run.ts';
import { type CreateSwarm, hashRun } from '../game/snapshot.ts';

/** Three ships share all the weapons and some fusions and mutations, against a full field, a boss, a giant, a champion and a breeding. */
export async function playGoldenRun(createSwarm: CreateSwarm, mode: ModeId): Promise<Run> {
  const otherShips = SHIP_IDS.slice(1, GOLDEN_RUN.ships);
  const run = new Run(createSwarm(GOLDEN_RUN.size), GOLDEN_RUN.seed, {
    ...USUAL_CHOICES,
    mode,
    sea: GOLDEN_RUN.seas[mode],
    otherShips,
  });
  run.clock = GOLDEN_RUN.fromSeconds * TICK_RATE;
  run.cheats.god = true;
  for (const [index, id] of WEAPON_IDS.entries())
    run.ships[index % run.ships.length].build.setWeapon(id, EVOLVED_LEVEL);
  // Half of the reactions need ice within a ship's reach.
  for (const { build } of run.ships) build.setWeapon('frost', EVOLVED_LEVEL);
  for (const [index, id] of GOLDEN_RUN.fusions.entries())
    run.ships[index % run.ships.length].build.setWeapon(id, EVOLVED_LEVEL);
  for (const [index, id] of GOLDEN_RUN.mutations.entries())
    run.ships[index % run.ships.length].build.setMutation(id, true);
  flood(run, GOLDEN_RUN.quirky.bodies, 0, GOLDEN_RUN.quirky.mix);
  flood(run, BASE_SWARM, 0);
  summonBoss(run);
  summonChampion(run, GOLDEN_RUN.champion);
  summonGiant(run, GOLDEN_RUN.giants[mode]);
  await drive(run, GOLDEN_RUN.seconds * TICK_RATE, BOTS.skilled);
  return run;
}

export async function goldenRunHash(createSwarm: CreateSwarm, mode: ModeId): Promise<string> {
  const run = await playGoldenRun(createSwarm, mode);
  const hash = await hashRun(run);
  run.swarm.destroy();
  return hash;
}
