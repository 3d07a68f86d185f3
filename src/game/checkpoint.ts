// What is kept of a run, so that it can go on after a reload or a lost device. Enemies are only counted.
import * as v from 'valibot';
import { BOSS } from '../data/boss.ts';
import { MAX_PASSIVE_LEVEL, PASSIVE_IDS } from '../data/passives.ts';
import { DIRECTOR } from '../data/waves.ts';
import { EVOLVED_LEVEL } from '../data/weapons.ts';
import { BASE_SWARM, FIELD } from '../data/world.ts';
import { dropPickup } from './pickups.ts';
import { flood } from './refill.ts';
import type { Run } from './run.ts';

const amount = v.pipe(v.number(), v.finite(), v.minValue(0));
const count = (most: number): v.GenericSchema<number> => v.pipe(amount, v.integer(), v.maxValue(most));
const whole = count(Number.MAX_SAFE_INTEGER);

export const checkpointSchema = v.object({
  clock: whole,
  x: amount,
  y: amount,
  health: amount,
  /** By id, so that adding a weapon or a passive leaves old saves whole. */
  weapons: v.record(v.string(), v.object({ level: count(EVOLVED_LEVEL), damage: amount })),
  passives: v.record(v.string(), count(MAX_PASSIVE_LEVEL)),
  bankedPicks: whole,
  rechargeTicks: whole,
  gemMeter: v.object({ fill: amount, ticksSinceGem: whole }),
  pickups: v.array(v.object({ kind: v.picklist(['gem', 'heal']), x: v.number(), y: v.number() })),
  boss: v.object({ health: amount, phase: count(BOSS.phases.length - 1), fightTicks: whole }),
  bodies: v.pipe(amount, v.maxValue(BASE_SWARM)),
  heavies: whole,
  stats: v.object({
    kills: amount,
    massKilled: amount,
    damageTaken: amount,
    gems: whole,
    killHistory: v.array(amount),
  }),
  cheated: v.boolean(),
});

export type Checkpoint = v.InferOutput<typeof checkpointSchema>;

export function takeCheckpoint(run: Run): Checkpoint {
  const { player, build, stats, boss, senses, pickups } = run;
  const { kills, massKilled, damageTaken, gems, killHistory } = stats;
  return {
    clock: run.clock,
    x: player.x,
    y: player.y,
    health: player.health,
    weapons: Object.fromEntries(
      build.arsenal.map(({ id, level, source }) => [id, { level, damage: stats.damage[source] }]),
    ),
    passives: { ...build.passives },
    bankedPicks: run.bankedPicks,
    rechargeTicks: run.ultimate.rechargeTicks,
    gemMeter: { ...run.gemMeter },
    pickups: pickups.items.slice(0, pickups.count).map(({ kind, x, y }) => ({ kind, x, y })),
    // A dying boss comes back with one point of health, to die again.
    boss: { health: Math.max(boss.health, 1), phase: boss.phase, fightTicks: boss.fightTicks },
    bodies: Math.min(senses.report.liveFodder / run.heads, BASE_SWARM),
    heavies: senses.heavies.count,
    stats: { kills, massKilled, damageTaken, gems, killHistory: [...killHistory] },
    cheated: run.cheats.used,
  };
}

/** Sets up a new run to go on from a checkpoint, with as large a swarm as before put back well clear of the ship. */
export function restoreCheckpoint(run: Run, saved: Checkpoint): void {
  const { player, build, stats } = run;
  run.clock = saved.clock;
  Object.assign(player, { x: saved.x, y: saved.y, health: saved.health });
  for (const { id, source } of build.arsenal) {
    build.setWeapon(id, saved.weapons[id]?.level ?? 0);
    stats.damage[source] = saved.weapons[id]?.damage ?? 0;
  }
  for (const id of PASSIVE_IDS) build.setPassive(id, saved.passives[id] ?? 0);
  run.bankedPicks = saved.bankedPicks;
  run.ultimate.rechargeTicks = saved.rechargeTicks;
  Object.assign(run.gemMeter, saved.gemMeter);
  for (const { kind, x, y } of saved.pickups) dropPickup(run, kind, x, y);
  Object.assign(run.boss, saved.boss);
  Object.assign(stats, saved.stats, { killHistory: [...saved.stats.killHistory] });
  run.cheats.used = saved.cheated;
  run.director.heaviesOwed = saved.heavies;

  const onTheRight = player.x < FIELD.width / 2;
  const left = onTheRight ? player.x + DIRECTOR.refillClearance : 0;
  const right = onTheRight ? FIELD.width : player.x - DIRECTOR.refillClearance;
  // No denser than a full field, or it would burst outward onto the ship.
  flood(run, Math.min(saved.bodies, (BASE_SWARM * (right - left)) / FIELD.width), left, undefined, right);
}
