// Stages a trait, as a champion that has only that one, in a new run of Lane.
import { CHAMPIONS } from '../data/nemesis.ts';
import {
  CHAMPION_SHOWCASE,
  CHAMPION_SHOWCASES,
  type ChampionShowcase,
  type ChampionShowcaseName,
} from '../data/scenes.ts';
import { sendQueen, summonChampion } from '../game/champions.ts';
import type { Run } from '../game/run.ts';
import { Spawner } from '../game/spawning.ts';
import { clearStage } from './showcases.ts';

/** `play` moves the run on by some seconds, with the ship at rest. */
export async function playChampionShowcase(
  run: Run,
  name: ChampionShowcaseName,
  play: (seconds: number) => unknown,
): Promise<void> {
  const { traits, weapon, seconds }: ChampionShowcase = CHAMPION_SHOWCASES[name];
  const { shipX, shoal, queenX } = CHAMPION_SHOWCASE;
  const [ship] = run.ships;
  clearStage(run);
  ship.x = shipX;
  if (weapon) ship.build.setWeapon(weapon, CHAMPION_SHOWCASE.weaponLevel);
  const champion = summonChampion(run, traits);
  // The shoal and its queen start in the field, since swimming in takes long at a million.
  run.director.shoals.clear();
  const spawner = new Spawner().reset(run, CHAMPIONS.shoal.fodder, CHAMPIONS.shoal.motion, 0, true);
  spawner.place(run, shoal.bodies, shoal.x, ship.y, shoal.width, shoal.height);
  champion.queenSlot = sendQueen(run, queenX);
  await play(seconds);
}
