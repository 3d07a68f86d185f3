import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CAPS } from '../../src/data/caps.ts';
import { FIELD, TICK_RATE } from '../../src/data/world.ts';
import { DART } from '../../src/rules/hits.ts';
import { SHAPE_KIND } from '../../src/rules/shapes.ts';
import { snapPlace } from '../../src/swarm/orders.ts';
import { BACKENDS } from '../support/engines.ts';
import { expectBetween, sum } from '../support/numbers.ts';
import { CENTRE, GRAZE, Rig, STURDY, WHOLE_FIELD } from '../support/rig.ts';

const RADIUS = 11;

interface Throw {
  x: number;
  y: number;
  dx: number;
  dy: number;
}

const snapped = (path: Throw) =>
  Object.fromEntries(Object.entries(path).map(([name, pixels]) => [name, snapPlace(pixels)]));

/** Flies darts as the game does, from an unarmed tick one stride back. Each has the slot and source of its index. */
function fly(rig: Rig, ticks: number, throws: Throw[]) {
  return rig.step(ticks + 1, (age) => {
    for (const [slot, { x, y, dx, dy }] of throws.map(snapped).entries()) {
      const path = { x: x + dx * (age - 1), y: y + dy * (age - 1), dx, dy, radius: RADIUS };
      const arming = { damage: age === 0 ? 0 : GRAZE, fresh: age === 1 ? 1 : 0 };
      rig.addShape({ kind: SHAPE_KIND.dart, ...path, ...arming, slot, source: slot % CAPS.damageSources });
    }
  });
}

/** A dart in each of evenly spaced rows, flying right. */
function rowsOfDarts(count: number, x: number, dx: number) {
  return Array.from({ length: count }, (_, row) => ({ x, y: (FIELD.height * (row + 1)) / (count + 1), dx, dy: 0 }));
}

const share = (least: number, most: number) =>
  fc.integer({ min: 0, max: 1000 }).map((n) => least + (n / 1000) * (most - least));

describe.each(BACKENDS)('darts on the %s', (backend) => {
  it.each(['fodder', 'heavy'] as const)('never tunnel through %s, at any speed, angle or offset', async (victim) => {
    const shot = fc.record({ stride: share(8, 250), angle: share(0, 7), offset: share(-0.8, 0.8), lead: share(0, 2) });
    const property = fc.asyncProperty(shot, async ({ stride, angle, offset, lead }) => {
      const rig = await Rig.open(backend);
      if (victim === 'fodder') rig.addFodder(1, CENTRE);
      else rig.addHeavy(0, { ...CENTRE, radius: 20, speed: 300 });
      await rig.step();
      const [body] = [...(await rig.fodder()), ...rig.heavies()];
      // Aimed as the victim sees it, from outside its reach, so that the two would pass `offset` reaches apart.
      const reach = RADIUS + body.radius;
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      const back = reach + lead * stride;
      const x = body.x - cos * back - sin * offset * reach;
      const y = body.y - sin * back + cos * offset * reach;
      const report = await fly(rig, 8, [
        { x, y, dx: cos * stride + body.vx / TICK_RATE, dy: sin * stride + body.vy / TICK_RATE },
      ]);
      expect(rig.damage[0]).toBe(1);
      expect(report.tally.darts[0]).toBe(DART.spent);
    });
    await fc.assert(property, { seed: 1, numRuns: 30, unbiased: true, endOnFailure: true });
  });

  it.each([15, 200])('wound only the first in line, at %i px a tick', async (dx) => {
    const rig = await Rig.open(backend);
    const throws = rowsOfDarts(2, 400, dx);
    const [fodderFirst, heavyFirst] = throws.map(({ y }) => y);
    rig.addFodder(6, { x: 700, y: fodderFirst, width: 180 });
    rig.addHeavy(0, { x: 900, y: fodderFirst });
    rig.addHeavy(1, { x: 680, y: heavyFirst });
    rig.addHeavy(2, { x: 600, y: heavyFirst });
    rig.addFodder(6, { x: 900, y: heavyFirst, width: 180 });
    await fly(rig, 600 / dx, throws);

    const fodder = (await rig.fodder()).sort((a, b) => a.x - b.x);
    expect(fodder.filter((body) => body.health < STURDY)).toEqual([fodder[0]]);
    expect(rig.heavies().map((body) => 10_000 - body.health)).toEqual([0, 0, 1]);
  });

  it('wound every krill that they pass, and stop at what is behind', async () => {
    const rig = await Rig.open(backend);
    rig.orders.scene.pace = 0;
    for (const x of [500, 600, 700]) rig.addFodder(1, { x, y: CENTRE.y, serial: x }, 'krill');
    for (const x of [800, 900]) rig.addFodder(1, { x, y: CENTRE.y, serial: x });
    const report = await fly(rig, 14, rowsOfDarts(1, 400, 40));
    const fodder = (await rig.fodder()).sort((a, b) => a.x - b.x);
    expect([...fodder.map(({ health }) => STURDY - health), report.tally.darts[0]]).toEqual([
      1,
      1,
      1,
      1,
      0,
      DART.spent,
    ]);
  });

  it('tell apart two in line that share an id', async () => {
    const rig = await Rig.open(backend);
    for (const x of [500, 560]) rig.addFodder(1, { x, y: CENTRE.y, serial: 7 });
    await fly(rig, 2, rowsOfDarts(1, 400, 250));
    expect(rig.damage[0]).toBe(1);
  });

  it('have one victim each in a full field, and hurt nothing once spent', async () => {
    const rig = await Rig.open(backend);
    rig.addFodder(rig.swarm.size, WHOLE_FIELD);
    await fly(rig, 40, rowsOfDarts(CAPS.damageSources, 300, 25));
    expect(rig.damage).toEqual(Array(CAPS.damageSources).fill(1));
  });

  it.each([10_000, 40_000])("wound about one body's mass each at %i", async (size) => {
    const rig = await Rig.open(backend, size);
    rig.addFodder(size / 4, { ...WHOLE_FIELD, width: FIELD.width / 4 });
    const throws = rowsOfDarts(100, CENTRE.x - FIELD.width / 8 - 40, 25);
    const report = await fly(rig, 16, throws);
    expect(new Set(report.tally.darts.slice(0, throws.length))).toEqual(new Set([DART.spent]));
    // From a shoal's edge, the first proxy is half a body away if they are evenly spread, and a whole one if at random.
    const wounds = (await rig.fodder()).map(({ health }) => STURDY - health);
    expectBetween(sum(wounds) / rig.enemiesPerBody / throws.length, 0.5, 1.1);
    expect(sum(rig.damage), 'each is credited with its one proxy').toBe(throws.length);
  });

  it.each([
    ['was spent', 20],
    ['had just chosen its victim', 3],
    ['was still flying', 1],
  ])('start afresh in the slot of one that %s', async (_, ticks) => {
    const rig = await Rig.open(backend);
    const [first, second] = rowsOfDarts(2, 400, 20);
    rig.addHeavy(0, { x: first.x + 3.5 * first.dx + RADIUS + 30, y: first.y, radius: 30 });
    rig.addHeavy(1, { x: 700, y: second.y });
    await fly(rig, ticks, [first]);
    await fly(rig, 20, [second]);
    expect(rig.heavies().map((body) => 10_000 - body.health)).toEqual([ticks > 3 ? 1 : 0, 1]);
  });
});
