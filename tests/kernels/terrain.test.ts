import { describe, expect, it } from 'vitest';
import { STEERING } from '../../src/data/crowd.ts';
import { FODDER_TYPES, MOTION } from '../../src/data/enemies.ts';
import { VENTS } from '../../src/data/seas.ts';
import { STATE, STIMULUS } from '../../src/data/states.ts';
import { BASE_SWARM, SCROLL_SPEED, TICK_RATE, TICK_SECONDS } from '../../src/data/world.ts';
import { hashSwarm } from '../../src/swarm/snapshot.ts';
import { alongStrip, buildTerrain, type SeaShape } from '../../src/swarm/terrain.ts';
import { BACKENDS } from '../support/engines.ts';
import { distance, expectBetween, expectWithin, mean } from '../support/numbers.ts';
import { CENTRE, EVERYWHERE, Rig } from '../support/rig.ts';

const RADIUS = 90;
const BOULDER = { rock: (x, y) => Math.hypot(alongStrip(x - CENTRE.x), y - CENTRE.y) - RADIUS };
/** Rock below the middle row. */
const FLOOR = { rock: (_, y) => CENTRE.y - y };
const nearest = (bodies, point = CENTRE) => Math.min(...bodies.map((body) => distance(body, point)));

async function open(backend, shape: SeaShape, size = BASE_SWARM) {
  const rig = await Rig.open(backend, size);
  rig.orders.terrain = buildTerrain(shape);
  return rig;
}

