// Half a minute of mid-game that is scripted alike at every swarm size, to show that the size does not change the game.
import { SCENE } from '../data/scenes.ts';
import { TICK_RATE } from '../data/world.ts';
import type { Command } from '../game/command.ts';
import { drive } from '../game/drive.ts';
import { Run } from '../game/run.ts';
import type { Swarm } from '../swarm/swarm.ts';
import { cos } from '../util/exact-math.ts';

const MID_GAME = {
  clockSeconds: 240,
  seconds: 30,
  /** Far enough right that the waves reach the ship within seconds. */
  startX: 1400,
  /** Too weak to clear the field, or kills would only count what was spawned, and fodder would never reach the ship. */
  weaponLevel: 2,
  /** The ship's two swings, in radians a second. */
  swing: { x: 1.3, y: 0.8 },
} as const;

/** How far a size's score may be from that at the base size, as a share of it. */
export const SCALING_TOLERANCE = 0.25;

export interface Score {
  massKilled: number;
  damageTaken: number;
}

export function setUpMidGame(run: Run): void {
  run.clock = MID_GAME.clockSeconds * TICK_RATE;
  const [ship] = run.ships;
  ship.x = MID_GAME.startX;
  Object.assign(run.cheats, { god: true, frozenLevel: true, used: true });
  for (const id of SCENE.laneBuild.weapons) ship.build.setWeapon(id, MID_GAME.weaponLevel);
}

/** Blind, so that its path is the same whatever the swarm does. */
export function swing(run: Run, command: Command): void {
  const seconds = run.tick / TICK_RATE;
  command.moveX = cos(seconds * MID_GAME.swing.x);
  command.moveY = cos(seconds * MID_GAME.swing.y);
}

/** The mean score over seeds 1 to `seeds`, each played in a new swarm. */
export async function scoreMidGame(createSwarm: () => Swarm, seeds: number): Promise<Score> {
  const mean = { massKilled: 0, damageTaken: 0 };
  for (let seed = 1; seed <= seeds; seed++) {
    const run = new Run(createSwarm(), seed);
    setUpMidGame(run);
    await drive(run, MID_GAME.seconds * TICK_RATE, swing);
    run.swarm.destroy();
    mean.massKilled += run.stats.massKilled / seeds;
    mean.damageTaken += run.stats.damageTaken / seeds;
  }
  return mean;
}
