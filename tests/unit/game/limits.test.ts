// Pools hold all that a legal run can put in them, and numbers stay in range through 300 minutes of Endless.
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { ATTACKS } from '../../../src/data/boss.ts';
import { CAPS } from '../../../src/data/caps.ts';
import { DIFFICULTIES } from '../../../src/data/difficulties.ts';
import { FODDER_TYPES, HEAVY_TYPES, type HeavyName, MOTION, SPITTER } from '../../../src/data/enemies.ts';
import { EXPLOIT_IDS } from '../../../src/data/exploits.ts';
import {
  ARM_IDS,
  type ArmId,
  AVALANCHE,
  CROWN,
  ESCORT,
  FUSIONS,
  GEYSER,
  HIVE,
  isFusion,
  REQUIEM,
  recipesOf,
} from '../../../src/data/fusions.ts';
import { MUTATION_IDS, MUTATIONS } from '../../../src/data/mutations.ts';
import { FAMILIES, MAX_GENE_LEVEL, SELECTION, TRAIT_IDS } from '../../../src/data/nemesis.ts';
import { PASSIVE_IDS, PASSIVES } from '../../../src/data/passives.ts';
import { ULTIMATE } from '../../../src/data/player.ts';
import { SHIP_IDS } from '../../../src/data/ships.ts';
import { GUN, GUN_MODES, SUPPLIES } from '../../../src/data/siege.ts';
import { ASSASSIN, FLYWHEEL } from '../../../src/data/synergies.ts';
import {
  AXE,
  DAGGER,
  EVOLVED_LEVEL,
  FLAME,
  LASER,
  LIGHT,
  MAX_SHAPE_RADIUS,
  MINES,
  SHOCKWAVE,
  SIREN,
  SWORD,
  WELL,
  type WeaponId,
  type WeaponStats,
} from '../../../src/data/weapons.ts';
import { FIELD, MARGIN, REPORT_DELAY, TICK_RATE, TICK_SECONDS } from '../../../src/data/world.ts';
import { summonBoss } from '../../../src/game/boss.ts';
import { Build } from '../../../src/game/build.ts';
import { checkpointSchema, takeCheckpoint } from '../../../src/game/checkpoint.ts';
import { stepNemesis } from '../../../src/game/nemesis.ts';
import { dropPickup } from '../../../src/game/pickups.ts';
import { growthAt, spawnHeavy, toughnessOf } from '../../../src/game/spawning.ts';
import { launch } from '../../../src/game/weapons/shots.ts';
import { inUse, Sandbox, seconds } from '../../support/game.ts';
import { expectWithin, sum } from '../../support/numbers.ts';

const diagonal = (margin: number) => Math.hypot(FIELD.width + margin, FIELD.height + margin);

const secondsOf = (ticks: number) => ticks * TICK_SECONDS;
const crossing = (speed: number) => diagonal(MARGIN) / speed;

/** The longest that one shot can last, in seconds. */
const LIFETIMES: Record<ArmId, (stats: WeaponStats, evolved: boolean) => number> = {
  dagger: ({ speed }) => diagonal(DAGGER.overshoot) / speed,
  sword: () => secondsOf(SWORD.wave.ticks),
  laser: () => 0,
  lightning: () => 0,
  light: ({ speed, bounces }) => ((bounces + 1) * (FIELD.height + speed * TICK_SECONDS) * Math.SQRT2) / speed,
  axe: ({ speed }, evolved) =>
    evolved
      ? AXE.spiralReach / (speed * AXE.spiralGrowth)
      : (2 * speed) / AXE.gravity + Math.sqrt((2 * (FIELD.height + MARGIN)) / AXE.gravity),
  well: ({ speed, duration }) => WELL.range / speed + duration,
  blight: ({ speed }) => 2 * crossing(speed),
  flame: ({ duration }) => duration + secondsOf(FLAME.puffs * FLAME.puffTicks + FLAME.pool.ticks),
  frost: ({ speed, duration }) => crossing(speed) + duration,
  siren: ({ bounces }) => secondsOf((1 + bounces) * SIREN.mostTicks),
  lure: ({ duration }) => duration,
  shockwave: ({ size, speed, count }) => (2 * size) / speed + secondsOf(count * SHOCKWAVE.gapTicks),
  orbit: ({ duration }) => duration,
  mines: ({ duration }) => duration + secondsOf(MINES.cluster.fuseTicks),
  colony: ({ duration }) => duration,
  railgun: () => 0,
  // It comes back at no less than a third of its speed, however the ship flees.
  reaper: ({ speed, duration }) => duration + 3 * (duration + crossing(speed)),
  lighthouse: () => 0,
  sun: ({ duration }) => duration,
  avalanche: ({ size, speed }) => size / speed + secondsOf(AVALANCHE.gapTicks),
  requiem: ({ speed }) => crossing(speed) + secondsOf(REQUIEM.riseTicks),
  crown: ({ speed, duration, count }) => duration + secondsOf(count * CROWN.staggerTicks) + crossing(speed),
  hive: ({ duration }) => duration + secondsOf(HIVE.cell.ticks),
  geyser: ({ duration }) => duration + secondsOf(GEYSER.boilsAfter * GEYSER.spoutTicks),
  wisp: ({ speed, duration }) => crossing(speed) + duration,
  escort: ({ duration }) => duration + secondsOf(ESCORT.needle.ticks),
  quasar: ({ speed, duration }) => WELL.range / speed + duration,
};

