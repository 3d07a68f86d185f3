import { describe, expect, test } from 'vitest';
import { general } from '../../src/colony/commanders.ts';
import { openCpuField } from '../../src/colony/cpu/cpu-field.ts';
import { debrief } from '../../src/colony/debrief.ts';
import { habitatFor } from '../../src/colony/habitat.ts';
import { Ecosystem, Sparring } from '../../src/colony/lab.ts';
import { Match } from '../../src/colony/match.ts';
import { PopulationChart } from '../../src/colony/population-chart.ts';
import { restoreScore } from '../../src/colony/restore-score.ts';
import { BEACON, EVENT, FOOD, STANCE } from '../../src/data/colony.ts';
import { ORGAN_NAMES } from '../../src/data/colony-organs.ts';
import { CASTES } from '../../src/data/dna.ts';
import { REPORT_DELAY } from '../../src/data/world.ts';
import { GENE_COUNT, turnDna } from '../../src/genome/dna.ts';
import { PRESET_DNA, presetNamed } from '../../src/genome/presets.ts';
import { FloatParticle } from '../../src/rules/colony-records.generated.ts';

const inert = { name: 'Inert', castes: [0, 1], genes: Array(GENE_COUNT).fill(0) };
const cells = presetNamed('Cells');
const setup = { colonies: [cells, inert], arena: 'standard', count: 200, seed: 1 };
const match = (changes = {}) => new Match(openCpuField, { ...setup, ...changes });
const particlesOf = ({ field }) =>
  Array.from({ length: field.count }, (_, slot) => field.records.decode(slot, new FloatParticle()));
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

test('no caste is at least as good as another at everything', () => {
  for (const caste of CASTES) {
    for (const other of CASTES.filter((each) => each !== caste)) {
      expect(['attack', 'support', 'agility'].some((figure) => caste[figure] > other[figure])).toBe(true);
    }
  }
});

test('the arena grows with the count at constant density, and impossible dishes are refused', () => {
  const room = (count) => (habitatFor('soup', count, 2).width * habitatFor('soup', count, 2).height) / count;
  expect(room(250_000) / room(2500)).toBeCloseTo(1, 2);
  for (const bad of [{ count: 0 }, { count: 201 }, { count: 1e9 }, { colonies: Array(9).fill(inert) }]) {
    expect(() => match(bad)).toThrow(RangeError);
  }
});

