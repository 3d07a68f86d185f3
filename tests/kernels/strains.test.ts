import { describe, expect, it } from 'vitest';
import { FODDER, PRESSURE } from '../../src/data/crowd.ts';
import { FODDER_TYPES, HIT_ROLL, SHIELD } from '../../src/data/enemies.ts';
import { FAMILIES, INSTINCT, SELECTION, STRAINS } from '../../src/data/nemesis.ts';
import { PLAYER } from '../../src/data/player.ts';
import { BASE_SWARM, TICK_RATE } from '../../src/data/world.ts';
import { type FloatBody, FloatStrain } from '../../src/rules/swarm-records.generated.ts';
import { BACKENDS, type Backend } from '../support/engines.ts';
import { distance, expectBetween, expectWithin, mean, sum } from '../support/numbers.ts';
import { CENTRE, EVERYWHERE, Rig, STURDY, WHOLE_FIELD } from '../support/rig.ts';

const centroid = (bodies: FloatBody[]) => ({ x: mean(bodies.map(({ x }) => x)), y: mean(bodies.map(({ y }) => y)) });
const meanDistance = (bodies: FloatBody[], from = centroid(bodies)) => mean(bodies.map((body) => distance(body, from)));

/** A shoal ahead of the ship, all of whose strains have these genes. */
async function shoal(backend: Backend, genes: Partial<FloatStrain>, ahead = 400, side = 260) {
  const rig = await Rig.open(backend);
  rig.placePlayer(CENTRE.x, CENTRE.y);
  for (const strain of rig.orders.strains.slice(0, STRAINS)) Object.assign(strain, genes);
  rig.addFodder(90, { x: CENTRE.x + ahead, y: CENTRE.y, width: side, height: side });
  return rig;
}

// The back ends run one copy of these rules, and are held to each other below.
describe('the gene', () => {
  async function swimFor(ticks: number, genes: Partial<FloatStrain>, ahead?: number) {
    const rig = await shoal('cpu', genes, ahead);
    await rig.step(ticks);
    return rig.fodder();
  }

  it.each([
    ['kin', 1, 'packs together', (bodies) => -meanDistance(bodies)],
    ['kin', -1, 'shuns its own', meanDistance],
    ['spacing', 1, 'spreads out', meanDistance],
    ['ship', 1, 'is drawn to the ship', (bodies) => -meanDistance(bodies, CENTRE)],
    ['ship', -1, 'hangs back', (bodies) => meanDistance(bodies, CENTRE)],
    ['flank', 1, "avoids the ship's front", (bodies) => mean(bodies.map(({ y }) => Math.abs(y - CENTRE.y)))],
  ])('%s at %i %s', async (gene, value, _, measure) => {
    const [plain, changed] = [await swimFor(90, {}, 600), await swimFor(90, { [gene]: value }, 600)];
    expect(measure(changed) - measure(plain)).toBeGreaterThan(4);
  });

  it('flank closes from the side', async () => {
    const [plain, flanking] = [await swimFor(60, {}, 0), await swimFor(60, { flank: 1 }, 0)];
    expect(meanDistance(flanking, CENTRE)).toBeLessThan(0.9 * meanDistance(plain, CENTRE));
  });

  it('speed swims faster', async () => {
    const pace = mean((await swimFor(30, { speed: 1 })).map(({ vx }) => -vx));
    expectWithin(pace, FODDER_TYPES.grunt.speed * (1 + INSTINCT.speedGain), 0.03);
  });

  it('ambush rushes and hangs back in turns', async () => {
    const rig = await shoal('cpu', { ambush: 1 }, 0.75 * INSTINCT.ambushRange, 200);
    const paces = [];
    for (const phase of [0.75, 0.25]) {
      await rig.step(20, () => rig.orders.setClock(phase * INSTINCT.ambushSeconds));
      paces.push(mean((await rig.fodder()).map(({ vx }) => -vx)) / FODDER_TYPES.grunt.speed);
    }
    expect([paces[0] < 0.5, paces[1] > 1.5], `${paces}`).toEqual([true, true]);
  });

  it('dodge sidesteps shots', async () => {
    const hits = [];
    for (const dodge of [0, 1]) {
      const rig = await shoal('cpu', { dodge }, 400, 400);
      await rig.step(50, (tick) => {
        for (const row of [-150, -50, 50, 150])
          rig.addShape({ x: CENTRE.x + 12 * tick, y: CENTRE.y + row, dx: 12, radius: 10 });
      });
      hits.push(rig.damage[0]);
    }
    expect(hits[1]).toBeLessThan(0.9 * hits[0]);
  });
});

