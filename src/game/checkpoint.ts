// What is kept of a run, so that it can go on when its exact state cannot. Enemies are only counted.

import * as v from 'valibot';
import { BOSS_IDS, BOSSES } from '../data/boss.ts';
import { CAPS, SAVED } from '../data/caps.ts';
import { type FodderName, HEAVY_TYPES, type HeavyName, MOTION } from '../data/enemies.ts';
import { EXPLOIT_IDS } from '../data/exploits.ts';
import { ARM_IDS, FUSION_IDS } from '../data/fusions.ts';
import { MUTATION_IDS } from '../data/mutations.ts';
import { FAMILIES, MAX_GENE_LEVEL, MOST_TRAITS, TRAIT_IDS } from '../data/nemesis.ts';
import { MAX_PASSIVE_LEVEL, PASSIVE_IDS } from '../data/passives.ts';
import { REACTION_IDS } from '../data/reactions.ts';
import { SEA_IDS } from '../data/seas.ts';
import { GUN_MODES, type GunModeId } from '../data/siege.ts';
import { REWARD_IDS, RISK_IDS } from '../data/voyage.ts';
import { EVOLVED_LEVEL, WEAPON_IDS } from '../data/weapons.ts';
import { BASE_SWARM, FIELD } from '../data/world.ts';
import { amount, count, ticks, whole, within } from '../util/saved-numbers.ts';
import { restoreGiants, savedGiantsSchema, saveGiants } from './giants/saved-giant.ts';
import { highlightSchema } from './highlight.ts';
import { dropPickup, PICKUP_KINDS } from './pickups.ts';
import { floodClearOfShips } from './refill.ts';
import type { Run } from './run.ts';
import { nemesisSchema, restoreNemesis, saveNemesis } from './saved-nemesis.ts';
import type { Ship } from './ship.ts';

const place = within(-FIELD.width, 2 * FIELD.width);

/** Exploits of damage rise for as long as a run lasts. */
function isExploitLevel(id: string, level: number): boolean {
  return level <= SAVED.exploitLevel || (FAMILIES as readonly string[]).includes(id);
}

const routeEntries = { risk: v.picklist(RISK_IDS), reward: v.picklist(REWARD_IDS) };

const cardSchema = v.variant('kind', [
  v.object({ kind: v.literal('weapon'), id: v.picklist(WEAPON_IDS), level: count(EVOLVED_LEVEL) }),
  v.object({ kind: v.literal('passive'), id: v.picklist(PASSIVE_IDS), level: count(MAX_PASSIVE_LEVEL) }),
  v.object({ kind: v.literal('fusion'), id: v.picklist(FUSION_IDS), level: v.literal(1) }),
  v.object({ kind: v.literal('mutation'), id: v.picklist(MUTATION_IDS), level: v.literal(1) }),
  v.object({ kind: v.literal('route'), id: v.picklist(SEA_IDS), level: v.literal(1), ...routeEntries }),
  v.object({ kind: v.literal('gene'), id: v.picklist(TRAIT_IDS), level: count(MAX_GENE_LEVEL) }),
  v.object({ kind: v.literal('exploit'), id: v.picklist(EXPLOIT_IDS), level: whole }),
]);

const shipSchema = v.object({
  x: place,
  y: place,
  facing: v.optional(within(-SAVED.count, SAVED.count), 0),
  health: amount,
  /** By id, so that adding a weapon or a passive leaves old saves whole. */
  weapons: v.record(v.string(), v.object({ level: count(EVOLVED_LEVEL), damage: amount })),
  passives: v.record(v.string(), count(MAX_PASSIVE_LEVEL)),
  mutations: v.optional(v.record(v.picklist(MUTATION_IDS), v.object({ charge: amount, damage: amount }))),
  favourite: v.optional(v.picklist(ARM_IDS)),
  genes: v.optional(v.record(v.string(), count(MAX_GENE_LEVEL))),
  stolen: v.optional(v.pipe(v.array(v.picklist(TRAIT_IDS)), v.maxLength(MOST_TRAITS))),
  exploits: v.pipe(
    v.record(v.string(), whole),
    v.check((levels) => Object.entries(levels).every(([id, level]) => isExploitLevel(id, level))),
  ),
  offer: v.nullable(
    v.pipe(
      v.array(cardSchema),
      v.minLength(1),
      v.everyItem(({ id, level }) => isExploitLevel(id, level)),
    ),
  ),
  rerolls: whole,
  banishes: whole,
  banished: v.array(v.string()),
  bankedPicks: whole,
  bankedMutations: v.optional(whole, 0),
  gun: v.object({
    mode: v.picklist(Object.keys(GUN_MODES) as GunModeId[]),
    modeTicks: ticks,
    damage: amount,
    bombDamage: amount,
  }),
  rechargeTicks: ticks,
  ultimateDamage: amount,
  ventDamage: v.optional(amount),
  reactionDamage: v.optional(v.record(v.picklist(REACTION_IDS), amount)),
  exploit: v.nullable(v.picklist(EXPLOIT_IDS)),
});

