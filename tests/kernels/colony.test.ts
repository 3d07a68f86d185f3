import { sizeOf } from 'typegpu/data';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { colonyScene } from '../../src/bench/colony-scene.ts';
import { CENSUS_BYTES, COUNT } from '../../src/colony/census.ts';
import { openCpuField } from '../../src/colony/cpu/cpu-field.ts';
import { FieldOrders } from '../../src/colony/field.ts';
import { compileField } from '../../src/colony/gpu/gpu-field.ts';
import { GpuReferee } from '../../src/colony/gpu/gpu-referee.ts';
import { CensusData } from '../../src/colony/gpu/schemas.ts';
import { deploy, habitatFor } from '../../src/colony/habitat.ts';
import { inspect } from '../../src/colony/inspector.ts';
import { Ecosystem, Sparring } from '../../src/colony/lab.ts';
import { Match } from '../../src/colony/match.ts';
import { inlineReferee } from '../../src/colony/trial.ts';
import { ARENA_NAMES, COLONY_CAPS, FOOD, FORCE, STANCE } from '../../src/data/colony.ts';
import { CORE } from '../../src/data/dna.ts';
import { GENE_COUNT, geneIndex, randomDna } from '../../src/genome/dna.ts';
import { PRESET_DNA, presetNamed } from '../../src/genome/presets.ts';
import { WORKGROUP_SIZE } from '../../src/gpu/program.ts';
import { EVENT, Particle } from '../../src/rules/colony-records.ts';
import { Random } from '../../src/util/random.ts';
import { engineFor } from '../support/engines.ts';

// Trials are cut short, knockouts and stances included, so that they end before rounding can tell the back ends apart.
vi.mock('../../src/data/colony-play.ts', async (original) => {
  const data = await original();
  return {
    ...data,
    TRIAL: { ...data.TRIAL, ticks: 150 },
    MATCH: { ...data.MATCH, openingTicks: 20, knockoutShare: 0.52 },
    COMMANDER: { ...data.COMMANDER, thinkTicks: 8, ahead: 0.505, probeTicks: 16, probeShare: 0.7 },
  };
});

const { gpu } = await engineFor('gpu');
const backends = { cpu: openCpuField, gpu: await compileField(gpu) };
afterAll(() => gpu.destroy());

const unpack = (records) => Array.from({ length: records.count }, (_, slot) => records.load(slot, new Particle()));
const uniformDna = (gene) => ({ name: 'Uniform', castes: [0, 1, 2, 3], genes: Array(GENE_COUNT).fill(gene) });
const pair = [presetNamed('Cells'), presetNamed('Gliders')];

/** A field whose particles are put where `place` says. */
function arrange(open, arena, colonies, count, place) {
  const habitat = habitatFor(arena, count, colonies.length);
  const records = deploy(habitat, colonies, count, 1);
  for (const [slot, particle] of unpack(records).entries())
    records.store(slot, Object.assign(particle, place(habitat)));
  const particles = unpack(records);
  const field = open(habitat, records, 1);
  for (const [species, dna] of colonies.entries()) field.setDna(species, dna);
  return { field, particles };
}

async function stepOnce(field, tick, orders = new FieldOrders()) {
  field.step(orders);
  await field.awaitCensus(tick);
  return field.census(tick);
}

/** The force law over every pair, in doubles, sharing no code with the engine. */
function bruteForce(particles, own, colonies, reach) {
  const sums = { core: [0, 0], own: [0, 0], enemy: [0, 0] };
  let neighbours = 0;
  for (const other of particles) {
    const [dx, dy] = [other.x - own.x, other.y - own.y];
    const d = Math.hypot(dx, dy);
    if (other === own || d >= reach) continue;
    neighbours++;
    const toward = other.species === own.species ? 'own' : 'enemy';
    const gene = colonies[own.species].genes[geneIndex({ feeler: own.caste, toward, felt: other.caste })];
    const inner = CORE.radius;
    const force = d < inner ? -2 * (1 - d / inner) : gene * (1 - Math.abs(2 * d - reach - inner) / (reach - inner));
    const sum = sums[d < inner ? 'core' : toward];
    sum[0] += (force * dx) / d;
    sum[1] += (force * dy) / d;
  }
  const easing = Math.min(1, FORCE.comfort / neighbours);
  const total = [0, 1].map((axis) => sums.core[axis] + easing * (sums.own[axis] + sums.enemy[axis]));
  return { ...sums, easing, neighbours, total };
}

