// Stages a showcase in a new run of Lane: a state or a reaction, a giant or a boss, or a trait of the Nemesis.
import { HEAVY_TYPES } from '../data/enemies.ts';
import { CHAMPIONS } from '../data/nemesis.ts';
import {
  CHAMPION_SHOWCASE,
  type ChampionShowcase,
  GIANT_SHOWCASE,
  type GiantShowcase,
  SHOWCASE_CLOCK_SECONDS,
  SHOWCASES,
  type ShowcaseName,
  STATE_SHOWCASE,
  type StateShowcase,
} from '../data/showcases.ts';
import { BOMB } from '../data/siege.ts';
import { WEAPON_IDS } from '../data/weapons.ts';
import { TICK_RATE } from '../data/world.ts';
import { summonBoss } from '../game/boss.ts';
import { sendQueen, summonChampion } from '../game/champions.ts';
import { summonGiant } from '../game/giants/giant.ts';
import { flood } from '../game/refill.ts';
import type { Run } from '../game/run.ts';
import { removeHeavy, Spawner, spawnHeavy } from '../game/spawning.ts';
import { addShape } from '../game/weapons/shots.ts';

/** Moves the run on by some seconds, with the ship at rest. */
type Play = (seconds: number) => unknown;

/** It begins with no waves, no cards and no weapons. */
export function playShowcase(run: Run, name: ShowcaseName, play: Play): Promise<void> {
  Object.assign(run.cheats, { god: true, frozenLevel: true, noWaves: true, used: true });
  run.clock = SHOWCASE_CLOCK_SECONDS * TICK_RATE + 1;
  for (const id of WEAPON_IDS) run.ships[0].build.setWeapon(id, 0);
  const showcase = SHOWCASES[name];
  if ('casts' in showcase) return playState(run, showcase, play);
  return 'traits' in showcase ? playChampion(run, showcase, play) : playGiant(run, showcase, play);
}

async function playState(run: Run, { casts, seconds }: StateShowcase, play: Play): Promise<void> {
  const [ship] = run.ships;
  const front = STATE_SHOWCASE.shipX + STATE_SHOWCASE.gap;
  run.nemesis.generations = [run.nemesis.current.map(() => ({ traits: STATE_SHOWCASE.traits, parents: [] }))];
  ship.x = STATE_SHOWCASE.shipX;
  flood(run, STATE_SHOWCASE.bodies, front, [['grunt', 'stream']]);
  const { bodies, depth, side } = STATE_SHOWCASE.knot;
  new Spawner().reset(run, 'grunt', 'stream').place(run, bodies, front + depth, ship.y, side, side);
  for (const [heavy, x, y] of STATE_SHOWCASE.heavies) spawnHeavy(run, heavy, 'stream', front + x, ship.y + y);
  let now: number = -STATE_SHOWCASE.settleSeconds;
  for (const [weapon, level, at] of casts) {
    await play(at - now);
    ship.build.setWeapon(weapon, level);
    now = at;
  }
  await play(seconds - now);
}

async function playGiant(run: Run, { giant, boss, seconds, carved, slain }: GiantShowcase, play: Play): Promise<void> {
  const [ship] = run.ships;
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

async function playChampion(run: Run, { traits, weapon, seconds }: ChampionShowcase, play: Play): Promise<void> {
  const { shipX, shoal, queenX } = CHAMPION_SHOWCASE;
  const [ship] = run.ships;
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