type SavedShip = v.InferOutput<typeof shipSchema>;

export const checkpointSchema = v.object({
  ships: v.pipe(v.array(shipSchema), v.minLength(1), v.maxLength(CAPS.ships)),
  clock: ticks,
  endless: v.boolean(),
  nemesis: nemesisSchema,
  gemMeter: v.object({ fill: amount, earned: whole, ticksSinceSupplies: ticks }),
  pickups: v.array(v.object({ kind: v.picklist(PICKUP_KINDS), x: place, y: place })),
  boss: v.object({
    id: v.picklist(BOSS_IDS),
    health: amount,
    maxHealth: amount,
    phase: count(BOSSES.boss.phases.length - 1),
    fightTicks: ticks,
  }),
  sea: v.optional(v.picklist(SEA_IDS)),
  voyage: v.optional(v.partial(v.object({ ...routeEntries, forkAhead: v.boolean() }))),
  giants: v.optional(savedGiantsSchema),
  bodies: within(0, BASE_SWARM),
  heavies: count(CAPS.heavies),
  stats: v.object({
    kills: amount,
    massKilled: amount,
    massSpawned: amount,
    damageTaken: amount,
    gems: whole,
    score: amount,
    combo: v.optional(amount, 0),
    comboTicks: v.optional(ticks, 0),
    bossesMet: whole,
    bossesSlain: whole,
    bossTicks: ticks,
    killHistory: v.array(amount),
  }),
  met: v.array(v.string()),
  highlight: v.optional(highlightSchema),
  cheated: v.boolean(),
});

export type Checkpoint = v.InferOutput<typeof checkpointSchema>;

function saveShip(ship: Ship): SavedShip {
  const { x, y, facing, health, rerolls, banishes, bankedPicks, bankedMutations, build, gun, damageDealt } = ship;
  return {
    ...{ x, y, facing, health, rerolls, banishes, bankedPicks, bankedMutations },
    weapons: Object.fromEntries(
      build.arsenal
        .filter(({ id, level }) => level > 0 || damageDealt[id] > 0)
        .map(({ id, level }) => [id, { level, damage: damageDealt[id] }]),
    ),
    mutations: Object.fromEntries(
      build.mutationsHeld.map(({ id, charge }) => [id, { charge, damage: damageDealt[id] ?? 0 }]),
    ),
    ...(build.favourite && { favourite: build.favourite }),
    passives: { ...build.passives },
    genes: { ...build.genes },
    stolen: [...ship.stolen],
    exploits: { ...build.exploits },
    offer: ship.offer ? [...ship.offer] : null,
    banished: [...ship.banished],
    exploit: ship.exploit ?? null,
    gun: { mode: gun.mode, modeTicks: gun.modeTicks, damage: damageDealt.gun, bombDamage: damageDealt.bomb },
    rechargeTicks: ship.ultimate.rechargeTicks,
    ultimateDamage: damageDealt.ultimate,
    ventDamage: damageDealt.vents,
    reactionDamage: Object.fromEntries(REACTION_IDS.map((id) => [id, damageDealt[id]])),
  };
}