test('the census fits a workgroup, and has one layout on both sides', () => {
  expect(COUNT.words).toBeLessThanOrEqual(WORKGROUP_SIZE);
  expect(sizeOf(CensusData)).toBe(CENSUS_BYTES);
});

describe.each(['cpu', 'gpu'])('the %s field', (backend) => {
  test.each(ARENA_NAMES)('sums the forces that brute force does, out to the walls of %s', async (arena) => {
    const random = new Random(7);
    const colonies = [randomDna('A', random), randomDna('B', random)];
    const edgeOrWithin = (size) => (random.next() < 0.03 ? size * random.below(2) : random.between(0, size));
    const { field, particles } = arrange(backends[backend], arena, colonies, 900, ({ width, height }) => ({
      x: edgeOrWithin(width),
      y: edgeOrWithin(height),
    }));
    const orders = Object.assign(new FieldOrders(), { watched: 123 });
    const watched = inspect(await stepOnce(field, 0, orders));
    const expected = particles.map((own) => bruteForce(particles, own, colonies, field.habitat.reach));

    // Records hold forces in eighths; the inspector has them in full.
    for (const [slot, { forceX, forceY }] of unpack(await field.read()).entries()) {
      const [x, y] = expected[slot].total;
      if (Math.hypot(x, y) < 7) expect(Math.max(Math.abs(forceX - x), Math.abs(forceY - y))).toBeLessThan(0.07);
    }
    const { neighbours, easing, ...sums } = expected[123];
    expect(watched.senses.neighbours).toBe(neighbours);
    for (const axis of [0, 1]) {
      expect(watched.forces.core[axis]).toBeCloseTo(sums.core[axis], 2);
      expect(watched.forces.own[axis]).toBeCloseTo(easing * sums.own[axis], 2);
      expect(watched.forces.enemy[axis]).toBeCloseTo(easing * sums.enemy[axis], 2);
    }
    field.destroy();
  });

  test('repeats a battle bit for bit, however its ticks are batched', async () => {
    const play = async (ticksAtOnce) => {
      const match = colonyScene(backends[backend], 700);
      while (match.tick < 240) await match.run(ticksAtOnce);
      const { words } = await match.field.read();
      match.destroy();
      return { words, census: match.census.words };
    };
    const first = await play(240);
    expect(first.census[COUNT.loyal]).toBeLessThan(350);
    expect(await play(3)).toEqual(first);
  });

  test('bounds its work when every particle starts on one spot, and clears the jam', async () => {
    const count = COLONY_CAPS.candidates + 200;
    const { field } = arrange(backends[backend], 'standard', [uniformDna(1)], count, () => ({ x: 500, y: 400 }));
    expect((await stepOnce(field, 0)).jammed).toBe(count);
    for (let tick = 1; tick < 30; tick++) {
      const census = await stepOnce(field, tick);
      expect(census.pairsTested).toBeLessThanOrEqual(count * COLONY_CAPS.candidates);
    }
    expect(field.census(29).jammed).toBe(0);
    const { width, height } = field.habitat;
    expect(unpack(await field.read()).every(({ x, y }) => x >= 0 && x <= width && y >= 0 && y <= height)).toBe(true);
    field.destroy();
  });

  test('takes new genes and castes without restarting', async () => {
    const dish = new Sparring(backends[backend], {
      ...{ colonies: [uniformDna(1)], arena: 'standard', count: 300, seed: 2, delay: 2 },
    });
    await dish.run(90);
    const clumped = dish.census.pairsTested;
    dish.setDna(0, { ...uniformDna(-1), castes: [1, 3] });
    await dish.run(90);
    expect(dish.census.pairsTested).toBeLessThan(0.7 * clumped);
    expect(new Set(unpack(await dish.field.read()).map(({ caste }) => caste))).toEqual(new Set([1, 3]));
    dish.destroy();
  });
});

