// Named scenes, shared by the tests, the command line, calibration and the benchmark page.

import { GIANT, type GiantId } from '../data/giants.ts';
import type { ModeId } from '../data/modes.ts';
import type { MutationId } from '../data/mutations.ts';
import { PASSIVE_IDS, type PassiveId } from '../data/passives.ts';
import { SCENE } from '../data/scenes.ts';
import type { SeaId } from '../data/seas.ts';
import { EVOLVED_LEVEL, WEAPON_IDS, type WeaponId } from '../data/weapons.ts';
import { BASE_SWARM, FIELD, TICK_RATE } from '../data/world.ts';
import type { Command } from '../game/command.ts';
import { sendHeavy } from '../game/director.ts';
import { summonGiant } from '../game/giants/giant.ts';
import { flood, keepAlive, type Mix, STREAMING } from '../game/refill.ts';
import { Run, USUAL_CHOICES } from '../game/run.ts';
import { Spawner } from '../game/spawning.ts';
import type { Swarm } from '../swarm/swarm.ts';
import { cos } from '../util/exact-math.ts';

const SEEKING: Mix = STREAMING.map(([fodder]) => [fodder, 'seek']);

interface SwarmScene {
  readonly mode: ModeId;
  readonly sea?: SeaId;
  readonly build: {
    readonly weapons: readonly WeaponId[];
    readonly passives: Partial<Record<PassiveId, number>>;
    readonly mutations: readonly MutationId[];
  };
  readonly mix: Mix;
  /** Whether all start on one spot, in place of spread over the field. */
  readonly fromPoint?: boolean;
  /** A giant of the largest size, which comes again whenever it dies. */
  readonly giant?: GiantId;
}

const SCENES = {
  stream: { mode: 'lane', build: SCENE.laneBuild, mix: STREAMING },
  pile: { mode: 'lane', build: SCENE.laneBuild, mix: SEEKING },
  point: { mode: 'lane', build: SCENE.laneBuild, mix: STREAMING, fromPoint: true },
  states: { mode: 'lane', sea: 'canyon', build: SCENE.statesBuild, mix: STREAMING },
  siege: { mode: 'siege', build: SCENE.siegeBuild, mix: [...STREAMING, ...SEEKING] },
  giant: { mode: 'lane', build: SCENE.laneBuild, mix: STREAMING, giant: 'vortex' },
} satisfies Record<string, SwarmScene>;

export type SceneName = keyof typeof SCENES;
export const SCENE_NAMES = Object.keys(SCENES) as readonly SceneName[];

/** The last minute of a run, with five evolved weapons, the Nemesis on, an unkillable ship, and every loss made good. */
export function openScene(swarm: Swarm, name: SceneName, seed: number = SCENE.seed): Run {
  const { mode, sea = 'open', build, mix, fromPoint, giant }: SwarmScene = SCENES[name];
  const run = new Run(swarm, seed, { ...USUAL_CHOICES, mode, sea });
  run.clock = SCENE.clockSeconds * TICK_RATE;
  // A long benchmark must not run into the win.
  run.endless = true;
  Object.assign(run.cheats, { god: true, frozenLevel: true, noWaves: true, used: true });
  const [ship] = run.ships;
  for (const id of WEAPON_IDS) ship.build.setWeapon(id, build.weapons.includes(id) ? EVOLVED_LEVEL : 0);
  for (const id of PASSIVE_IDS) ship.build.setPassive(id, build.passives[id] ?? 0);
  for (const id of build.mutations) ship.build.setMutation(id, true);
  keepAlive(run, swarm.size, mix);
  if (giant) summonGiant(run, giant, GIANT.mostBodies);
  if (fromPoint)
    new Spawner().reset(run, 'grunt', 'stream').place(run, BASE_SWARM, SCENE.pointX, FIELD.height / 2, 0, 0);
  else flood(run, BASE_SWARM, 0, mix);
  return run;
}

/** Drifts up and down the left flank, and keeps the heavies and any giant coming. */
export function scenePilot(run: Run, command: Command): void {
  command.moveY = SCENE.drift * cos(run.tick / TICK_RATE);
  if (run.tick % SCENE.heavyEveryTicks === 0) sendHeavy(run, false);
  if (run.giant.fullMass > 0) summonGiant(run, run.giant.id, run.giant.fullMass);
}
