// Named scenes, shared by the tests, the command line, calibration and the benchmark page.
import { SCENE } from '../data/scenes.ts';
import { EVOLVED_LEVEL } from '../data/weapons.ts';
import { BASE_SWARM, FIELD, TICK_RATE } from '../data/world.ts';
import type { Command } from '../game/command.ts';
import { sendHeavy } from '../game/director.ts';
import { flood, keepAlive, type Mix, STREAMING } from '../game/refill.ts';
import type { Run } from '../game/run.ts';
import { Brood } from '../game/spawning.ts';

const SEEKING: Mix = STREAMING.map(([fodder]) => [fodder, 'seek']);

/** The last minute of Lane with five evolved weapons, an unkillable ship, and every loss made good. */
function lateGame(run: Run, mix: Mix): void {
  run.clock = SCENE.clockSeconds * TICK_RATE;
  Object.assign(run.cheats, { god: true, frozenLevel: true, noWaves: true, used: true });
  for (const id of SCENE.weapons) run.build.setWeapon(id, EVOLVED_LEVEL);
  run.build.setPassive('rate', SCENE.rateLevel);
  run.director.toughness = SCENE.toughness;
  keepAlive(run, run.swarm.size, mix);
}

/** Each sets up a new run. */
export const LANE_SCENES = {
  stream(run: Run): void {
    lateGame(run, STREAMING);
    flood(run, BASE_SWARM, 0);
  },
  pile(run: Run): void {
    lateGame(run, SEEKING);
    flood(run, BASE_SWARM, 0, SEEKING);
  },
  point(run: Run): void {
    lateGame(run, STREAMING);
    new Brood().reset(run, 'grunt', 'stream').place(run, BASE_SWARM, SCENE.pointX, FIELD.height / 2, 0, 0);
  },
} satisfies Record<string, (run: Run) => void>;

export type LaneSceneName = keyof typeof LANE_SCENES;

/** Drifts up and down the left flank, and keeps the heavies coming. */
export function scenePilot(run: Run, command: Command): void {
  command.moveY = SCENE.drift * Math.cos(run.tick / TICK_RATE);
  if (run.tick % SCENE.heavyEveryTicks === 0) sendHeavy(run, false);
}
