import { describe, expect, it } from 'vitest';
import { FODDER, SEPARATION } from '../../src/data/crowd.ts';
import { FODDER_TYPES, type FodderName, HEAVY_TYPES } from '../../src/data/enemies.ts';
import { BASE_SWARM, FIELD, TICK_RATE, TILE } from '../../src/data/world.ts';
import type { FloatBody } from '../../src/rules/swarm-records.generated.ts';
import { spacingOf, tileAt } from '../../src/swarm/grids.ts';
import { BACKENDS } from '../support/engines.ts';
import { distance, expectBetween, expectWithin, mean } from '../support/numbers.ts';
import { CENTRE, Rig, WHOLE_FIELD } from '../support/rig.ts';

/** From 0 for angles that are evenly spread to 1 for angles that are all the same. */
function alignment(angles: number[]) {
  return Math.hypot(mean(angles.map(Math.cos)), mean(angles.map(Math.sin)));
}

function nearestNeighbour(body: FloatBody, crowd: FloatBody[]) {
  const others = crowd.filter((other) => other !== body && Math.abs(other.x - body.x) < 2 * FODDER.spacing);
  return others.reduce((best, other) => (distance(body, other) < distance(body, best) ? other : best));
}

describe.each(BACKENDS)('the crowd on the %s', (backend) => {
  it.each([BASE_SWARM, 20_000])(
    'mills round the player at %i, with its volume and no jitter or lattice',
    async (size) => {
      const bodies = 200;
      const rig = await Rig.open(backend, size);
      rig.placePlayer(CENTRE.x, CENTRE.y);
      rig.addFodder(
        bodies * rig.enemiesPerBody,
        { x: CENTRE.x + 150, y: CENTRE.y, width: 320, height: 320 },
        'goblin',
        'seek',
      );
      await rig.fastForward(6 * TICK_RATE);
      const snapshots: FloatBody[][] = [];
      for (let index = 0; index < 3; index++) {
        snapshots.push((await rig.fodder()).sort((a, b) => a.id - b.id));
        await rig.step();
      }
      const [crowd, next, last] = snapshots;

      // The mean distance from the centre of an even disc is two thirds of its radius.
      const area = Math.PI * (1.5 * mean(crowd.map((body) => distance(body, CENTRE)))) ** 2;
      const bearing = (body: FloatBody) => Math.atan2(body.y - CENTRE.y, body.x - CENTRE.x);
      const circling = mean(crowd.map((body) => body.vy * Math.cos(bearing(body)) - body.vx * Math.sin(bearing(body))));
      const midpoint = (a: FloatBody, b: FloatBody) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
      const jitter = mean(next.map((body, index) => distance(body, midpoint(crowd[index], last[index]))));
      const pairs = crowd.slice(0, bodies).map((body) => [body, nearestNeighbour(body, crowd)]);
      const squareness = alignment(pairs.map(([a, b]) => 4 * Math.atan2(b.y - a.y, b.x - a.x)));
      const gridLock = alignment(crowd.map(({ x }) => (2 * Math.PI * x) / (spacingOf(size) * SEPARATION.cellWidth)));
      const gap = mean(pairs.map(([a, b]) => distance(a, b))) / spacingOf(size);

      expectBetween(area / (bodies * FODDER.spacing ** 2), 0.8, 2, 'area, in packed areas');
      expect(new Set(crowd.map((body) => Math.floor((4 * bearing(body)) / Math.PI))).size, 'octants reached').toBe(8);
      expect(Math.abs(circling)).toBeGreaterThan(0.25 * FODDER_TYPES.goblin.speed);
      expect(jitter, 'pixels off a straight path in a tick').toBeLessThan(0.15);
      expect(squareness).toBeLessThan(0.25);
      expect(gridLock).toBeLessThan(0.2);
      expect(gap, 'gap to the nearest neighbour, in spacings').toBeGreaterThan(0.5);
    },
  );

  it.each([BASE_SWARM, 10_000])('disperses from one spot at %i', async (size) => {
    const rig = await Rig.open(backend, size);
    rig.addFodder(size, { x: 0.75 * FIELD.width, y: CENTRE.y });
    await rig.fastForward(3 * TICK_RATE);
    const fodder = await rig.fodder();
    const area = new Set(fodder.map(({ x, y }) => tileAt(x, y))).size * TILE ** 2;
    expect(fodder.length).toBe(size);
    expect(area / (BASE_SWARM * FODDER.spacing ** 2), 'area, in packed areas').toBeGreaterThan(0.4);
  });

  it.each([BASE_SWARM, 10_000])('lets each type keep its speed in a full field of %i', async (size) => {
    const rig = await Rig.open(backend, size);
    // Those with quirks change speed from moment to moment: see kinds.test.ts.
    const names = Object.keys(FODDER_TYPES).filter((name) => !FODDER_TYPES[name].quirks) as FodderName[];
    for (const [index, name] of names.entries())
      rig.addFodder(Math.floor(size / names.length), { ...WHOLE_FIELD, serial: 1000 * index }, name);
    const heavies = Object.values(HEAVY_TYPES).filter((type) => type.speed > 0);
    for (const [slot, { speed, radius }] of heavies.entries())
      rig.addHeavy(slot, { x: FIELD.width, y: (FIELD.height * (slot + 0.5)) / heavies.length, speed, radius });
    await rig.fastForward(2 * TICK_RATE);

    const fodder = await rig.fodder();
    for (const name of names) {
      const { kind, speed } = FODDER_TYPES[name];
      const pace = mean(fodder.filter((body) => body.kind === kind).map((body) => -body.vx));
      expectWithin(pace, speed, 0.25, name);
    }
    for (const [slot, { speed }] of heavies.entries()) expectWithin(-rig.heavy(slot).vx, speed, 0.25);
  });

  it('parts round a heavy', async () => {
    const rig = await Rig.open(backend);
    rig.addHeavy(0, { ...CENTRE, radius: 50 });
    rig.addFodder(300, { x: CENTRE.x + 260, y: CENTRE.y, width: 400, height: 300 });
    await rig.fastForward(2 * TICK_RATE);
    const gaps = (await rig.fodder()).map((body) => distance(body, rig.heavy(0)));
    expectBetween(Math.min(...gaps), 40, 50 + 2 * FODDER.spacing);
  });
});
