// Shots that belong to no one weapon: shards and waves, which fly straight through everything, and pools, which stay.
import { POOL } from '../../data/weapons.ts';
import { cos, sin } from '../../util/exact-math.ts';
import type { Run } from '../run.ts';
import type { Ship } from '../ship.ts';
import { copyShot, type Projectile } from './shots.ts';

export interface ShardType {
  readonly radius: number;
  readonly speed: number;
  readonly ticks: number;
}

export function makeShard(shot: Projectile, angle: number, { radius, speed, ticks }: ShardType): Projectile {
  shot.kind = 'shard';
  shot.touch = 'entry';
  shot.vx = cos(angle) * speed;
  shot.vy = sin(angle) * speed;
  shot.radius = radius;
  shot.ticksLeft = ticks;
  return shot;
}

/** A shard with the damage of the shot that it comes from. */
export function shedShard(ship: Ship, parent: Projectile, angle: number, type: ShardType): void {
  const shard = copyShot(ship, parent);
  if (shard) makeShard(shard, angle, type);
}

export function flyStraight(_run: Run, _ship: Ship, shot: Projectile): boolean {
  return shot.ticksLeft-- > 0;
}

/** It lies on the sea floor. */
export function flyPool({ mode }: Run, _ship: Ship, pool: Projectile): boolean {
  pool.vx = -mode.scrollSpeed;
  pool.vy = 0;
  pool.touch = pool.ticksLeft % POOL.pulseTicks === 0 ? 'pulse' : 'none';
  return pool.ticksLeft-- > 0;
}
