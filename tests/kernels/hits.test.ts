import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CAPS } from '../../src/data/caps.ts';
import { FODDER, STEERING } from '../../src/data/crowd.ts';
import { FODDER_TYPES, HIT_ROLL, MOTION } from '../../src/data/enemies.ts';
import { PLAYER, ULTIMATE } from '../../src/data/player.ts';
import { BASE_SWARM, FIELD, MARGIN } from '../../src/data/world.ts';
import { SHAPE_KIND } from '../../src/rules/shapes.ts';
import { FloatShape } from '../../src/rules/swarm-records.generated.ts';
import { Landmark } from '../../src/swarm/landmark.ts';
import { bruteForce } from '../support/brute-force.ts';
import { BACKENDS } from '../support/engines.ts';
import { distance, expectBetween, expectWithin, mean, sum } from '../support/numbers.ts';
import { CENTRE, EVERYWHERE, GRAZE, Rig, STURDY, WHOLE_FIELD } from '../support/rig.ts';

const LANDMARK_STEP = 2;
const eighths = (least: number, most: number) => fc.integer({ min: 8 * least, max: 8 * most }).map((n) => n / 8);
const place = (margin: number) => ({
  x: eighths(-margin, FIELD.width + margin),
  y: eighths(-margin, FIELD.height + margin),
});
const sweepOf = (length: number, fresh: fc.Arbitrary<number>) =>
  fc.record({
    ...place(2 * MARGIN),
    dx: eighths(-length, length),
    dy: eighths(-length, length),
    radius: eighths(1, 80),
    fresh,
  });
const arc = fc
  .record({ ...place(MARGIN), radius: eighths(40, 300), facing: eighths(0, 7), halfAngle: eighths(0.25, 1.5) })
  .map(({ facing, halfAngle, ...disc }) => {
    const toChord = disc.radius * Math.cos(halfAngle);
    return { ...disc, kind: SHAPE_KIND.arc, dx: Math.cos(facing) * toChord, dy: Math.sin(facing) * toChord };
  });
const ring = fc.record({
  ...place(0),
  kind: fc.constant(SHAPE_KIND.ring),
  radius: eighths(1, 800),
  dx: eighths(1, 50),
  fresh: fc.constantFrom(0, 0, 0, 1),
});
const anyShape = fc.oneof(ring, sweepOf(40, fc.constantFrom(0, 1)), sweepOf(FIELD.width, fc.constant(1)), arc);
const volley = fc.array(anyShape, { minLength: 16, maxLength: 16 });
const heavy = fc.record({ ...place(MARGIN / 2), radius: eighths(15, 110), speed: eighths(0, 400) });

/** Frail fodder out to the ends of the grid and frail heavies, thrown outwards as fast as anything can go. */
async function scatter(rig: Rig, seed: number) {
  const grid = { ...CENTRE, width: FIELD.width + 2 * MARGIN - 4, height: FIELD.height + 2 * MARGIN - 4 };
  const heavies = fc.sample(heavy, { seed, numRuns: CAPS.arrivals, unbiased: true });
  rig.addFodder(rig.swarm.size, { ...grid, health: 3, serial: seed }, 'runner', 'weave');
  for (const [slot, fields] of heavies.entries()) rig.addHeavy(slot, { ...fields, health: 3 });
  rig.addShape({ ...EVERYWHERE, recoil: 2 * STEERING.maxVelocity });
  return rig.step();
}

function landmark(word: number) {
  const mark = new Landmark();
  mark.unpack(word);
  return mark;
}