describe('the two back ends', () => {
  const DISHES = {
    match(open) {
      const match = new Match(open, { colonies: pair, arena: 'soup', count: 1200, seed: 3, delay: 1, ticks: Infinity });
      match.setStance(0, STANCE.attack);
      match.setStance(1, STANCE.retreat);
      match.lightBeacon(1, 300, 200);
      return match;
    },
    sparring: (open) => new Sparring(open, { colonies: pair, arena: 'pit', count: 1200, seed: 3, delay: 1 }),
    ecosystem: (open) => new Ecosystem(open, { colonies: PRESET_DNA, arena: 'pit', count: 1200, seed: 3, delay: 1 }),
  };

  /** Starts the species among each other, so that the fighting does too. */
  const mingled = (open) => (habitat, records, seed) => {
    const random = new Random(seed);
    for (const [slot, particle] of unpack(records).entries()) {
      const [x, y] = [random.between(0, habitat.width), random.between(0, habitat.height)];
      records.store(slot, Object.assign(particle, { x, y }));
    }
    return open(habitat, records, seed);
  };

  // Rounding differences grow without bound, so each tick is compared from the same start.
  test.each(Object.keys(DISHES))('agree tick by tick in a %s', async (name) => {
    const [onCpu, onGpu] = [backends.cpu, backends.gpu].map((open) => DISHES[name](mingled(open)));
    const events = [0, 0, 0, 0];
    let strays = 0;
    for (let tick = 0; tick < 100; tick++) {
      await Promise.all([onCpu.run(1), onGpu.run(1)]);
      const records = await onGpu.field.read();
      const expected = unpack(onCpu.field.records);
      for (const [slot, actual] of unpack(records).entries()) {
        const near = Math.hypot(actual.x - expected[slot].x, actual.y - expected[slot].y) < 0.01;
        const fields = ['species', 'caste', 'flash', 'turned', 'energy'];
        if (!near || fields.some((field) => actual[field] !== expected[slot][field])) strays++;
      }
      const [cpuCensus, gpuCensus] = [onCpu.field.census(tick), onGpu.field.census(tick)];
      for (let word = 0; word < COUNT.words; word++) {
        const slack = word === COUNT.pairs ? 100 : 2;
        expect(Math.abs(cpuCensus.words[word] - gpuCensus.words[word])).toBeLessThanOrEqual(slack);
      }
      for (const event of Object.values(EVENT)) events[event] += gpuCensus.events[event];
      onCpu.field.records.words.set(records.words);
    }
    // A neighbour on the very edge of the reach may count on one side only.
    expect(strays).toBeLessThan(10);
    expect(events[EVENT.converted]).toBeGreaterThan(0);
    expect(Math.min(events[EVENT.born], events[EVENT.died], onGpu.census.population[FOOD.species]) > 0).toBe(
      name === 'ecosystem',
    );
    onGpu.destroy();
  });
});

describe('trials on the GPU', () => {
  const trials = PRESET_DNA.flatMap((dna, index) => [
    { colonies: [dna, uniformDna(-0.1)], seed: index },
    { colonies: [uniformDna(-0.1), dna], seed: 2 ** 32 - 1 - index },
  ]);

  test('are played side by side, each as the CPU plays it alone', async () => {
    const progress = [];
    const referee = await GpuReferee.compile(gpu, performance);
    const outcomes = await referee.play('pit', [...trials, trials[0]], { onProgress: (done) => progress.push(done) });
    expect(outcomes.pop()).toEqual(outcomes[0]);
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect(progress.at(-1)).toBe(1);

    const expected = await inlineReferee.play('pit', trials);
    const differing = outcomes.filter((outcome, index) => JSON.stringify(outcome) !== JSON.stringify(expected[index]));
    expect(differing.length).toBeLessThanOrEqual(trials.length / 3);
    expect(new Set(outcomes.map((outcome) => JSON.stringify(outcome))).size).toBeGreaterThan(3);
    expect(outcomes.some(({ ticks }) => ticks < 150)).toBe(true);
  });

  test('end alike however the work is cut', async () => {
    const playWith = async (msPerReading) => {
      let now = 0;
      const submitsBefore = gpu.submits;
      const referee = await GpuReferee.compile(gpu, { now: () => (now += msPerReading) });
      return { outcomes: await referee.play('pit', trials.slice(0, 4)), submits: gpu.submits - submitsBefore };
    };
    const [coarse, fine] = [await playWith(0), await playWith(10)];
    expect(fine.outcomes).toEqual(coarse.outcomes);
    expect(fine.submits).toBeGreaterThan(5 * coarse.submits);
  });

  test('stop between dispatches when cancelled', async () => {
    const cancel = new AbortController();
    const referee = await GpuReferee.compile(gpu, performance);
    const playing = referee.play('pit', trials, { signal: cancel.signal, onProgress: () => cancel.abort() });
    await expect(playing).rejects.toMatchObject({ name: 'AbortError' });
  });
});