describe.each(BACKENDS)('strains on the %s', (backend) => {
  /** What one hit takes from each of a field of fodder. The rolls depend only on ids, so two such fields compare. */
  async function wounds(family: number, prepare = (_rig: Rig) => {}) {
    const rig = await Rig.open(backend);
    rig.addFodder(BASE_SWARM, WHOLE_FIELD);
    prepare(rig);
    await rig.step();
    const places = new Map((await rig.fodder()).map((body) => [body.id, body]));
    rig.addShape({ ...EVERYWHERE, damage: 1000, family });
    await rig.step();
    const fodder = (await rig.fodder()).sort((a, b) => a.id - b.id);
    return { rig, hurt: fodder.map(({ id, health }) => ({ ...places.get(id), wound: STURDY - health })) };
  }

  it.each([0, FAMILIES.length - 1])(
    'shrug off only their own armour against family %i, and shelter in an aura',
    async (family) => {
      const aura = 140;
      const armourOf = (strain: number, against: number) => (INSTINCT.maxArmour * ((strain + against) % 3)) / 2;
      const bare = await wounds(family);
      const { rig, hurt } = await wounds(family, (armoured) => {
        for (let at = 0; at < STRAINS * FAMILIES.length; at++)
          armoured.orders.armour[at] = armourOf(Math.floor(at / FAMILIES.length), at % FAMILIES.length);
        armoured.addHeavy(0, { ...CENTRE, aura });
      });
      const wrong = hurt.filter((body, index) => {
        const shelter = distance(body, rig.heavy(0)) < aura ? SHIELD.exposure : 1;
        if (Math.abs(distance(body, rig.heavy(0)) - aura) < 0.1) return false;
        return Math.abs(body.wound - bare.hurt[index].wound * shelter * (1 - armourOf(body.strain, family))) > 1.01;
      });
      expect([hurt.length, wrong]).toEqual([BASE_SWARM, []]);
      expect(INSTINCT.maxArmour).toBeLessThanOrEqual(0.25);
      expectWithin(10_000 - rig.heavy(0).health, 1000, HIT_ROLL.spread, 'a heavy has neither');
    },
  );

  it.each([BASE_SWARM, 25_000])('share a shoal equally, and are tallied as brute force would at %i', async (size) => {
    const rig = await Rig.open(backend, size);
    rig.placePlayer(CENTRE.x, CENTRE.y);
    rig.addFodder(50 * STRAINS * rig.enemiesPerBody, { ...CENTRE, width: 300, height: 300 });
    const first = (await rig.step()).tally;
    const fodder = await rig.fodder();
    for (let strain = 0; strain < STRAINS; strain++) {
      const own = fodder.filter((body) => body.strain === strain);
      const nearness = own
        .filter(({ proxy }) => proxy)
        .map((body) => 1 - distance(body, CENTRE) / SELECTION.menaceRange);
      const within = (slack: number) =>
        own.filter((body) => distance(body, CENTRE) <= FODDER.radius + PLAYER.radius + slack).length;
      expectWithin(own.length, 50 * rig.enemiesPerBody, 0.01);
      expect(first.strainLife[strain]).toBe(nearness.length);
      expectBetween(first.strainHarm[strain] / FODDER_TYPES.grunt.contactDamage, within(-0.1), within(0.1));
      expectBetween(first.strainMenace[strain] - sum(nearness.map((near) => Math.max(Math.floor(9 * near), 0))), -1, 1);
    }
    await rig.step(2 * PRESSURE.censusTicks);
    const later = rig.sums;
    expect([sum(later.strainLife), sum(later.strainHarm)]).toEqual([3 * sum(first.strainLife), later.contact[0]]);
    expect(later.contact[0]).toBeGreaterThan(0);
  });
});

it.each(Object.keys(new FloatStrain()))(
  'moves every enemy alike on both back ends, each strain with its own %s',
  async (gene) => {
    const play = async (backend: Backend, strength: number) => {
      const rig = await shoal(backend, {}, 150);
      for (let index = 0; index < STRAINS; index++) rig.orders.strains[index][gene] = strength * (1 - 0.15 * index);
      Object.assign(rig.orders.ships[0], { facingX: 0.8, facingY: 0.6 });
      await rig.step(TICK_RATE / 4, (tick) =>
        rig.addShape({ x: CENTRE.x + 15 * tick, y: CENTRE.y + 60, dx: 15, radius: 40 }),
      );
      return (await rig.fodder()).sort((a, b) => a.id - b.id);
    };
    const cpu = await play('cpu', 1);
    expect(await play('gpu', 1)).toEqual(cpu);
    expect(await play('cpu', 0)).not.toEqual(cpu);
  },
);
