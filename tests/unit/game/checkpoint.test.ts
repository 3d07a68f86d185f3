import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { MODE_IDS, RUN_SECONDS } from '../../../src/data/modes.ts';
import { SELECTION } from '../../../src/data/nemesis.ts';
import { DIRECTOR } from '../../../src/data/waves.ts';
import { FIELD, REPORT_DELAY } from '../../../src/data/world.ts';
import { summonBoss, woundBoss } from '../../../src/game/boss.ts';
import { checkpointSchema, restoreCheckpoint, takeCheckpoint } from '../../../src/game/checkpoint.ts';
import { dropPickup } from '../../../src/game/pickups.ts';
import { flood } from '../../../src/game/refill.ts';
import { BOSS_SLOT } from '../../../src/game/spawning.ts';
import { headingX } from '../../../src/rules/heading.ts';
import { Sandbox, seconds } from '../../support/game.ts';
import { distance, expectWithin } from '../../support/numbers.ts';
import { livingFodder } from '../../support/rig.ts';

/** Saves through JSON, and goes on in a new run. */
function resume({ run }: Sandbox) {
  const saved = v.parse(checkpointSchema, JSON.parse(JSON.stringify(takeCheckpoint(run))));
  const game = new Sandbox({}, { ...run.choices, seed: run.seed });
  restoreCheckpoint(game.run, saved);
  return game;
}

describe.each(MODE_IDS)('a checkpoint in %s', (mode) => {
  /** A fight that has just seen the swarm breed. */
  function midRun() {
    const game = new Sandbox({ dagger: 3, orbit: 5 }, { mode, ship: 'nautilus' });
    const { run } = game;
    run.cheats.god = true;
    run.clock = seconds(SELECTION.generationSeconds) - 5;
    run.ships[0].build.setPassive('crit', 2);
    run.ships[0].build.setExploit('edge', 1);
    run.ships[0].build.setGene('encircle', 2);
    run.ships[0].gun.switchTo('homing');
    Object.assign(game.ship, { rerolls: 1, banishes: 2, banished: ['axe'] });
    run.ships[0].health = 37.5;
    run.ships[0].ultimate.rechargeTicks = 500;
    flood(run, 400, 0);
    dropPickup(run, 'bomb', 1500, 100);
    game.play(40, { moveY: 1 });
    return game;
  }

  it('keeps the clock, the build, the health and the Nemesis', () => {
    const { run: before } = midRun();
    const game = resume({ run: before });
    const { run } = game;
    const { bodies, heavies } = takeCheckpoint(before);
    expect({
      ...takeCheckpoint(run),
      bodies,
      heavies,
      stats: { ...takeCheckpoint(run).stats, massSpawned: 0 },
    }).toEqual({
      ...takeCheckpoint(before),
      stats: { ...takeCheckpoint(before).stats, massSpawned: 0 },
    });
    expect([run.clock, run.ships[0].health, run.nemesis.generations.length]).toEqual([before.clock, 37.5, 2]);
    expect(run.ships[0].build.arsenal.map(({ stats }) => stats)).toEqual(
      before.ships[0].build.arsenal.map(({ stats }) => stats),
    );
    game.play(1);
    expect(run.orders.strains).toEqual(before.orders.strains);
    expect(run.sea.layout).toEqual(before.sea.layout);
  });

  it('keeps the combo and the way that the ship faces, which an older one may lack', () => {
    const before = midRun();
    before.run.ships[0].facing = -2;
    Object.assign(before.run.stats, { combo: 321.5, comboTicks: 40 });
    const { stats } = resume(before).run;
    const [ship] = resume(before).run.ships;
    expect([ship.facing, stats.combo, stats.comboTicks]).toEqual([-2, 321.5, 40]);

    const older = JSON.stringify(takeCheckpoint(before.run), (key, value) =>
      /^(facing|combo)/.test(key) ? undefined : value,
    );
    expect(v.parse(checkpointSchema, JSON.parse(older))).toMatchObject({ ships: [{ facing: 0 }], stats: { combo: 0 } });
  });

  it.each([30, FIELD.width / 2, FIELD.width - 30])('refills the swarm clear of a ship at %i', async (x) => {
    const saved = midRun();
    saved.ship.x = x;
    const game = resume(saved);
    const { ship } = game;
    game.play(1);
    const fodder = await livingFodder(game.swarm);
    expectWithin(fodder.length, saved.run.senses.report.liveFodder, 0.02);
    expect(Math.min(...fodder.map((body) => distance(body, ship)))).toBeGreaterThan(DIRECTOR.refillClearance - 20);
    // A reload must not be a way to send a siege away.
    if (mode === 'siege') expect(fodder.filter((body) => headingX(body.heading) * (ship.x - body.x) <= 0)).toEqual([]);
  });

  it('brings a boss back as hurt as it was, and no heavy in its name', () => {
    const saved = midRun();
    summonBoss(saved.run);
    saved.play(1);
    saved.setHealth(BOSS_SLOT, Math.round(saved.run.boss.maxHealth / 2));
    saved.play(20);
    const { id, health, maxHealth, phase } = saved.run.boss;
    const game = resume(saved);
    expect(game.run.director.heaviesOwed).toBe(0);
    game.play(1);
    expect(phase).toBeGreaterThan(0);
    expect(game.run).toMatchObject({
      boss: { id, health, maxHealth, phase, state: 'resting' },
      stats: { bossesMet: 1 },
    });
    expect(game.heavy(BOSS_SLOT).health).toBe(health);
  });

  it('lets a dying boss die again, and counts it once', () => {
    const saved = midRun();
    summonBoss(saved.run);
    woundBoss(saved.run, 0);
    const game = resume(saved);
    game.run.cheats.god = true;
    game.playUntil(() => game.run.boss.state === 'dying');
    expect(game.run.stats.bossesSlain).toBe(1);
  });

  it('keeps the cards on offer, and the world still until one is taken', () => {
    const saved = midRun();
    Object.assign(saved.ship, { bankedMutations: 1, stolen: ['mirror'] });
    saved.play(1);
    const game = resume(saved);
    const { run } = game;
    game.play(5);
    expect([run.ships[0].offer, run.clock]).toEqual([saved.ship.offer, saved.run.clock]);
    expect(run.ships[0].offer[0].kind).toBe('gene');
    game.play(REPORT_DELAY + 2, { pick: 0 });
    expect([run.ships[0].offer, run.ships[0].bankedMutations]).toEqual([undefined, 0]);
    expect(run.senses.enemies).toBeGreaterThan(0);
  });
});

it('goes on in Endless without winning again', () => {
  const saved = Sandbox.siege();
  Object.assign(saved.run, { clock: seconds(RUN_SECONDS + 5), endless: true });
  const game = resume(saved);
  game.play(2);
  expect(game.run).toMatchObject({ endless: true, outcome: undefined });
});

it.each([
  { clock: -1 },
  { health: null },
  { offer: [] },
  { genes: { mirror: 4 } },
  { exploits: { area: 1000 } },
  { offer: [{ kind: 'exploit', id: 'area', level: 1000 }] },
  { nemesis: { generations: [] } },
])('refuses a checkpoint with %j', (damage) => {
  const sound = takeCheckpoint(new Sandbox().run);
  const ships = [{ ...sound.ships[0], ...damage }];
  expect(v.is(checkpointSchema, { ...sound, ships, ...damage })).toBe(false);
});