function restoreShip(ship: Ship, saved: SavedShip): void {
  const { build, damageDealt } = ship;
  const { x, y, facing, health, rerolls, banishes, banished, bankedPicks, bankedMutations, gun } = saved;
  Object.assign(ship, { x, y, facing, health, rerolls, banishes, banished, bankedPicks, bankedMutations });
  ship.offer = saved.offer ?? undefined;
  ship.dealWaitTicks = 0;
  ship.stolen = saved.stolen ?? [];
  ship.exploit = saved.exploit ?? undefined;
  build.favourite = saved.favourite;
  for (const id of ARM_IDS) {
    build.setWeapon(id, saved.weapons[id]?.level ?? 0);
    damageDealt[id] = saved.weapons[id]?.damage ?? 0;
  }
  for (const id of MUTATION_IDS) {
    const mutation = saved.mutations?.[id];
    if (!mutation) continue;
    build.setMutation(id, true);
    build.mutations[id].charge = mutation.charge;
    if (id in damageDealt) damageDealt[id] = mutation.damage;
  }
  for (const id of PASSIVE_IDS) build.setPassive(id, saved.passives[id] ?? 0);
  for (const id of TRAIT_IDS) build.setGene(id, saved.genes?.[id] ?? 0);
  for (const id of EXPLOIT_IDS) build.setExploit(id, saved.exploits[id] ?? 0);
  Object.assign(ship.gun, { mode: gun.mode, modeTicks: gun.modeTicks });
  Object.assign(damageDealt, { gun: gun.damage, bomb: gun.bombDamage, ultimate: saved.ultimateDamage });
  Object.assign(damageDealt, saved.reactionDamage, { vents: saved.ventDamage ?? 0 });
  ship.ultimate.rechargeTicks = saved.rechargeTicks;
}

export function takeCheckpoint(run: Run): Checkpoint {
  const { stats, boss, senses, pickups, nemesis } = run;
  const { kills, massKilled, massSpawned, damageTaken, gems, score, bossesMet, bossTicks, killHistory } = stats;
  // A dying boss comes back with one point of health, to die again.
  const revived = boss.state === 'dying' ? 1 : 0;
  return {
    ships: run.ships.map(saveShip),
    clock: run.clock,
    endless: run.endless,
    nemesis: saveNemesis(nemesis),
    gemMeter: { ...run.gemMeter },
    pickups: pickups.items.slice(0, pickups.count).map(({ kind, x, y }) => ({ kind, x, y })),
    boss: {
      id: boss.id,
      health: boss.health + revived,
      maxHealth: boss.maxHealth,
      phase: boss.phase,
      fightTicks: boss.fightTicks,
    },
    sea: run.sea.id,
    voyage: { ...run.voyage },
    giants: saveGiants(run),
    // Bosses, giants and queens come back by themselves, and so do their members.
    bodies: Math.min(senses.freeBodies, BASE_SWARM),
    heavies: senses.heavies.items
      .slice(0, senses.heavies.count)
      .filter(({ motion, kind }) => motion !== MOTION.steered && kind !== HEAVY_TYPES.queen.kind).length,
    stats: {
      kills,
      massKilled,
      massSpawned,
      damageTaken,
      gems,
      score,
      combo: stats.combo,
      comboTicks: stats.comboTicks,
      bossesMet,
      bossTicks,
      bossesSlain: stats.bossesSlain - revived,
      killHistory: [...killHistory],
    },
    met: [...stats.met],
    highlight: run.highlights.biggest,
    cheated: run.cheats.used,
  };
}

/** Sets up a new run to go on from a checkpoint, with as large a swarm as before put back well clear of the ships. */
export function restoreCheckpoint(run: Run, saved: Checkpoint): void {
  const { stats } = run;
  const { nemesis, ships } = saved;
  for (const ship of run.ships.slice(0, ships.length)) restoreShip(ship, ships[ship.index]);
  run.clock = saved.clock;
  run.endless = saved.endless;
  restoreNemesis(run.nemesis, nemesis);
  for (const name of saved.met) stats.met.add(name as FodderName | HeavyName);
  Object.assign(run.gemMeter, saved.gemMeter);
  // One may have drifted past where any is dropped.
  for (const { kind, x, y } of saved.pickups) Object.assign(dropPickup(run, kind, x, y) ?? {}, { x, y });
  run.sea.id = saved.sea ?? run.sea.id;
  Object.assign(run.voyage, saved.voyage);
  Object.assign(run.boss, saved.boss);
  if (saved.giants) restoreGiants(run, saved.giants);
  Object.assign(stats, saved.stats, { killHistory: [...saved.stats.killHistory] });
  run.highlights.biggest = saved.highlight;
  run.cheats.used = saved.cheated;
  run.director.heaviesOwed = saved.heavies;
  floodClearOfShips(run, saved.bodies);
}