/** The projectiles that each of a weapon's count is fired as, and those that one can become, where not one. */
const FIRED_AS: Partial<Record<ArmId, number>> = {
  flame: FLAME.puffs,
  avalanche: 2,
  hive: 1 + Math.ceil(HIVE.cell.ticks / HIVE.hatchTicks),
};
const PIECES: Partial<Record<ArmId, number>> = {
  light: 2 + LIGHT.splitBounces,
  mines: MINES.cluster.count,
  colony: 2,
  escort: 1 + Math.ceil(ESCORT.needle.ticks / ESCORT.throwTicks),
};

/** By a synergy, each also fires whenever the other does. */
const TRIGGERS: Partial<Record<WeaponId, WeaponId>> = { light: 'laser', mines: 'shockwave', colony: 'siren' };

/** More than is legal: every passive and gene at its most, exploits from an old save, and every mutation that slows nothing. */
function maxOut(build: Build) {
  for (const id of PASSIVE_IDS) build.setPassive(id, PASSIVES[id].levels);
  for (const id of TRAIT_IDS) build.setGene(id, MAX_GENE_LEVEL);
  for (const id of EXPLOIT_IDS) build.setExploit(id, FAMILIES.includes(id) ? 300 : 5);
  for (const id of MUTATION_IDS) build.setMutation(id, !(MUTATIONS[id].scales?.reload > 1));
  return build;
}

const armsWith = (id: WeaponId) => [id, ...recipesOf(id).map(({ fusion }) => fusion)];
const stillRate = ({ shipType }: Build) => 1 + (shipType.stillRate ?? 0);
const volleys = (lifetime: number, perSecond: number) => 1 + Math.ceil((lifetime + secondsOf(2)) * perSecond);

/** The most volleys in a second. */
function fastestRate(build: Build, id: ArmId, level = EVOLVED_LEVEL): number {
  const { bloodlust, echo, restless } = MUTATIONS;
  const haste = (Math.max(stillRate(build), restless.moving) + bloodlust.most) * (1 + 1 / echo.every);
  const triggers = (isFusion(id) ? FUSIONS[id].parts : [id]).flatMap((part) => TRIGGERS[part] ?? []).flatMap(armsWith);
  const others = triggers.filter((other) => other !== id).map((other) => fastestRate(build, other));
  return Math.min(haste / build.statsAt(id, level).cooldown + Math.max(0, ...others), TICK_RATE);
}

/** The most projectiles that a weapon can have in flight, at any level. */
function mostShots(build: Build, id: ArmId) {
  const byLevel = Array.from({ length: EVOLVED_LEVEL }, (_, index) => {
    const stats = build.statsAt(id, index + 1);
    const lifetime = LIFETIMES[id](stats, index + 1 === EVOLVED_LEVEL);
    const volley = Math.max(stats.count, 1) * (FIRED_AS[id] ?? 1);
    const fired = volley * volleys(lifetime, fastestRate(build, id, index + 1));
    return lifetime && Math.min(fired, CAPS.shotsPerWeapon + volley);
  });
  return Math.max(...byLevel) * (PIECES[id] ?? 1);
}

const mostBullets = (build: Build) =>
  Math.max(
    ...Object.values(GUN_MODES).map(
      ({ shots, cooldown }) => shots * volleys(GUN.seconds, (stillRate(build) * (1 + build.bonus('rate'))) / cooldown),
    ),
  );

