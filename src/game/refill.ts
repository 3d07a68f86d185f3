// Keeps a chosen number of fodder alive, whatever the waves say: for the dev menu's slider and for benchmark scenes.

import { CAPS } from '../data/caps.ts';
import type { FodderName, MotionName } from '../data/enemies.ts';
import { DIRECTOR } from '../data/waves.ts';
import { BASE_SWARM, FIELD, TILE } from '../data/world.ts';
import { Pool } from '../util/pool.ts';
import { edgeLength, placeAtEdge } from './geometry.ts';
import type { Run } from './run.ts';
import { Spawner } from './spawning.ts';

export type Mix = readonly (readonly [FodderName, MotionName])[];

export const STREAMING: Mix = [
  ['grunt', 'stream'],
  ['grunt', 'weave'],
  ['runner', 'stream'],
  ['goblin', 'stream'],
];

export class Refill {
  readonly spawners = new Pool(CAPS.refillKinds, () => new Spawner());
}

export function keepAlive(run: Run, enemies: number, mix: Mix = STREAMING): void {
  run.cheats.keepAlive = enemies;
  const { spawners } = run.director.refill;
  spawners.clear();
  for (const [index, [fodder, motion]] of mix.entries())
    spawners.add()?.reset(run, fodder, motion, index % run.mode.edges);
}

/** Puts that many bodies into the field at once, evenly, between two lines. */
export function flood(
  run: Run,
  bodies: number,
  left: number,
  mix: Mix = STREAMING,
  right: number = FIELD.width,
  heading = 0,
): void {
  for (const [fodder, motion] of mix) {
    new Spawner()
      .reset(run, fodder, motion, heading)
      .place(run, bodies / mix.length, (left + right) / 2, FIELD.height / 2, right - left, FIELD.height);
  }
}

/** Puts a resumed run's swarm back well clear of the ships: on their roomier side, or in Siege closing from both. */
export function floodClearOfShips(run: Run, bodies: number): void {
  const places = run.ships.map(({ x }) => x);
  const roomLeft = Math.min(...places) - DIRECTOR.refillClearance;
  const roomRight = FIELD.width - Math.max(...places) - DIRECTOR.refillClearance;
  const bothSides = run.mode.edges > 1;
  const left = bothSides || roomLeft >= roomRight ? Math.max(roomLeft, 0) : 0;
  const right = bothSides || roomLeft < roomRight ? Math.max(roomRight, 0) : 0;
  // No denser than a full field, or it would burst outward onto the ship.
  const perPixel = Math.min(bodies / (left + right), BASE_SWARM / FIELD.width);
  if (left > 0) flood(run, perPixel * left, 0, STREAMING, left, bothSides ? 1 : 0);
  if (right > 0) flood(run, perPixel * right, FIELD.width - right);
}

export function stepRefill(run: Run): void {
  if (run.cheats.keepAlive === 0) return;
  const { report } = run.senses;
  const { spawners } = run.director.refill;
  // What has been asked for since that report is on its way, and must not be asked for again.
  const pending = (run.orders.totalAsked - report.tally.asked[0]) | 0;
  const missing = (run.cheats.keepAlive - report.liveFodder - pending) / run.enemiesPerBody;
  const bodies = Math.min(missing, DIRECTOR.maxRefillPerTick);
  for (let index = 0; index < spawners.count && bodies > 0; index++) {
    const patch = spawners.items[index].release(run, bodies / spawners.count);
    if (patch) placeAtEdge(patch, edgeLength(patch.heading) / 2, edgeLength(patch.heading), TILE);
  }
}