describe.each(BACKENDS)('on the %s', (backend) => {
  it.each([BASE_SWARM, 40_000])(
    'a scrolling boulder splits the tide, crisply, and holds none back (%i)',
    async (size) => {
      const rig = await open(backend, BOULDER, size);
      const { scene } = rig.orders;
      scene.terrainSpeed = SCROLL_SPEED;
      const play = (seconds) =>
        rig.fastForward(seconds * TICK_RATE, () => (scene.terrainShift += SCROLL_SPEED * TICK_SECONDS));
      const boulder = () => ({ x: CENTRE.x - scene.terrainShift, y: CENTRE.y });
      rig.addFodder(
        120 * rig.enemiesPerBody,
        { x: CENTRE.x + RADIUS + 170, y: CENTRE.y, width: 300, height: 160 },
        'runner',
      );
      rig.addHeavy(0, { x: CENTRE.x + RADIUS + 80, y: CENTRE.y, speed: 160 });
      await play(2);
      const fodder = await rig.fodder();
      expectWithin(nearest(fodder, boulder()), RADIUS + scene.spacing / 2, 0.05);
      expect(distance(rig.heavy(0), boulder())).toBeGreaterThan(RADIUS + 20);
      const abreast = fodder.filter(({ x }) => Math.abs(x - boulder().x) < RADIUS / 2);
      expect(new Set(abreast.map(({ y }) => Math.sign(y - CENTRE.y)))).toEqual(new Set([-1, 1]));
      await play(3.5);
      expect([...(await rig.fodder()), rig.heavy(0)].filter(({ x }) => x > boulder().x)).toEqual([]);
    },
  );

  it.each([BASE_SWARM, 40_000])('a wall holds against fodder that is thrown at it in every tick (%i)', async (size) => {
    const rig = await open(backend, FLOOR, size);
    rig.addFodder(60 * rig.enemiesPerBody, { x: CENTRE.x, y: CENTRE.y - 70, width: 300, height: 80, heading: 3 });
    const deepest = [];
    for (let turn = 0; turn < 5; turn++) {
      await rig.step(7, () => rig.addShape({ ...EVERYWHERE, y: CENTRE.y - 300, recoil: 900 }));
      deepest.push(Math.max(...(await rig.fodder()).map(({ y }) => y - CENTRE.y)));
    }
    // A blow in a tick without steering can throw a body one stride, and no farther.
    expect(Math.max(...deepest)).toBeLessThan(STEERING.maxVelocity * TICK_SECONDS);
    expect(deepest.at(-1)).toBeGreaterThan(-15);
  });

  it('narrows funnel a wide shoal, and let all of it through', async () => {
    const halfWidth = (x) => 60 + 0.5 * Math.max(alongStrip(x - CENTRE.x), 0);
    const rig = await open(backend, { rock: (x, y) => halfWidth(x) - Math.abs(y - CENTRE.y) });
    rig.addFodder(150, { x: CENTRE.x + 560, y: CENTRE.y, width: 160, height: 520 }, 'mite');
    await rig.fastForward(5.5 * TICK_RATE);
    const fodder = await rig.fodder();
    expect(fodder).toHaveLength(150);
    expect(fodder.filter(({ x, y }) => x > CENTRE.x || Math.abs(y - CENTRE.y) > 60)).toEqual([]);
  });

  it('seekers find their way round a long ridge, to a ship that hugs its far side', async () => {
    const ridge = (x, y) => Math.hypot(alongStrip(x - CENTRE.x), Math.max(Math.abs(y - CENTRE.y) - 200, 0)) - 60;
    const rig = await open(backend, { rock: ridge });
    const ship = { x: CENTRE.x - 76, y: CENTRE.y };
    rig.placePlayer(ship.x, ship.y);
    rig.addFodder(12, { x: CENTRE.x + 200, y: CENTRE.y, width: 60, height: 60 }, 'mite', 'seek');
    rig.addHeavy(0, { x: CENTRE.x + 130, y: CENTRE.y, speed: 200, contactDamage: 5, motion: MOTION.seek });
    await rig.fastForward(6 * TICK_RATE);
    expect([...(await rig.fodder()), rig.heavy(0)].filter((body) => distance(body, ship) > 130)).toEqual([]);
    expect(Math.min(rig.sums.contact[0], rig.sums.blow[0])).toBeGreaterThan(0);
  });

  it('nothing is spawned inside rock, and a boss passes over it', async () => {
    const rig = await open(backend, BOULDER);
    for (const heading of [0, 2]) rig.addFodder(100, { ...CENTRE, width: 200, height: 200, heading });
    rig.addHeavy(1, { ...CENTRE, y: CENTRE.y + 5 });
    rig.addHeavy(0, { ...CENTRE, motion: MOTION.steered });
    Object.assign(rig.orders.skeletons[0], CENTRE);
    await rig.step();
    expect(nearest([...(await rig.fodder()), rig.heavy(1)])).toBeGreaterThan(RADIUS - 2);
    expect(rig.heavy(0)).toMatchObject(CENTRE);
  });

  it('rock that scrolls into ice breaks it, and leaves none inside', async () => {
    const rig = await open(backend, BOULDER);
    const { scene, sources } = rig.orders;
    sources[0].duration = 8;
    rig.addFodder(10, { x: CENTRE.x - RADIUS - 50, y: CENTRE.y, width: 30, height: 90 });
    await rig.step(2, () => rig.addShape({ ...EVERYWHERE, stimulus: STIMULUS.frost }));
    expect(new Set((await rig.fodder()).map(({ state }) => state))).toEqual(new Set([STATE.frozen]));
    scene.terrainSpeed = SCROLL_SPEED;
    await rig.fastForward(2 * TICK_RATE, () => (scene.terrainShift += SCROLL_SPEED * TICK_SECONDS));
    expect(nearest(await rig.fodder(), { x: CENTRE.x - scene.terrainShift, y: CENTRE.y })).toBeGreaterThan(RADIUS - 3);
  });

  it('a current adds its speed to fodder and heavies, until the terrain is changed', async () => {
    const rig = await open(backend, { current: () => [-100, 0] });
    rig.addFodder(40, { x: 1700, y: CENTRE.y, width: 300, height: 600 });
    rig.addHeavy(0, { x: 1700, y: 100, speed: 50 });
    for (const current of [-100, 40]) {
      rig.orders.terrain = buildTerrain({ current: () => [current, 0] });
      await rig.step(TICK_RATE);
      expectWithin(-mean((await rig.fodder()).map(({ vx }) => vx)), FODDER_TYPES.grunt.speed - current, 0.08);
      expect(rig.heavy(0).vx).toBeCloseTo(current - 50, -1);
    }
  });

  it('a vent lights only what is over it, only while it erupts, and is credited', async () => {
    const rig = await open(backend, { vents: [{ ...CENTRE, group: 1 }] });
    Object.assign(rig.orders.sources[VENTS.sourceSlot], { stateDamage: 2, duration: 3 });
    rig.orders.scene.pace = 0;
    rig.addFodder(400, { ...CENTRE, width: 600, height: 600 });
    const burning = async () => (await rig.fodder()).filter(({ state }) => state === STATE.burning);
    rig.orders.scene.erupting = 0b101;
    await rig.step(16);
    expect(await burning()).toEqual([]);
    rig.orders.scene.erupting = 0b010;
    await rig.step();
    const lit = await burning();
    expectWithin(lit.length, (400 * Math.PI * VENTS.radius ** 2) / 600 ** 2, 0.3);
    expect(lit.filter((body) => distance(body, CENTRE) > 1.6 * VENTS.radius)).toEqual([]);
    await rig.step(16);
    expect(rig.damage.flatMap((damage, source) => (damage > 0 ? [source] : []))).toEqual([VENTS.sourceSlot]);
  });
});

it('keeps a wall crisp at a million, and the same on both back ends at 40,000', async () => {
  const play = async (backend, size) => {
    const rig = await open(backend, BOULDER, size);
    rig.addFodder(60 * rig.enemiesPerBody, { ...CENTRE, x: CENTRE.x + RADIUS, width: 120, height: 220 }, 'mite');
    await rig.step(30);
    return rig;
  };
  expectBetween(nearest(await (await play('gpu', 1_000_000)).fodder()), RADIUS - 1, RADIUS + 4);
  const hashes = [];
  for (const backend of BACKENDS) hashes.push(hashSwarm(await (await play(backend, 40_000)).swarm.snapshot()));
  expect(hashes[0]).toBe(hashes[1]);
});
