import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { BOSS_IDS } from '../../../src/data/boss.ts';
import { CAPS } from '../../../src/data/caps.ts';
import { MOTION } from '../../../src/data/enemies.ts';
import {
  ENDLESS_GIANT,
  GIANT,
  GIANT_ATTACKS,
  GIANT_IDS,
  GIANTS,
  type GiantId,
  LANE_GIANTS,
  RETINUE,
  RETINUES,
  SKELETON,
} from '../../../src/data/giants.ts';
import { MODE_IDS, MODES } from '../../../src/data/modes.ts';
import { ENDLESS } from '../../../src/data/siege.ts';
import { BASE_SWARM, REPORT_DELAY } from '../../../src/data/world.ts';
import { summonBoss } from '../../../src/game/boss.ts';
import { checkpointSchema, restoreCheckpoint, takeCheckpoint } from '../../../src/game/checkpoint.ts';
import { GIANT_BODIES, RETINUE_BODIES } from '../../../src/game/giants/bodies.ts';
import { summonGiant } from '../../../src/game/giants/giant.ts';
import { dueGiant, fullness } from '../../../src/game/giants/schedule.ts';
import { flood, keepAlive } from '../../../src/game/refill.ts';
import { BOSS_SLOT } from '../../../src/game/spawning.ts';
import { inUse, Sandbox, seconds } from '../../support/game.ts';
import { expectBetween, expectWithin } from '../../support/numbers.ts';

const DEADLY = 100_000;

function form(id: GiantId = 'vortex', game = new Sandbox()) {
  game.run.cheats.god = true;
  summonGiant(game.run, id);
  game.playUntil(() => game.run.giant.state === 'resting');
  game.play(1);
  return game;
}

/** Kills the fodder around the core, and spares the core. */
function carve(game: Sandbox, radius: number) {
  const { x, y } = game.run.giant.core;
  game.addShape(DEADLY, { x, y, radius, fresh: 1, sparesBoss: 1 });
  game.play(REPORT_DELAY + 6);
}

it('has bones enough for every body', () => {
  for (const body of [...Object.values(GIANT_BODIES), ...Object.values(RETINUE_BODIES)])
    expect(body.reduce((sum, { copies, bones }) => sum + copies * bones, 0)).toBeLessThanOrEqual(CAPS.bones);
});

describe.each(GIANT_IDS)('the %s', (id) => {
  it('forms whole, keeps its core covered, and warns of each attack', () => {
    const game = form(id);
    const { run } = game;
    const { giant } = run;
    expectWithin(giant.mass, GIANT.usualBodies, 0.02);
    for (const attack of GIANTS[id].attacks) {
      game.playUntil(() => giant.state === 'windup');
      expect([giant.attack, run.warnings.count > 0]).toEqual([attack, true]);
      expect(game.playUntil(() => giant.state === 'attacking')).toBe(GIANT_ATTACKS[attack].windupTicks);
      game.playUntil(() => giant.state === 'resting');
      expect(giant.exposure).toBeLessThan(0.1);
    }
    expect(game.events('bossShot').length).toBeGreaterThan(1);
  });
});

