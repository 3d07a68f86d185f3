import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { SORTING } from '../../src/data/crowd.ts';
import { BASE_SWARM, FIELD } from '../../src/data/world.ts';
import { SHAPE_KIND } from '../../src/rules/shapes.ts';
import { FODDER_WORDS } from '../../src/rules/swarm-records.generated.ts';
import { hashSwarm, thinSnapshot } from '../../src/swarm/snapshot.ts';
import { BACKENDS, type Backend } from '../support/engines.ts';
import { expectWithin, sum } from '../support/numbers.ts';
import { CENTRE, Rig, WHOLE_FIELD } from '../support/rig.ts';

const SIZE = 6000;
const TICKS = SORTING.intervalTicks + 12;

/** Spawns, heavies, darts and kills, by the tick alone. */
function fight(rig: Rig, ticks: number) {
  rig.placePlayer(CENTRE.x, CENTRE.y);
  return rig.step(ticks, () => {
    const { tick } = rig.swarm.reports;
    rig.orders.setClock(tick / 60);
    rig.addFodder(
      tick === 0 ? 4000 : 90,
      { ...CENTRE, width: 700, height: 500, serial: 97 * tick, health: 20 },
      'goblin',
      'seek',
    );
    if (tick % 7 === 0) rig.addHeavy(tick / 7, { x: 700 + 9 * tick, y: 400, speed: 90, aura: 100, health: 20 });
    rig.addShape({ x: 600 + 16 * tick, y: 420, dx: 16, radius: 60, damage: 25, recoil: 200 });
    for (const source of rig.orders.sources) Object.assign(source, { stateDamage: 1, blastDamage: 5, duration: 0.4 });
    rig.addShape({ x: 700 + 50 * (tick % 11), y: 650, radius: 70, fresh: 1, stimulus: 1 + (tick % 8), source: 1 });
    for (let slot = 0; slot < 4; slot++) {
      const age = (tick + slot) % 5;
      rig.addShape({
        kind: SHAPE_KIND.dart,
        x: 570 + 20 * age,
        y: 500 + 30 * slot,
        dx: 20,
        radius: 9,
        damage: age && 30,
        slot,
      });
    }
  });
}

async function resumed(backend: Backend, snapshot) {
  const rig = await Rig.open(backend, snapshot.size);
  rig.swarm.restore(structuredClone(snapshot));
  return rig;
}

it('ends on the same state however often it moves between swarms and back ends', async () => {
  const unbroken = await Rig.open('cpu', SIZE);
  await fight(unbroken, TICKS);
  const wanted = hashSwarm(await unbroken.swarm.snapshot());
  expect(Math.min(unbroken.sums.fodderKills[0], unbroken.sums.heavyKills[0])).toBeGreaterThan(0);

  const moves = fc.array(fc.record({ after: fc.nat(TICKS / 4), to: fc.constantFrom(...BACKENDS) }), {
    minLength: 2,
    maxLength: 4,
  });
  const property = fc.asyncProperty(fc.constantFrom(...BACKENDS), moves, async (first, route) => {
    let rig = await Rig.open(first, SIZE);
    for (const { after, to } of route) {
      await fight(rig, after);
      rig = await resumed(to, await rig.swarm.snapshot());
    }
    await fight(rig, TICKS - rig.swarm.reports.tick);
    expect(hashSwarm(await rig.swarm.snapshot())).toBe(wanted);
  });
  await fc.assert(property, { seed: 1, numRuns: 8, endOnFailure: true });
});

describe.each(BACKENDS)('a snapshot on the %s', (backend) => {
  it('is of the tick at which it was asked for, though ticks go on', async () => {
    const [busy, still] = [await Rig.open(backend, SIZE), await Rig.open(backend, SIZE)];
    for (const rig of [busy, still]) await fight(rig, 15);
    const early = busy.swarm.snapshot();
    await fight(busy, 9);
    expect(hashSwarm(await early)).toBe(hashSwarm(await still.swarm.snapshot()));
    expect(hashSwarm(await early)).not.toBe(hashSwarm(await busy.swarm.snapshot()));
  });

  it.each([BASE_SWARM, 10_000])(
    'thins a full field to %i with its mass and its proxies, whatever the order of slots',
    async (size) => {
      const rig = await Rig.open(backend, 40_000);
      rig.addFodder(40_000, { ...WHOLE_FIELD, width: FIELD.width - 100 });
      await rig.step(5);
      const snapshot = await rig.swarm.snapshot();
      const records = Array.from({ length: 40_000 }, (_, slot) => [
        ...snapshot.fodder.subarray(slot * FODDER_WORDS, (slot + 1) * FODDER_WORDS),
      ]);
      const thin = thinSnapshot(snapshot, size);
      expect(hashSwarm(thinSnapshot({ ...snapshot, fodder: Int32Array.from(records.reverse().flat()) }, size))).toBe(
        hashSwarm(thin),
      );

      const smaller = await resumed(backend, thin);
      const report = await smaller.step();
      const fodder = await smaller.fodder();
      expect(report.liveFodder).toBe(fodder.length);
      expect(fodder.length).toBeLessThanOrEqual(size);
      expectWithin(fodder.length, size, 0.03);
      expect(fodder.filter(({ proxy }) => proxy).length).toBe(BASE_SWARM);
      expectWithin(sum(report.tally.tileCounts), size, 0.01);
    },
  );
});
