// Pools hold all that a legal run can put in them, and numbers stay in range through 300 minutes of Endless.
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { ATTACKS } from '../../../src/data/boss.ts';
import { CAPS } from '../../../src/data/caps.ts';
import { DIFFICULTIES } from '../../../src/data/difficulties.ts';
import { FODDER_TYPES, HEAVY_TYPES, type HeavyName, MOTION, SPITTER } from '../../../src/data/enemies.ts';
import { EXPLOIT_IDS } from '../../../src/data/exploits.ts';
import { FAMILIES, MAX_GENE_LEVEL, SELECTION, TRAIT_IDS } from '../../../src/data/nemesis.ts';
import { PASSIVE_IDS, PASSIVES } from '../../../src/data/passives.ts';
import { ULTIMATE } from '../../../src/data/player.ts';
import { SHIP_IDS } from '../../../src/data/ships.ts';
import { GUN, GUN_MODES, SUPPLIES } from '../../../src/data/siege.ts';
import {
  AXE,
  DAGGER,
  EVOLVED_LEVEL,
  FLAME,
  LASER,
  MINES,
  SHOCKWAVE,
  SIREN,
  WEAPON_IDS,
  type WeaponId,
  type WeaponStats,
} from '../../../src/data/weapons.ts';
import { FIELD, MARGIN, REPORT_DELAY, TICK_SECONDS } from '../../../src/data/world.ts';
import { summonBoss } from '../../../src/game/boss.ts';
import { Build } from '../../../src/game/build.ts';
import { checkpointSchema, takeCheckpoint } from '../../../src/game/checkpoint.ts';
import { stepNemesis } from '../../../src/game/nemesis.ts';
import { dropPickup } from '../../../src/game/pickups.ts';
import { growthAt, spawnHeavy, toughnessOf } from '../../../src/game/spawning.ts';
import { inUse, Sandbox, seconds } from '../../support/game.ts';
import { expectWithin, sum } from '../../support/numbers.ts';

const diagonal = (margin: number) => Math.hypot(FIELD.width + margin, FIELD.height + margin);

/** The longest that one shot can last, in seconds. */
const LIFETIMES: Record<WeaponId, (stats: WeaponStats, evolved: boolean) => number> = {
  dagger: ({ speed }) => diagonal(DAGGER.overshoot) / speed,
  sword: () => 0,
  laser: () => 0,
  lightning: () => 0,
  light: ({ speed, bounces }) => ((bounces + 1) * (FIELD.height + speed * TICK_SECONDS) * Math.SQRT2) / speed,
  axe: ({ speed }, evolved) =>
    evolved
      ? AXE.spiralReach / (speed * AXE.spiralGrowth)
      : (2 * speed) / AXE.gravity + Math.sqrt((2 * (FIELD.height + MARGIN)) / AXE.gravity),
  well: ({ speed, duration }) => diagonal(MARGIN) / speed + duration,
  blight: ({ speed }) => (2 * diagonal(MARGIN)) / speed,
  flame: ({ duration }) => duration + FLAME.puffs * FLAME.puffTicks * TICK_SECONDS,
  frost: ({ speed, duration }) => diagonal(MARGIN) / speed + duration,
  siren: () => SIREN.mostTicks * TICK_SECONDS,
  lure: ({ duration }) => duration,
  shockwave: ({ size, speed, count }) => size / speed + count * SHOCKWAVE.gapTicks * TICK_SECONDS,
  orbit: ({ duration }) => duration,
  mines: ({ duration }) => duration + MINES.cluster.fuseTicks * TICK_SECONDS,
  colony: ({ duration }) => duration,
};

/** More than is legal: every passive and gene at its most, exploits from an old save, and every synergy. */
function maxOut(build: Build) {
  for (const id of PASSIVE_IDS) build.setPassive(id, PASSIVES[id].levels);
  for (const id of TRAIT_IDS) build.setGene(id, MAX_GENE_LEVEL);
  for (const id of EXPLOIT_IDS) build.setExploit(id, FAMILIES.includes(id) ? 300 : 5);
  return build;
}

const volleys = (lifetime: number, cooldown: number, { shipType }: Build) =>
  Math.ceil(((lifetime + 2 * TICK_SECONDS) * (1 + (shipType.stillRate ?? 0))) / cooldown);

