import { describe, expect, it } from 'vitest';
import { CAPS } from '../../src/data/caps.ts';
import { MOTION } from '../../src/data/enemies.ts';
import { BASE_SWARM, TICK_RATE } from '../../src/data/world.ts';
import { Landmark } from '../../src/swarm/landmark.ts';
import { BACKENDS } from '../support/engines.ts';
import { distance } from '../support/numbers.ts';
import { Rig } from '../support/rig.ts';

const PLACES = [
  { x: 300, y: 250 },
  { x: 1600, y: 250 },
  { x: 300, y: 850 },
  { x: 1600, y: 850 },
];

/** Beside each ship are ten more seekers than beside the one before, and a heavy whose blow is one more. */
async function besiege(backend) {
  const rig = await Rig.open(backend, BASE_SWARM, CAPS.ships);
  for (const [ship, { x, y }] of PLACES.entries()) {
    rig.placePlayer(x, y, ship);
    rig.addFodder(10 * (ship + 1), { x: x + 120, y, width: 80, height: 80, serial: 100 * ship }, 'goblin', 'seek');
    rig.addHeavy(ship, { x: x - 90, y, speed: 150, motion: MOTION.seek, contactDamage: ship + 1, health: 50 });
  }
  return rig;
}

describe.each(BACKENDS)('four ships on the %s', (backend) => {
  it('are each hunted, hurt, given a target and credited', async () => {
    const rig = await besiege(backend);
    const { tally } = await rig.fastForward(2 * TICK_RATE);
    expect([...tally.blow]).toEqual([1, 2, 3, 4]);
    for (const [ship, place] of PLACES.entries()) {
      const target = new Landmark();
      target.unpack(tally.nearestTarget[ship]);
      expect(distance(target, place)).toBeLessThan(40);
      expect(rig.sums.contact[ship]).toBeGreaterThan(0);
      // Each clears the water round the next.
      rig.addShape({
        ...PLACES[(ship + 1) % 4],
        radius: 200,
        fresh: 1,
        damage: 1e5,
        source: ship * CAPS.sourcesPerShip + 2,
      });
    }
    const report = await rig.step();
    expect([[...report.tally.fodderKills], [...report.tally.heavyKills]]).toEqual([
      [20, 30, 40, 10],
      [1, 1, 1, 1],
    ]);
    expect(rig.damage.flatMap((damage, source) => (damage > 0 ? [source] : []))).toEqual(
      [0, 1, 2, 3].map((ship) => ship * CAPS.sourcesPerShip + 2),
    );
  });

  it('leave a fallen one for the nearest that is left', async () => {
    const rig = await besiege(backend);
    rig.orders.ships[0].fallen = 1;
    await rig.fastForward(7 * TICK_RATE);
    expect([rig.sums.contact[0], rig.sums.blow[0]]).toEqual([0, 0]);
    expect((await rig.fodder()).filter((body) => distance(body, PLACES[2]) < 200).length).toBe(40);
  });
});