describe('a match', () => {
  test('ends in a knockout, with every convert accounted for', async () => {
    const fight = match({
      colonies: [presetNamed('Wolves'), inert],
      arena: 'pit',
      count: 100,
      commanders: [general, undefined],
    });
    let lead = 0;
    await fight.run(Infinity, () => {
      lead += fight.census.gained[0] - fight.census.gained[1];
      expect(fight.census.population[0]).toBe(50 + lead);
    });
    const { winner, ending, population, survival } = fight.result;
    expect([winner, ending, population[0] + population[1]]).toEqual([0, 'knockout', 100]);
    expect(survival[1] * 50).toBeLessThanOrEqual(population[1] + 1e-9);
    expect(survival[0]).toBeGreaterThan(survival[1]);
    expect(fight.step()).toBe(false);
  });

  test('is drawn if the clock finds it level', async () => {
    const level = match({ ticks: 6 });
    await level.run(Infinity);
    expect(level.result).toMatchObject({ winner: null, ending: 'time', seconds: 0.1 });
    expect(debrief(level.ledger, level.setup, ['A', 'B'])).toEqual([expect.stringMatching('Hardly a particle')]);
  });

  test('waits for a census that is late', () => {
    const fight = match();
    fight.field.censuses.find = () => undefined;
    while (fight.step());
    expect([fight.tick, fight.isOver]).toEqual([REPORT_DELAY, false]);
  });

  test('marches out in Attack and home in Retreat, from either seat', async () => {
    const advanceIn = async (stance, team) => {
      const fight = match({ colonies: [inert, inert] });
      fight.setStance(team, STANCE.attack);
      await fight.run(60);
      fight.setStance(team, stance);
      await fight.run(60);
      const x = mean(
        particlesOf(fight)
          .filter(({ species }) => species === team)
          .map(({ x }) => x),
      );
      return team === 0 ? x : fight.field.habitat.width - x;
    };
    for (const team of [0, 1]) {
      const hold = await advanceIn(STANCE.hold, team);
      expect(await advanceIn(STANCE.attack, team)).toBeGreaterThan(hold + 10);
      expect(await advanceIn(STANCE.retreat, team)).toBeLessThan(hold - 5);
    }
  });

  test('is lost by the strongest genes, and the debrief says that they starved', async () => {
    const ones = { name: 'Ones', castes: [0, 1, 2, 3], genes: Array(GENE_COUNT).fill(1) };
    const fight = match({ colonies: [ones, cells], commanders: [general, general] });
    await fight.run(Infinity);
    expect(fight.result.winner).toBe(1);
    const text = debrief(fight.ledger, fight.setup, ['Ones', 'Cells']).join(' ');
    expect(text).toMatch(/^Cells took \d+% of the field between \d+ and \d+ seconds/);
    expect(text).toMatch(/Ones (lost was starving|was the hungrier.*): its genes burn 19.7 a second against \d\.\d/);
    expect(fight.ledger[0].lost - fight.ledger[1].lost).toBeCloseTo(0.5 - fight.result.population[0] / 200);
  });

  test('is lost to the colony one step up the food chain, and the debrief names the predators', async () => {
    const fortress = presetNamed('Fortress');
    const fight = match({ colonies: [fortress, turnDna(fortress)], commanders: [general, general] });
    await fight.run(Infinity);
    expect(fight.result.winner).toBe(1);
    expect(debrief(fight.ledger, fight.setup, ['A', 'B']).join(' ')).toMatch(
      'A lost fell to predators: workers to soldiers, guards to workers.',
    );
  });

  test('comes out otherwise with any one organ', async () => {
    const endWith = async (organs) => {
      const fight = match({
        colonies: [{ ...cells, genes: Array(GENE_COUNT).fill(0.6) }, presetNamed('Urchins')],
        organs: [organs, []],
        count: 100,
        ticks: Infinity,
      });
      fight.lightBeacon(0, 150, 90);
      await fight.run(1);
      const charge = fight.beaconCharge(0);
      fight.setStance(1, STANCE.attack);
      for (const [stance, ticks] of [
        [STANCE.hold, 60],
        [STANCE.retreat, 60],
        [STANCE.attack, 600],
      ]) {
        fight.setStance(0, stance);
        await fight.run(ticks);
      }
      return `${charge} ${fight.field.records.words}`;
    };
    const plain = await endWith([]);
    for (const organ of ORGAN_NAMES) expect((await endWith([organ])) !== plain, organ).toBe(true);
  });

  test('has a beacon that gathers its own team, burns out and recharges', async () => {
    const fight = match({ colonies: [inert, inert], count: 300, ticks: Infinity });
    const gathered = () => particlesOf(fight).filter((p) => p.species === 0 && Math.hypot(p.x - 120, p.y - 100) < 85);
    const before = gathered().length;
    expect(fight.lightBeacon(0, 120, 100)).toBe(true);
    await fight.run(BEACON.ticks + 1);
    expect(gathered().length).toBeGreaterThan(1.25 * before);
    expect(fight.sides[0].beaconReach).toBe(0);
    expect(fight.lightBeacon(0, 0, 0)).toBe(false);
    await fight.run(BEACON.cooldownTicks - fight.tick);
    expect(fight.lightBeacon(0, Number.NaN, 0)).toBe(false);
    expect(fight.lightBeacon(0, -50, 0)).toBe(true);
  });
});