/** The most projectiles that a weapon can have in flight, at any level. */
function mostShots(build: Build, id: WeaponId) {
  const byLevel = Array.from({ length: EVOLVED_LEVEL }, (_, index) => {
    const stats = build.statsAt(id, index + 1);
    const lifetime = LIFETIMES[id](stats, index + 1 === EVOLVED_LEVEL);
    return lifetime && Math.max(stats.count, 1) * volleys(lifetime, stats.cooldown, build);
  });
  const fired = Math.max(...byLevel);
  // Every mine may burst at once, each while its cluster is launched.
  if (id === 'mines') return fired * MINES.cluster.count + 1;
  return id === 'flame' ? fired * FLAME.puffs : fired;
}

const mostBullets = (build: Build) =>
  Math.max(
    ...Object.values(GUN_MODES).map(
      ({ shots, cooldown }) => shots * volleys(GUN.seconds, cooldown / (1 + build.bonus('rate')), build),
    ),
  );

/** Supplies lie for longer than they take to come, so a ship can set off this many bombs at once. */
const MOST_BOMBS = Math.ceil(SUPPLIES.lastsTicks / SUPPLIES.everyTicks);
const MOST_BEAMS = 2 ** (LASER.forkDepth + 1) - 1;

/** Speed ends most shots sooner, but lobs an axe higher and adds an orbiting blade. */
const maxedBuilds = () =>
  SHIP_IDS.flatMap((id) =>
    [0, 1, PASSIVES.speed.levels].map((speed) => {
      const build = maxOut(new Build(id));
      for (const weapon of WEAPON_IDS) build.setWeapon(weapon, 1);
      build.setPassive('speed', speed);
      if (speed < PASSIVES.speed.levels) build.setExploit('speed', 0);
      return build;
    }),
  );

const BUILDS = maxedBuilds();
/** Exploits come only from saves of one ship. */
const CREW_BUILDS = maxedBuilds();
for (const build of CREW_BUILDS) for (const id of EXPLOIT_IDS) build.setExploit(id, 0);

/** The most of something that any ship's weapon slots can add up to. */
const busiest = (ofWeapon: (build: Build, id: WeaponId) => number, builds = BUILDS) =>
  Math.max(
    ...builds.map((build) => {
      const amounts = WEAPON_IDS.map((id) => ofWeapon(build, id)).sort((a, b) => b - a);
      return sum(amounts.slice(0, build.weaponSlots)) + mostBullets(build) + MOST_BOMBS;
    }),
  );

describe('the busiest legal build', () => {
  it('fits its pools, by the data tables', () => {
    expect(busiest(mostShots)).toBeLessThanOrEqual(CAPS.projectilesPerShip);
    for (const build of BUILDS)
      expect(mostShots(build, 'dagger') + mostBullets(build)).toBeLessThanOrEqual(CAPS.dartsPerShip);
    expect(MOST_BEAMS).toBeLessThanOrEqual(CAPS.beamsPerShip);
  });

  it('has its hit shapes carried by the swarm, for a whole crew', () => {
    const mostShapes = (build: Build, id: WeaponId) => {
      const { count, bounces } = build.statsAt(id, EVOLVED_LEVEL);
      const instant = { sword: 1, laser: MOST_BEAMS, lightning: 1 + count * bounces };
      // A mine has a shape only as it bursts, and its cluster bursts later.
      return instant[id] ?? mostShots(build, id) / (id === 'mines' ? MINES.cluster.count : 1);
    };
    const ultimate = 1;
    expect(CAPS.ships * (busiest(mostShapes, CREW_BUILDS) + ultimate)).toBeLessThanOrEqual(CAPS.shapes);
  });

  it('stays within those bounds in play, and has room for a bomb', () => {
    const held = ['mines', 'light', 'colony', 'dagger', 'orbit'] as const;
    const game = new Sandbox(Object.fromEntries(held.map((id) => [id, EVOLVED_LEVEL])), {
      mode: 'siege',
      ship: 'anemone',
    });
    const { ship } = game;
    maxOut(ship.build).setExploit('speed', 0);
    Object.assign(ship, { x: 30, y: 30 });
    // A steered heavy stays where the boss is, however it is knocked.
    Object.assign(game.run.boss, { x: FIELD.width - 30, y: FIELD.height - 30 });
    game.addDummy(0, 0, { health: 2 ** 40, motion: MOTION.steered });
    game.play(seconds(14));
    dropPickup(game.run, 'bomb', ship.x, ship.y);
    game.playUntil(() => game.events('bomb').length > 0);
    const flying = (id: string) =>
      inUse(ship.projectiles).filter(({ sourceSlot }) => ship.build.sources[sourceSlot] === id).length;
    expect(held.filter((id) => flying(id) === 0 || flying(id) > mostShots(ship.build, id))).toEqual([]);
    expect(flying('bomb')).toBe(1);
    expect(ship.projectiles.peak).toBeGreaterThan(500);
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
