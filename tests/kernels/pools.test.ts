import { describe, expect, it } from 'vitest';
import { CAPS } from '../../src/data/caps.ts';
import { SORTING } from '../../src/data/crowd.ts';
import { BASE_SWARM, FIELD, MARGIN } from '../../src/data/world.ts';
import { drive } from '../../src/game/drive.ts';
import { Run } from '../../src/game/run.ts';
import { Spawner } from '../../src/game/spawning.ts';
import { FODDER_WORDS } from '../../src/rules/swarm-records.generated.ts';
import { BACKENDS, createSwarm } from '../support/engines.ts';
import { expectBetween, sum } from '../support/numbers.ts';
import { CENTRE, EVERYWHERE, livingFodder, Rig, STURDY, WHOLE_FIELD } from '../support/rig.ts';

/** The report's count of the living is true, and the slots in use fit their buffer. */
async function expectSound(rig: Rig) {
  const { size } = rig.swarm;
  expect(rig.report.tally.slotsUsed[0]).toBeLessThanOrEqual(size + Math.ceil(size * SORTING.slack));
  const fodder = await rig.fodder();
  expect(fodder.length).toBe(rig.report.liveFodder);
  const onGrid = (at: number, extent: number) => at > -MARGIN && at < extent + MARGIN;
  expect(fodder.filter(({ x, y }) => !onGrid(x, FIELD.width) || !onGrid(y, FIELD.height))).toEqual([]);
  return fodder;
}

describe.each(BACKENDS)('pools on the %s', (backend) => {
  it('reads back nothing from an empty swarm, before and after a tick', async () => {
    const rig = await Rig.open(backend);
    expect(await rig.fodder()).toEqual([]);
    await rig.step();
    expect(await rig.fodder()).toEqual([]);
  });

  it.each([BASE_SWARM, 73_331])('fills a swarm of %i exactly, and refuses the rest', async (size) => {
    const rig = await Rig.open(backend, size);
    rig.addFodder(size - 7, WHOLE_FIELD);
    rig.addFodder(size, { ...WHOLE_FIELD, health: 9 });
    const report = await rig.step(3, () => rig.addFodder(100, CENTRE));
    const fodder = await expectSound(rig);
    expect(fodder.length).toBe(size);
    expect(fodder.filter((body) => body.health === 9).length).toBe(7);
    expect(report.tally.asked[0]).toBe(2 * size - 7 + 300);
    expectBetween(fodder.filter((body) => body.proxy).length, BASE_SWARM - 1, BASE_SWARM + 1);
  });

  it.each([10_000, 25_000, 250_000])('makes one proxy for each body of a trickle at %i', async (size) => {
    const run = new Run(await createSwarm(backend, size), 1);
    run.cheats.noWaves = true;
    run.ships[0].build.setWeapon('dagger', 0);
    const spawner = new Spawner().reset(run, 'grunt', 'stream');
    await drive(run, 50, () => {
      for (let slice = 0; slice < 10; slice++) spawner.place(run, 0.1, CENTRE.x, CENTRE.y, 400, 400);
    });
    expect((await livingFodder(run.swarm)).filter((body) => body.proxy).length).toBe(50);
  });

  it('finds room for a whole new swarm among the sparks of the last', async () => {
    const rig = await Rig.open(backend);
    for (let wave = 1; wave <= 3; wave++) {
      rig.addFodder(BASE_SWARM, { ...WHOLE_FIELD, health: 1 });
      await rig.step();
      expect((await expectSound(rig)).length).toBe(BASE_SWARM);
      rig.addShape(EVERYWHERE);
      expect((await rig.step()).tally.fodderKills[0]).toBe(BASE_SWARM);
    }
  });

  it('loses no enemy in a churn that outruns the slack', async () => {
    const rig = await Rig.open(backend);
    const perTick = Math.ceil((BASE_SWARM * SORTING.slack) / 3);
    for (let round = 0; round < 8; round++) {
      await rig.step(11, (tick) => {
        rig.addFodder(perTick, { ...WHOLE_FIELD, x: CENTRE.x - MARGIN / 2, health: 1 });
        rig.addShape({ x: (tick * FIELD.width) / 11, dy: FIELD.height, radius: 40, fresh: 1 });
      });
      await expectSound(rig);
    }
    expect(rig.sums.escaped[0]).toBeGreaterThan(0);
    expect(rig.damage[0]).toBe(rig.sums.fodderKills[0]);
  });

  it('gives back the slots of the dead', async () => {
    const rig = await Rig.open(backend);
    rig.addFodder(BASE_SWARM, { ...WHOLE_FIELD, health: 1 });
    await rig.step(3 * SORTING.intervalTicks, (tick) => {
      if (tick === 0) rig.addShape(EVERYWHERE);
      if (tick === 1) rig.addFodder(5, CENTRE);
    });
    expect((await rig.swarm.snapshot()).fodder.length).toBe(5 * FODDER_WORDS);
  });

  it('takes as many patches and heavies as the caps allow', async () => {
    const rig = await Rig.open(backend);
    for (let index = 1; index <= CAPS.patches + 5; index++) rig.addFodder(1, { x: 30 * index, y: 100, health: index });
    let slot = 0;
    await rig.step(Math.ceil(CAPS.heavies / CAPS.arrivals), () => {
      for (let index = 0; index < CAPS.arrivals && slot < CAPS.heavies; index++) rig.addHeavy(slot++, CENTRE);
    });
    const healths = (await expectSound(rig)).map((body) => body.health).sort((a, b) => a - b);
    expect(healths).toEqual(Array.from({ length: CAPS.patches }, (_, index) => index + 1));
    // They all came on one spot, and part once they are no longer all thrown at the top speed.
    await rig.step(40);
    expect(new Set(rig.heavies().map(({ x, y }) => `${x} ${y}`)).size).toBeGreaterThan(0.9 * CAPS.heavies);
    expect(rig.heavies().length).toBe(CAPS.heavies);
  });

  it('lands the last shape that the cap allows, on fodder and heavies', async () => {
    const rig = await Rig.open(backend);
    rig.addFodder(1, CENTRE);
    rig.addHeavy(0, CENTRE);
    for (let index = 1; index < CAPS.shapes; index++) rig.addShape({ x: 40 + (index % 600), y: 100, radius: 1 });
    rig.addShape({ ...CENTRE, radius: 20, fresh: 1 });
    expect((await rig.step()).damageBy(0)).toBe(2);
  });

  it('drops the hits that the tile lists have no room for, and recovers', async () => {
    const rig = await Rig.open(backend);
    rig.addFodder(BASE_SWARM, WHOLE_FIELD);
    for (let index = 0; index < CAPS.shapes + 5; index++) rig.addShape(EVERYWHERE);
    await rig.step();
    const wounds = (await expectSound(rig)).map((body) => STURDY - body.health);
    expectBetween(Math.min(...wounds), 1, CAPS.shapes - 1);
    expect(rig.damage[0]).toBe(sum(wounds));

    rig.addShape({ ...EVERYWHERE, source: 1 });
    expect((await rig.step()).damageBy(1)).toBe(BASE_SWARM);
  });
});