describe.each(BACKENDS)('hits on the %s', (backend) => {
  describe.each([
    { size: BASE_SWARM, numRuns: 25 },
    { size: 25_000, numRuns: 4 },
  ])('at $size', ({ size, numRuns }) => {
    const settings = { seed: 1, numRuns, unbiased: true, endOnFailure: true };

    it('deals the damage and makes the kills that brute force does', async () => {
      const property = fc.asyncProperty(volley, fc.nat(4000), async (outlines, seed) => {
        const rig = await Rig.open(backend, size);
        await scatter(rig, seed);
        const shapes = outlines.map((outline, source) => ({ ...new FloatShape(), ...outline, damage: GRAZE, source }));
        const [fodder, heavies] = [await rig.fodder(), rig.heavies()];
        for (const shape of shapes) rig.addShape(shape);
        const report = await rig.step();

        // Damage is tallied on proxies alone, and the health that is left shows it for the rest.
        const { hits } = bruteForce(
          shapes,
          [...fodder, ...heavies].filter(({ proxy }) => proxy),
        );
        for (const [source, { least, most }] of hits.entries())
          expectBetween(report.damageBy(source), least, most, `damage ${source}`);
        for (const [before, after, kills] of [
          [fodder, await rig.fodder(), report.tally.fodderKills],
          [heavies, rig.heavies(), report.tally.heavyKills],
        ] as const) {
          const wanted = bruteForce(shapes, before);
          const escaped = before.length - after.length - sum(kills);
          const lost = sum(before.map(({ health }) => health)) - sum(after.map(({ health }) => health));
          expectBetween(sum(kills), wanted.kills.least, wanted.kills.most, 'kills');
          const [least, most] = ['least', 'most'].map((end) => sum(wanted.hits.map((hit) => hit[end])));
          expectBetween(lost, least, most + 2 * escaped, 'health lost');
        }
        expect(sum(hits.map(({ least }) => least))).toBeGreaterThan(0);
      });
      await fc.assert(property, settings);
    });

    it('finds the nearest target and the contact that brute force does', async () => {
      const property = fc.asyncProperty(fc.record(place(0)), fc.nat(4000), async (player, seed) => {
        const rig = await Rig.open(backend, size);
        rig.placePlayer(player.x, player.y);
        const report = await scatter(rig, seed);
        const fodder = await rig.fodder();
        const targets = [...fodder, ...rig.heavies()].filter(({ proxy, x }) => proxy && x >= 0 && x <= FIELD.width);
        const nearest = Math.min(...targets.map((body) => distance(body, player)));
        const ties = targets.filter((body) => distance(body, player) < nearest + 2.25);
        const target = landmark(report.tally.nearestTarget[0]);

        expectBetween(target.distance, nearest - 1.25, nearest + 1.25);
        const error = Math.min(...ties.map(({ x, y }) => distance(target, { x, y: Math.max(y, 0) })));
        expect(error).toBeLessThan(LANDMARK_STEP);
        const within = (slack: number) =>
          fodder.filter((body) => distance(body, player) <= FODDER.radius + PLAYER.radius + slack).length;
        expectBetween(report.tally.contact[0] / FODDER_TYPES.runner.contactDamage, within(-0.1), within(0.1));
      });
      await fc.assert(property, settings);
    });
  });

  it('hits the part of a heavy that sticks out of the grid', async () => {
    const rig = await Rig.open(backend);
    const x = FIELD.width + MARGIN - 2;
    rig.addHeavy(0, { x, y: CENTRE.y, radius: 50 });
    rig.addShape({ x: x + 55, y: CENTRE.y, radius: 10, fresh: 1 });
    expect((await rig.step()).damageBy(0)).toBe(1);
  });

  it('hits once with a moving shape, however long it stays inside', async () => {
    const rig = await Rig.open(backend);
    rig.addFodder(200, { ...CENTRE, width: 200, height: 400 });
    rig.addHeavy(0, { ...CENTRE, speed: 50 });
    const stride = 12;
    await rig.step(100, (tick) => rig.addShape({ x: 200 + stride * tick, y: CENTRE.y, dx: stride, radius: 400 }));
    expect(new Set((await rig.fodder()).map((body) => body.health))).toEqual(new Set([STURDY - 1]));
    expect(rig.damage[0]).toBe(201);
  });

  it('hits once with a ring, even what it throws ahead of itself', async () => {
    const rig = await Rig.open(backend);
    rig.addFodder(300, { ...CENTRE, width: 400, height: 400 });
    rig.addHeavy(0, { x: CENTRE.x + 150, y: CENTRE.y, speed: 50 });
    const wave = { ...CENTRE, kind: SHAPE_KIND.ring, dx: 11, recoil: STEERING.maxVelocity };
    await rig.step(50, (tick) => rig.addShape({ ...wave, radius: wave.dx * (tick + 1), fresh: Number(tick === 0) }));
    expect(new Set((await rig.fodder()).map((body) => body.health))).toEqual(new Set([STURDY - 1]));
    expect(rig.damage[0]).toBe(301);
  });

  it('rolls damage within its spread, and doubles a share of it', async () => {
    const { spread, critChance, critFactor } = HIT_ROLL;
    const damage = 1000;
    const rig = await Rig.open(backend);
    rig.addFodder(BASE_SWARM, WHOLE_FIELD);
    rig.addShape({ ...EVERYWHERE, damage, critChance, salt: 0.25 });
    await rig.step();
    const wounds = (await rig.fodder()).map((body) => STURDY - body.health);
    const crits = wounds.filter((wound) => wound > damage * (1 + spread)).map((wound) => wound / critFactor);

    expect(rig.damage[0]).toBe(sum(wounds));
    expectWithin(crits.length / wounds.length, critChance, 0.1);
    for (const rolls of [crits, wounds.filter((wound) => wound <= damage * (1 + spread))]) {
      expectWithin(Math.min(...rolls), damage * (1 - spread), 0.01);
      expectWithin(Math.max(...rolls), damage * (1 + spread), 0.01);
      expectWithin(mean(rolls), damage, 0.02);
    }
  });

  it.each([40_000, 5e6, 2 ** 29 - 2 ** 15])(
    'holds a health of %i, and takes damage of any size from it in full',
    async (health) => {
      const rig = await Rig.open(backend);
      rig.addFodder(BASE_SWARM, { ...WHOLE_FIELD, width: FIELD.width - 100, health });
      rig.addHeavy(0, { ...CENTRE, health: 1000 * health });
      await rig.step();
      const total = async () => sum([...(await rig.fodder()), rig.heavy(0)].map((body) => body.health));
      expectWithin((await rig.fodder())[0].health, health, 1e-4);
      expectWithin(rig.heavy(0).health, 1000 * health, 1e-8);
      for (const [source, damage] of [health / 2 ** 14, Math.min(health / 2, 2 ** 24)].map(Math.ceil).entries()) {
        const before = await total();
        rig.addShape({ ...EVERYWHERE, damage, source });
        await rig.step();
        expect(rig.damage[source]).toBe(before - (await total()));
        expectWithin(rig.damage[source] / BASE_SWARM, damage, 0.02);
      }
    },
  );

  it('takes armour off every hit, but never all of it', async () => {
    const woundThrough = async (armour: number) => {
      const rig = await Rig.open(backend);
      rig.addHeavy(0, { ...CENTRE, armour });
      rig.addShape({ ...EVERYWHERE, damage: 50 });
      return (await rig.step()).damageBy(0);
    };
    expect(await woundThrough(6)).toBe((await woundThrough(0)) - 6);
    expect(await woundThrough(255)).toBe(1);
  });

  it('spares the boss from the ultimate, and from nothing else', async () => {
    const rig = await Rig.open(backend);
    Object.assign(rig.orders.skeletons[0], CENTRE);
    rig.addHeavy(0, { ...CENTRE, motion: MOTION.steered, health: 100 });
    rig.addHeavy(1, { x: 300, y: 300, health: 100 });
    rig.addShape({ ...EVERYWHERE, damage: ULTIMATE.damage, sparesBoss: 1 });
    rig.addShape(EVERYWHERE);
    await rig.step();
    expect([rig.heavy(0).health, rig.heavy(1).health]).toEqual([99, 0]);
  });

  it('leads a moving target, marks the nearest kill and reports the worst blow', async () => {
    const rig = await Rig.open(backend);
    rig.placePlayer(CENTRE.x, CENTRE.y);
    rig.orders.scene.aimLeadTicks = 30;
    rig.addHeavy(0, { x: CENTRE.x + 20, y: CENTRE.y, contactDamage: 5, speed: 100 });
    rig.addHeavy(1, { x: CENTRE.x - 40, y: CENTRE.y, contactDamage: 9 });
    rig.addHeavy(2, { x: 700, y: 300, contactDamage: 50, health: 1 });
    rig.addHeavy(3, { x: 200, y: 300, contactDamage: 50, health: 1 });
    rig.addShape(EVERYWHERE);
    const report = await rig.step();
    const { x, y, vx } = rig.heavy(0);
    expect(distance(landmark(report.tally.nearestTarget[0]), { x: x + vx / 2, y })).toBeLessThan(LANDMARK_STEP);
    expect(distance(landmark(report.tally.nearestKill[0]), rig.heavy(2))).toBeLessThan(LANDMARK_STEP);
    expect(report.tally.blow[0]).toBe(9);
  });
});
