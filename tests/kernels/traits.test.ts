import { describe, expect, it } from 'vitest';
import { FODDER_TYPES } from '../../src/data/enemies.ts';
import { ATTACKS, DEFENCE, FAMILIES, HUNTS, STRAINS, TRAIT_IDS, TRAITS, type TraitId } from '../../src/data/nemesis.ts';
import { STATE, STIMULUS } from '../../src/data/states.ts';
import { BASE_SWARM, TICK_RATE } from '../../src/data/world.ts';
import { instinctsOf } from '../../src/game/nemesis.ts';
import { hashSwarm } from '../../src/swarm/snapshot.ts';
import { BACKENDS, type Backend } from '../support/engines.ts';
import { distance, expectWithin, mean } from '../support/numbers.ts';
import { CENTRE, EVERYWHERE, Rig, STURDY } from '../support/rig.ts';

const DEFENCES = TRAIT_IDS.filter((id) => 'resists' in TRAITS[id]);
const range = (bodies) => mean(bodies.map((body) => distance(body, CENTRE)));
const pace = (bodies) => mean(bodies.map(({ vx, vy }) => Math.hypot(vx, vy)));
/** The tick at which a hunt is that far through its first beat. */
const tickAt = ({ beats }, share: number) => Math.floor((share * HUNTS.roundSeconds * TICK_RATE) / beats);

/** Sixty bodies ahead of the ship, all of whose strains have these traits. */
async function shoal(backend: Backend, traits: TraitId[], ahead = 600, side = 300, size = BASE_SWARM) {
  const rig = await Rig.open(backend, size);
  rig.placePlayer(CENTRE.x, CENTRE.y);
  for (const source of rig.orders.sources) source.duration = 2;
  for (const strain of rig.orders.strains.slice(0, STRAINS)) Object.assign(strain, instinctsOf(traits));
  rig.orders.setClock(0);
  rig.addFodder(60 * rig.enemiesPerBody, { x: CENTRE.x + ahead, y: CENTRE.y, width: side, height: side });
  return rig;
}

async function bodiesAt(rig: Rig, tick: number) {
  await rig.fastForward(tick - rig.tick);
  return rig.fodder();
}

function strike(rig: Rig, attack: string, damage: number) {
  const family = Math.max(FAMILIES.indexOf(attack), 0);
  rig.addShape({ ...EVERYWHERE, damage, family, stimulus: FAMILIES.includes(attack) ? 0 : STIMULUS[attack] });
}