describe('a giant', () => {
  it.each([BASE_SWARM, 5000])('forms from a swarm of %i that is kept full', (size) => {
    const game = new Sandbox({}, { size });
    flood(game.run, BASE_SWARM, 0);
    keepAlive(game.run, size);
    game.play(REPORT_DELAY + 2);
    expectWithin(form('ray', game).run.giant.mass, GIANT.usualBodies, 0.15);
  });

  it('gathers once more if it is wiped out before it has a shape', () => {
    const game = new Sandbox();
    const { giant } = game.run;
    summonGiant(game.run, 'vortex');
    game.play(GIANT.gatherTicks + 30);
    carve(game, 1000);
    game.playUntil(() => giant.state !== 'forming');
    expectWithin(giant.mass, GIANT.usualBodies, 0.05);
  });

  it('is hurt in its core only through a hole, and then bursts and leaves a reward', () => {
    const game = form();
    const { giant, pickups, stats, senses } = game.run;
    const whole = giant.coreHealth;
    const stab = (damage: number) => {
      game.addShape(damage, { x: giant.core.x, y: giant.core.y, radius: 1, fresh: 1 });
      game.play(REPORT_DELAY + 2);
    };
    stab(whole / 2);
    expect(giant.coreHealth).toBeGreaterThan(0.99 * whole);
    carve(game, 120);
    game.playUntil(() => giant.exposure > 0.9, {}, seconds(1));
    stab(2 * whole);
    expect([giant.state, stats.giantsSlain]).toEqual(['dying', 1]);
    expect(inUse(pickups).map(({ kind }) => kind)).toEqual(expect.arrayContaining([...GIANT.reward.drops]));
    game.play(GIANT.deathTicks + REPORT_DELAY);
    expect([giant.state, senses.enemies]).toEqual(['absent', 0]);
  });

  it('dies when its mass is gone, and takes its core with it', () => {
    const game = form();
    carve(game, 1000);
    expect(game.run.giant.state).toBe('dying');
    game.play(REPORT_DELAY + 2);
    expect(game.run.senses.heavies.count).toBe(0);
  });

  it('regrows by swallowing a shoal', () => {
    const game = form();
    const { giant } = game.run;
    carve(game, 200);
    const wounded = giant.mass;
    game.playUntil(() => giant.fightTicks % GIANT.gulp.everyTicks === GIANT.gulp.everyTicks - 1);
    game.addFodder(80, giant.x - game.ship.x, giant.y - game.ship.y, 200);
    game.play(GIANT.gulp.ticks + REPORT_DELAY);
    expectWithin(giant.mass - wounded, 80, 0.1);
  });

  it('swallows no more than about what it has lost', () => {
    const game = form();
    const { giant } = game.run;
    carve(game, 120);
    game.playUntil(() => giant.fightTicks % GIANT.gulp.everyTicks === GIANT.gulp.everyTicks - 2 * REPORT_DELAY);
    game.addFodder(600, giant.x - game.ship.x, giant.y - game.ship.y, 480);
    game.play(GIANT.gulp.ticks + 3 * REPORT_DELAY);
    expectBetween(giant.mass / giant.fullMass, GIANT.gulp.below, 1.03);
  });

  it('breaks up without a reward if it is outlasted', () => {
    const game = form();
    const { giant, senses, pickups } = game.run;
    giant.fightTicks = GIANT.stayTicks;
    game.playUntil(() => giant.state === 'absent');
    game.play(REPORT_DELAY + 8);
    expect([giant.state, giant.members.mass(game.run), senses.heavies.count]).toEqual(['absent', 0, 0]);
    expect([senses.report.liveFodder, pickups.count]).toEqual([GIANT.usualBodies, 0]);
  });

  it('comes back from a checkpoint as wounded as it was, and not as a shoal as well', () => {
    const before = form('eel');
    carve(before, 150);
    before.run.giant.coreHealth = 123;
    const { mass, fullMass } = before.run.giant;
    const game = new Sandbox();
    game.run.cheats.god = true;
    restoreCheckpoint(game.run, v.parse(checkpointSchema, JSON.parse(JSON.stringify(takeCheckpoint(before.run)))));
    game.play(GIANT.formTicks + 1);
    expect(game.run.giant).toMatchObject({ id: 'eel', state: 'resting', fullMass, coreHealth: 123 });
    expectWithin(game.run.senses.report.liveFodder, mass, 0.02);
  });
});

describe('the schedule', () => {
  it('brings all three giants in every run of either mode', () => {
    const property = fc.property(fc.nat(), fc.constantFrom(...MODE_IDS), (seed, mode) => {
      const { run } = new Sandbox({}, { seed, mode });
      const ids = MODES[mode].giants.map(({ at }) => dueGiant(Object.assign(run, { clock: seconds(at) })).id);
      expect(ids.sort()).toEqual([...GIANT_IDS].sort());
    });
    fc.assert(property, { seed: 1, numRuns: 10 });
  });

  it('goes on through Endless', () => {
    const { run } = Sandbox.siege();
    Object.assign(run, { endless: true, clock: seconds(ENDLESS_GIANT.firstAt + 4 * ENDLESS.bossEverySeconds) });
    expect(dueGiant(run).bodies).toBe(ENDLESS_GIANT.bodies);
    run.clock++;
    expect(dueGiant(run)).toBeUndefined();
  });

  it.each([BASE_SWARM, 10_000])('feeds the next giant in Lane with what swims past, at %i', (size) => {
    const game = new Sandbox({}, { size });
    const { run } = game;
    const [{ at, bodies, meal }] = LANE_GIANTS;
    game.addFodder(100, -300, -300, 200, 'runner');
    game.play(seconds(4));
    expectWithin(fullness(run), 100 / meal, 0.02);
    run.clock = seconds(at);
    run.cheats.noWaves = false;
    game.play(1);
    expectWithin(run.giant.fullMass, bodies * (1 + (GIANT.mostGrowth * 100) / meal), 0.001);
    expect([run.giant.state, run.giant.fed]).toEqual(['forming', 0]);
  });
});

it.each(BOSS_IDS)('dresses the boss "%s" in swarm, which dies with it', (id) => {
  const game = new Sandbox({}, { seed: BOSS_IDS.indexOf(id) });
  const { run } = game;
  run.cheats.god = true;
  summonBoss(run);
  game.play(RETINUE.gatherTicks + 30);
  const worn = () => run.senses.report.tally.members[SKELETON.boss];
  expect([run.boss.id, game.heavy(BOSS_SLOT).motion]).toEqual([id, MOTION.steered]);
  expectBetween(worn(), RETINUES[id].bodies - 2, RETINUES[id].bodies + 5);
  game.setHealth(BOSS_SLOT, 0);
  game.play(seconds(2));
  expect(worn()).toBe(0);
});