/** Those of mutations and synergies, which each wait between two effects or need a pickup. */
function mostPerkShots(build: Build) {
  const { splinter } = MUTATIONS;
  const attacks = build.mutationsHeld.map(({ stats: { count, duration, size, speed }, type: { wait } }) => {
    const lifetime = duration || (speed && size / speed);
    return lifetime && Math.max(count, 1) * (wait ? volleys(lifetime, 1 / wait) : CAPS.pickups);
  });
  const shards = [
    splinter.pieces * volleys(secondsOf(splinter.shard.ticks), 1 / splinter.wait),
    volleys(secondsOf(ASSASSIN.needle.ticks), TICK_RATE / ASSASSIN.waitTicks),
    volleys(secondsOf(FLYWHEEL.blade.ticks), TICK_RATE / FLYWHEEL.waitTicks),
  ];
  return sum([...attacks, ...shards]);
}

/** Supplies lie for longer than they take to come, so a ship can set off this many bombs at once. */
const MOST_BOMBS = Math.ceil(SUPPLIES.lastsTicks / SUPPLIES.everyTicks);

/** The Laser goes into both of the other weapons with beams, so a ship has only one of the three. */
const mostBeams = (build: Build) => ({
  laser: 2 ** (LASER.forkDepth + 1) - 1,
  lighthouse: build.weapons.lighthouse.stats.count,
  quasar: 2 * mostShots(build, 'quasar'),
});

/** Speed ends most shots sooner, but lobs an axe higher. */
const BUILDS = SHIP_IDS.flatMap((id) =>
  [0, PASSIVES.speed.levels].map((speed) => {
    const build = maxOut(new Build(id));
    build.setPassive('speed', speed);
    if (speed === 0) build.setExploit('speed', 0);
    return build;
  }),
);

/** The most of something that any ship's weapon slots can add up to. */
const busiest = (ofArm: (build: Build, id: ArmId) => number) =>
  Math.max(
    ...BUILDS.map((build) => {
      const amounts = ARM_IDS.map((id) => ofArm(build, id)).sort((a, b) => b - a);
      return sum(amounts.slice(0, build.weaponSlots)) + mostBullets(build) + mostPerkShots(build) + MOST_BOMBS;
    }),
  );

describe('the busiest legal build', () => {
  it('fits its pools, by the data tables', () => {
    expect(busiest(mostShots), 'projectiles').toBeLessThanOrEqual(CAPS.projectilesPerShip);
    const darts = BUILDS.map((build) => mostShots(build, 'dagger') + mostBullets(build));
    expect(Math.max(...darts), 'darts').toBeLessThanOrEqual(CAPS.dartsPerShip);
    const beams = BUILDS.flatMap((build) => Object.values(mostBeams(build)));
    expect(Math.max(...beams), 'beams').toBeLessThanOrEqual(CAPS.beamsPerShip);
  });

  it('has a source slot for every weapon and every mutation', () => {
    const build = maxOut(new Build());
    const free = build.sources.filter((id) => id === undefined).length + build.weaponsHeld.length;
    expect(MUTATION_IDS.filter((id) => MUTATIONS[id].attack && !build.holds(id))).toEqual([]);
    expect(free).toBeGreaterThanOrEqual(Math.max(...BUILDS.map(({ weaponSlots }) => weaponSlots)));
  });

  it('has no shape wider than the swarm takes', () => {
    const launchers = BUILDS.flatMap(({ arsenal, mutationsHeld }) => [...arsenal, ...mutationsHeld]);
    // A ring grows by one stride past its reach.
    const widest = Math.max(...launchers.map(({ stats }) => stats.size + secondsOf(stats.speed)));
    expect(widest).toBeLessThanOrEqual(MAX_SHAPE_RADIUS);
  });

  it('has its hit shapes carried by the swarm', () => {
    const mostShapes = (build: Build, id: ArmId) => {
      const { count, bounces } = build.statsAt(id, EVOLVED_LEVEL);
      const shots = mostShots(build, id);
      const bolts = 1 + count * (bounces + 1);
      const unusual = {
        ...mostBeams(build),
        ...{ sword: shots + 1, lightning: bolts, railgun: bolts, quasar: 3 * shots },
        ...{ geyser: 2 * shots, wisp: (1 + bounces) * shots },
      };
      return unusual[id] ?? shots;
    };
    // The ultimate, and one at a time from each perk.
    const others = 1 + BUILDS[0].perks.length;
    expect(busiest(mostShapes) + others).toBeLessThanOrEqual(CAPS.shapes);
  });

  it('stays within those bounds in play, and has room for a bomb', () => {
    const held = ['mines', 'light', 'colony', 'dagger', 'orbit'] as const;
    const game = new Sandbox(Object.fromEntries(held.map((id) => [id, EVOLVED_LEVEL])), {
      mode: 'siege',
      ship: 'anemone',
    });
    const { ship } = game;
    maxOut(ship.build).setExploit('speed', 0);
    ship.build.setMutation('restless', false);
    Object.assign(ship, { x: 30, y: 30 });
    // A steered heavy stays where the boss is, however it is knocked.
    Object.assign(game.run.boss, { x: FIELD.width - 30, y: FIELD.height - 30 });
    game.addDummy(0, 0, { health: 2 ** 40, motion: MOTION.steered });
    game.play(seconds(6));
    dropPickup(game.run, 'bomb', ship.x, ship.y);
    game.playUntil(() => game.events('bomb').length > 0);
    const flying = (id: string) =>
      inUse(ship.projectiles).filter(({ sourceSlot }) => ship.build.sources[sourceSlot] === id).length;
    expect(
      held.filter((id) => flying(id) === 0 || flying(id) > mostShots(ship.build, id) + mostPerkShots(ship.build)),
    ).toEqual([]);
    expect(flying('bomb')).toBe(1);
    expect(ship.projectiles.peak).toBeGreaterThan(500);
  });

  it('holds a weapon loaded while it has its most shots in flight, and lets the others fire', () => {
    const game = new Sandbox({ orbit: 1, mines: 1 });
    const { orbit, mines } = game.ship.build.weapons;
    for (let shot = 0; shot < CAPS.shotsPerWeapon; shot++) launch(game.ship, mines, 'mines', 0);
    game.play(2);
    expect([orbit.shotsFired, mines.shotsFired]).toEqual([1, 0]);
    game.shots('mines')[0].ticksLeft = 0;
    game.play(2);
    expect(mines.shotsFired).toBe(1);
  });
});