describe.each(BACKENDS)('on the %s', (backend) => {
  it.each(DEFENCES)('%s takes less from what it resists, more from what it fears, and the rest in full', async (id) => {
    const { resists, fears } = TRAITS[id];
    for (const attack of ATTACKS) {
      const rig = await shoal(backend, [id]);
      strike(rig, attack, 1000);
      const bodies = await bodiesAt(rig, 1);
      const share = resists.includes(attack) ? DEFENCE.resisted : attack === fears ? DEFENCE.feared : 1;
      expectWithin(STURDY - mean(bodies.map(({ health }) => health)), 1000 * share, 0.04, attack);
    }
  });

  it.each([
    ['firebreak', 'fire', 'burning', 'shed'],
    ['firebreak', 'blight', 'blighted', 'phalanx'],
    ['shed', 'frost', 'frozen', 'firebreak'],
    ['loyal', 'charm', 'charmed', undefined],
  ])('%s throws off %s at once', async (id, attack, state, fearful) => {
    const held = async (traits, seconds: number) => {
      const rig = await shoal(backend, traits);
      strike(rig, attack, 0);
      return (await bodiesAt(rig, seconds * TICK_RATE)).filter((body) => body.state === STATE[state]).length;
    };
    expect([await held([], 0.5), await held([id], 0.5)]).toEqual([60, 0]);
    if (fearful) expect([await held([], 3), await held([fearful], 3)]).toEqual([0, 60]);
  });

  it('loyalty ignores a lure', async () => {
    const drifts = [];
    for (const traits of [[], ['loyal']]) {
      const rig = await shoal(backend, traits);
      await rig.step(40, () =>
        rig.addShape({ x: 1560, y: 0, radius: 1000, fresh: 1, damage: 0, stimulus: STIMULUS.lure }),
      );
      drifts.push(CENTRE.y - mean((await rig.fodder()).map(({ y }) => y)));
    }
    expect([drifts[0] > 30, Math.abs(drifts[1]) < 10], `${drifts}`).toEqual([true, true]);
  });

  it('ballast is slower, and is thrown less by a blast', async () => {
    const rigs = [await shoal(backend, []), await shoal(backend, ['ballast'])];
    const paces = [pace(await bodiesAt(rigs[0], 30)), pace(await bodiesAt(rigs[1], 30))];
    expectWithin(paces[1] / paces[0], DEFENCE.ballastPace, 0.03);
    for (const rig of rigs) rig.addShape({ ...EVERYWHERE, dx: 0, recoil: 300, family: FAMILIES.indexOf('force') });
    const [thrown, stayed] = [await bodiesAt(rigs[0], 31), await bodiesAt(rigs[1], 31)];
    expect(mean(thrown.map(({ vx }) => vx)) - mean(stayed.map(({ vx }) => vx))).toBeGreaterThan(150);
  });

  describe.each([BASE_SWARM, 25_000])('at %i', (size) => {
    it('a firebreak leaves open water between its files', async () => {
      const inGaps = async (traits) => {
        const bodies = await bodiesAt(await shoal(backend, traits, 600, 400, size), 90);
        return mean(bodies.map(({ y }) => Number(Math.abs((y % DEFENCE.fileGap) / DEFENCE.fileGap - 0.5) > 0.25)));
      };
      expect([(await inGaps([])) > 0.35, await inGaps(['firebreak'])]).toEqual([true, 0]);
    });

    it('a phalanx packs closer', async () => {
      const fullest = async (traits) => {
        const rig = await shoal(backend, traits, 600, 260, size);
        const counts = [...(await rig.fastForward(120)).tally.tileCounts];
        return mean(counts.filter((count) => count > 0));
      };
      expect((await fullest(['phalanx'])) / (await fullest([]))).toBeGreaterThan(1.15);
    });

    it('a pouncer stops near the ship, and then leaps at it', async () => {
      const { pounce } = HUNTS;
      const rig = await shoal(backend, ['pounce'], 0.7 * pounce.range, 130, size);
      const crouched = await bodiesAt(rig, tickAt(pounce, pounce.strikesAt));
      const leaping = await bodiesAt(rig, tickAt(pounce, pounce.commitsAt));
      expect(pace(crouched)).toBeLessThan(0.7 * FODDER_TYPES.grunt.speed);
      expect(-mean(leaping.map(({ vx }) => vx))).toBeGreaterThan(0.6 * pounce.speed);
    });

    it('encirclers circle the ship at a distance, and then close in', async () => {
      const { encircle } = HUNTS;
      const rig = await shoal(backend, ['encircle'], encircle.radius, 150, size);
      const ringed = await bodiesAt(rig, tickAt(encircle, encircle.strikesAt));
      expectWithin(range(ringed), encircle.radius, 0.15);
      expect([mean(ringed.map(({ x }) => x)) < CENTRE.x, rig.sums.contact[0]]).toEqual([true, 0]);
      expect(range(await bodiesAt(rig, tickAt(encircle, 0.95)))).toBeLessThan(0.5 * encircle.radius);
    });
  });

  it('a burrower below is harmless, unseen and out of reach of all but force, and comes up nearer', async () => {
    const { burrow } = HUNTS;
    const rig = await shoal(backend, ['burrow'], 0, 300);
    const before = range(await bodiesAt(rig, 1));
    for (const attack of ATTACKS) if (attack !== 'force') strike(rig, attack, 100);
    const below = await bodiesAt(rig, tickAt(burrow, burrow.strikesAt) - 2);
    expect(below.filter(({ health, state }) => health < STURDY || state !== STATE.none)).toEqual([]);
    expect([rig.sums.contact[0], rig.report.tally.nearestTarget[0], range(below) < 0.8 * before]).toEqual([0, 0, true]);
    strike(rig, 'force', 100);
    expect((await bodiesAt(rig, rig.tick + 1)).filter(({ health }) => health === STURDY)).toEqual([]);
    await rig.step(10);
    expect([rig.sums.contact[0] > 0, rig.report.tally.nearestTarget[0] > 0]).toEqual([true, true]);
  });
});

it('a phalanx of the finest fodder makes knots of several tiles, and does not collapse into one', async () => {
  const rig = await shoal('cpu', ['phalanx'], 600, 260, 250_000);
  const { tileCounts } = (await rig.step(150)).tally;
  expect(Math.max(...tileCounts) / rig.enemiesPerBody).toBeLessThan(12);
});

it.each(TRAIT_IDS)('%s gives the same bits on both back ends', async (id) => {
  const play = async (backend: Backend, traits: TraitId[]) => {
    const rig = await shoal(backend, traits, 150);
    await rig.step(10 * ATTACKS.length, (tick) => tick % 10 === 9 && strike(rig, ATTACKS[(tick - 9) / 10], 50));
    return hashSwarm(await rig.swarm.snapshot());
  };
  const cpu = await play('cpu', [id]);
  expect(await play('gpu', [id])).toBe(cpu);
  expect(await play('cpu', [])).not.toBe(cpu);
});