describe('a resumed match', () => {
  const resumed = (count, share, survival) => {
    const open = (habitat, records, seed) => {
      restoreScore(records, share, survival);
      return openCpuField(habitat, records, seed);
    };
    return new Match(open, { ...setup, colonies: [cells, cells], count });
  };

  test.each([
    [1250, 1250, 1250],
    [1251, 1250, 1249],
    [1249, 1100, 1200],
    [1900, 1000, 333],
  ])('starts with exactly %i of 2,500 particles, and %i and %i never turned', (held, ...loyal) => {
    const particles = particlesOf(resumed(2500, held / 2500, [loyal[0] / 1250, loyal[1] / 1250]));
    const teams = [0, 1].map((team) => particles.filter(({ species }) => species === team));
    expect(teams[0]).toHaveLength(held);
    expect(teams.map((team) => team.filter(({ turned }) => !turned).length)).toEqual(loyal);
  });

  test.each([0.47, 0.53])('does not hand back a narrow lead, at a share of %f', async (share) => {
    const fight = resumed(1000, share, [0.9, 0.9]);
    await fight.run(120);
    expect(Math.abs(fight.census.population[0] - 1000 * share)).toBeLessThan(5);
  });
});

describe('the Lab', () => {
  test('never loses its sparring partner', async () => {
    const dish = new Sparring(openCpuField, setup);
    let converts = 0;
    await dish.run(900, () => {
      converts += dish.census.gained[0];
    });
    expect(converts).toBeGreaterThan(20);
    expect(dish.census.population[1]).toBeGreaterThan(50);
  });

  test('inspects the particle that is picked, with forces that add up', async () => {
    const dish = new Sparring(openCpuField, setup);
    await dish.run(30);
    const { x, y } = particlesOf(dish)[42];
    await dish.watchNear(x, y, 5);
    await dish.run(2);
    const { slot, particle, forces } = dish.inspect();
    expect(slot).toBe(42);
    // A particle remembers its force in eighths.
    expect(Math.abs(forces.core[0] + forces.own[0] + forces.enemy[0] - particle.forceX)).toBeLessThan(0.07);
    await dish.watchNear(-100, -100, 5);
    expect(dish.inspect()).toBeUndefined();
  });

  test('grows gliders that travel, and cells that rest with their guards packed tightest', async () => {
    const grown = async (dna) => {
      const dish = new Sparring(openCpuField, { ...setup, colonies: [dna], count: 250 });
      await dish.run(200);
      const before = particlesOf(dish);
      await dish.run(100);
      return particlesOf(dish).map((p, slot) => ({
        ...p,
        way: Math.hypot(p.x - before[slot].x, p.y - before[slot].y),
      }));
    };
    const idle = Array(8).fill(0);
    const genes = [idle, [0, 0.5, 0, 0.95, 0.3, 0.2, 0.3, 0.3], idle, [0, -0.22, 0, 0.85, 0.3, 0, 0.3, 0.3]].flat();
    const [gliders, resting] = [await grown({ name: 'Gliders of 0.1.0', castes: [1, 3], genes }), await grown(cells)];
    const speed = (particles) => mean(particles.map(({ way }) => way));
    expect(speed(gliders)).toBeGreaterThan(1.5 * speed(resting));
    const company = (p) => resting.filter((other) => Math.hypot(other.x - p.x, other.y - p.y) < 15).length;
    const depth = (caste) => mean(resting.filter((p) => p.caste === caste).map(company));
    expect(depth(2)).toBeGreaterThan(1.25 * depth(1));
  });

  test('keeps eight species alive on food, with births and deaths in balance', async () => {
    const colonies = PRESET_DNA;
    const dish = new Ecosystem(openCpuField, { ...setup, colonies, count: 320 });
    let food = dish.census.population[FOOD.species];
    let births = 0;
    await dish.run(1800, () => {
      const { events } = dish.census;
      births += events[EVENT.born];
      food += events[EVENT.died] - events[EVENT.born];
    });
    expect(dish.census.population[FOOD.species]).toBe(food);
    expect(births).toBeGreaterThan(320 / 3);
    expect([dish.chart.length, dish.chart.seconds[59]]).toEqual([60, 29.5]);
    expect(dish.census.population.filter((count) => count > 0).length).toBeGreaterThanOrEqual(8);
  });
});

test('a full chart drops its oldest sample', () => {
  const chart = new PopulationChart(1, 2);
  for (const second of [0, 1, 2]) chart.add(60 * second, Int32Array.of(10 + second));
  expect([chart.length, ...chart.seconds, ...chart.series[0]]).toEqual([2, 1, 2, 11, 12]);
});