it('has room for the shots of a field of spitters and a boss', () => {
  const spat = CAPS.heavies * Math.ceil(diagonal(MARGIN) / SPITTER.shotSpeed / (SPITTER.everyTicks * TICK_SECONDS));
  const slowest = Math.min(...Object.values(ATTACKS).map(({ speed = Infinity }) => speed));
  const fastestFire = Math.max(
    ...Object.values(ATTACKS).map(({ windupTicks, ticks, everyTicks, shots, arms, fromAngle }) => {
      const perVolley = shots ?? arms ?? (fromAngle ? 2 : 0);
      return perVolley && (perVolley * Math.ceil(ticks / everyTicks)) / ((windupTicks + ticks) * TICK_SECONDS);
    }),
  );
  expect(spat + (fastestFire * diagonal(MARGIN)) / slowest).toBeLessThanOrEqual(CAPS.hostileShots);
});

describe('300 minutes of Endless at the hardest depth', () => {
  function late() {
    const game = Sandbox.siege({}, { difficulty: DIFFICULTIES.length - 1 });
    Object.assign(game.run, { clock: seconds(300 * 60) + 1, endless: true });
    game.run.cheats.god = true;
    return game;
  }

  it('leave the ultimate able to wipe out everything but a boss, even under a shield', () => {
    const game = late();
    const { run, ship } = game;
    const heavies = (Object.keys(HEAVY_TYPES) as HeavyName[]).filter((name) => HEAVY_TYPES[name].motion !== 'steered');
    for (const name of heavies) spawnHeavy(run, name, 'stream', ship.x + 600, ship.y, true);
    game.addFodder(40, 600, 0, 100);
    summonBoss(run);
    game.play(1);
    expect(run.boss.maxHealth).toBeGreaterThan(2 ** 31);
    run.boss.x = ship.x + 900;
    ship.ultimate.beamTicks = ULTIMATE.beamTicks;
    game.play(ULTIMATE.beamTicks + REPORT_DELAY, { aiming: true, aim: 0 });
    expect([run.senses.enemies, run.senses.heavies.items[0].motion]).toEqual([1, MOTION.steered]);
    expectWithin(run.boss.health, run.boss.maxHealth, 1e-6);
    expect(ship.damageDealt.ultimate).toBeGreaterThan(
      40 * FODDER_TYPES.grunt.health * growthAt(run.seconds) * toughnessOf(run),
    );
  });

  it('leave a checkpoint that is whole', () => {
    const game = late();
    const { run, ship } = game;
    ship.build.setWeapon('dagger', 1);
    for (let generation = 1; generation <= 600; generation++) {
      run.clock = seconds(generation * SELECTION.generationSeconds);
      stepNemesis(run);
    }
    run.clock++;
    game.play(seconds(1));
    const text = JSON.stringify(takeCheckpoint(run));
    const { nemesis, stats } = v.parse(checkpointSchema, JSON.parse(text));
    expect([nemesis.generations.length, stats.killHistory.length]).toEqual([601, 3601]);
    expect(text.length).toBeLessThan(600_000);
  });
});
