import { describe, expect, it } from 'vitest';
import { FODDER, PRESSURE } from '../../src/data/crowd.ts';
import { FODDER_TYPES, HIT_ROLL, SHIELD } from '../../src/data/enemies.ts';
import { CHAMPION_STRAIN, SELECTION, STRAINS } from '../../src/data/nemesis.ts';
import { PLAYER } from '../../src/data/player.ts';
import { STATE } from '../../src/data/states.ts';
import { BASE_SWARM } from '../../src/data/world.ts';
import { BACKENDS } from '../support/engines.ts';
import { distance, expectBetween, expectWithin, sum } from '../support/numbers.ts';
import { CENTRE, EVERYWHERE, Rig, STURDY, WHOLE_FIELD } from '../support/rig.ts';

describe.each(BACKENDS)('strains on the %s', (backend) => {
  /** What one hit takes from each of a field of fodder. The rolls depend only on ids, so two such fields compare. */
  async function wounds(prepare = (_rig: Rig) => {}) {
    const rig = await Rig.open(backend);
    rig.addFodder(BASE_SWARM, WHOLE_FIELD);
    prepare(rig);
    await rig.step();
    const places = new Map((await rig.fodder()).map((body) => [body.id, body]));
    rig.addShape({ ...EVERYWHERE, damage: 1000 });
    await rig.step();
    const fodder = (await rig.fodder()).sort((a, b) => a.id - b.id);
    return { rig, hurt: fodder.map(({ id, health }) => ({ ...places.get(id), wound: STURDY - health })) };
  }

  it('shelter in an aura', async () => {
    const aura = 140;
    const bare = await wounds();
    const { rig, hurt } = await wounds((shielded) => shielded.addHeavy(0, { ...CENTRE, aura }));
    const wrong = hurt.filter((body, index) => {
      const shelter = distance(body, rig.heavy(0)) < aura ? SHIELD.exposure : 1;
      if (Math.abs(distance(body, rig.heavy(0)) - aura) < 0.1) return false;
      return Math.abs(body.wound - bare.hurt[index].wound * shelter) > 1.01;
    });
    expect([hurt.length, wrong]).toEqual([BASE_SWARM, []]);
    expectWithin(10_000 - rig.heavy(0).health, 1000, HIT_ROLL.spread, 'a heavy has no shelter');
  });

  it('have no shelter from a heavy that is charmed', async () => {
    const bare = await wounds();
    const charmed = { ...CENTRE, aura: 140, state: STATE.charmed, stateTimer: 60 };
    const { hurt } = await wounds((rig) => rig.addHeavy(0, charmed));
    expect(hurt.map(({ wound }) => wound)).toEqual(bare.hurt.map(({ wound }) => wound));
  });

  it("leave a champion's shoal to its own", async () => {
    const rig = await Rig.open(backend);
    rig.addFodder(60, { ...WHOLE_FIELD, champion: 1 });
    await rig.step();
    expect((await rig.fodder()).map(({ strain }) => strain)).toEqual(Array(60).fill(CHAMPION_STRAIN));
  });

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
      expectBetween(first.strainHarm[strain] / FODDER_TYPES.grunt.contactDamage, within(-0.1), within(0.1));
      expectBetween(first.strainMenace[strain] - sum(nearness.map((near) => Math.max(Math.floor(9 * near), 0))), -1, 1);
    }
    await rig.step(2 * PRESSURE.censusTicks);
    const later = rig.sums;
    expect(sum(later.strainHarm)).toBe(later.contact[0]);
    expect(later.contact[0]).toBeGreaterThan(0);
  });
});
