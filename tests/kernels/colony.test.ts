import fc from 'fast-check';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { openNodeGpu } from '../../scripts/cli/node-gpu.ts';
import { CENSUS, COUNTS } from '../../src/colony/census.ts';
import { general } from '../../src/colony/commanders.ts';
import { openCpuField } from '../../src/colony/cpu/cpu-field.ts';
import { compileField } from '../../src/colony/gpu/gpu-field.ts';
import { GpuReferee } from '../../src/colony/gpu/gpu-referee.ts';
import { CensusData, OrdersData } from '../../src/colony/gpu/schemas.ts';
import { deploy, habitatFor } from '../../src/colony/habitat.ts';
import { inspect } from '../../src/colony/inspector.ts';
import { Ecosystem, Sparring } from '../../src/colony/lab.ts';
import { Match } from '../../src/colony/match.ts';
import { hashMatch } from '../../src/colony/match-snapshot.ts';
import { ORDERS, startingSides } from '../../src/colony/orders.ts';
import { temperBlock } from '../../src/colony/tables.ts';
import { inlineReferee } from '../../src/colony/trial.ts';
import { ARENA_NAMES, COLONY_CAPS, EVENT, FOOD, FORCE, STANCE } from '../../src/data/colony.ts';
import { CORE } from '../../src/data/dna.ts';
import { GENE_COUNT, geneIndex, randomDna } from '../../src/genome/dna.ts';
import { PRESET_DNA, presetNamed } from '../../src/genome/presets.ts';
import { WORKGROUP_SIZE } from '../../src/gpu/program.ts';
import { layoutOf } from '../../src/gpu/schema.ts';
import { FloatParticle } from '../../src/rules/colony-records.generated.ts';
import { Random } from '../../src/util/random.ts';

// Trials are cut short, with knockouts and changes of stance brought forward to suit.
vi.mock('../../src/data/colony-play.ts', async (original) => {
  const data = await original();
  return {
    ...data,
    TRIAL: { ...data.TRIAL, ticks: 150 },
    MATCH: { ...data.MATCH, openingTicks: 20, knockoutShare: 0.52 },
    COMMANDER: { ...data.COMMANDER, thinkTicks: 8, rested: 100, spent: 97, raidTicks: 40 },
  };
});

const gpu = await openNodeGpu();
const backends = { cpu: openCpuField, gpu: await compileField(gpu) };
afterAll(() => gpu.destroy());

const unpack = (records) =>
  Array.from({ length: records.count }, (_, slot) => records.decode(slot, new FloatParticle()));
const uniformDna = (gene) => ({ name: 'Uniform', castes: [0, 1, 2, 3], genes: Array(GENE_COUNT).fill(gene) });
const ORGANS = [
  ['gills', 'roots', 'flagella'],
  ['lantern', 'blubber', 'crown'],
];
const pair = [presetNamed('Cells'), presetNamed('Gliders')];

/** A field whose particles are put where `place` says. */
function arrange(open, arena, colonies, count, place) {
  const habitat = habitatFor(arena, count, colonies.length);
  const records = deploy(habitat, colonies, count, 1);
  for (const [slot, particle] of unpack(records).entries())
    records.encode(slot, Object.assign(particle, place(habitat)));
  const particles = unpack(records);
  const field = open(habitat, records, 1);
  for (const [species, dna] of colonies.entries()) field.setTempers(species, temperBlock(dna));
  return { field, particles };
}

function stepOnce(field, tick, watched = -1) {
  field.step(startingSides(), watched);
  return field.censuses.wait(tick);
}

/** The force law over every pair, in doubles, sharing no code with the engine. */
function bruteForce(particles, own, colonies, reach) {
  const sums = { core: [0, 0], own: [0, 0], enemy: [0, 0] };
  const body = { size: 0, x: 0, y: 0 };
  let neighbours = 0;
  // The engine rounds a distance down to an eighth of a pixel or so, which shows only at very close range.
  let slack = 0.08;
  for (const other of particles) {
    const [dx, dy] = [other.x - own.x, other.y - own.y];
    const d = Math.hypot(dx, dy);
    if (d === 0 || d >= reach) continue;
    const toward = other.species === own.species ? 'own' : 'enemy';
    const gene = colonies[own.species].genes[geneIndex({ feeler: own.caste, toward, felt: other.caste })];
    const inner = CORE.radius;
    slack += d < inner ? 0.6 / Math.max(d, FORCE.closest) : 0.003;
    if (d >= inner) neighbours++;
    if (d >= inner && toward === 'own') Object.assign(body, { size: body.size + 1, x: body.x + dx, y: body.y + dy });
    const force = d < inner ? -2 * (1 - d / inner) : gene * (1 - Math.abs(2 * d - reach - inner) / (reach - inner));
    const sum = sums[d < inner ? 'core' : toward];
    sum[0] += (force * dx) / Math.max(d, FORCE.closest);
    sum[1] += (force * dy) / Math.max(d, FORCE.closest);
  }
  const division = (FORCE.division * Math.max(body.size / FORCE.bodySize - 1, 0)) / (Math.max(body.size, 1) * reach);
  sums.core = [sums.core[0] - division * body.x, sums.core[1] - division * body.y];
  const easing = Math.min(1, FORCE.comfort / neighbours);
  const total = [0, 1].map((axis) => sums.core[axis] + easing * (sums.own[axis] + sums.enemy[axis]));
  return { ...sums, easing, neighbours, total, slack };
}

test('the census fits a workgroup, and has one layout on both sides', () => {
  expect(COUNTS.words).toBeLessThanOrEqual(WORKGROUP_SIZE);
  expect(layoutOf(CensusData)).toEqual({ at: CENSUS.at, bytes: 4 * CENSUS.words });
  expect(layoutOf(OrdersData)).toEqual({ at: ORDERS.at, bytes: 4 * ORDERS.words });
});

describe.each(['cpu', 'gpu'])('the %s field', (backend) => {
  test.each(ARENA_NAMES)('sums the forces that brute force does, out to the walls of %s', async (arena) => {
    const random = new Random(7);
    const colonies = [randomDna('A', random), randomDna('B', random)];
    const edgeOrWithin = (size) =>
      random.next() < 0.03 ? size * random.below(2) : Math.round(8 * random.between(0, size)) / 8;
    const { field, particles } = arrange(backends[backend], arena, colonies, 900, ({ width, height }) => ({
      x: edgeOrWithin(width),
      y: edgeOrWithin(height),
    }));
    const watched = inspect(await stepOnce(field, 0, 123), field.habitat);
    const expected = particles.map((own) => bruteForce(particles, own, colonies, field.habitat.reach));

    // Records hold forces in eighths; the inspector has them in full.
    for (const [slot, { forceX, forceY }] of unpack(await field.read()).entries()) {
      const [x, y] = expected[slot].total;
      if (Math.hypot(x, y) < 7)
        expect(Math.max(Math.abs(forceX - x), Math.abs(forceY - y))).toBeLessThan(expected[slot].slack);
    }
    const { neighbours, easing, slack, ...sums } = expected[123];
    expect(watched.senses.kin + watched.senses.strangers).toBe(neighbours);
    for (const axis of [0, 1]) {
      expect(Math.abs(watched.forces.core[axis] - sums.core[axis])).toBeLessThan(slack);
      expect(watched.forces.own[axis]).toBeCloseTo(easing * sums.own[axis], 1);
      expect(watched.forces.enemy[axis]).toBeCloseTo(easing * sums.enemy[axis], 1);
    }
    field.destroy();
  });

  test('bounds its work when every particle starts on one spot, and clears the jam', async () => {
    const count = COLONY_CAPS.candidates + 200;
    const { field } = arrange(backends[backend], 'standard', [uniformDna(1)], count, () => ({ x: 500, y: 400 }));
    expect((await stepOnce(field, 0)).jammed).toBe(count);
    for (let tick = 1; tick <= 40; tick++) {
      const census = await stepOnce(field, tick);
      expect(census.pairsTested).toBeLessThanOrEqual(count * COLONY_CAPS.candidates);
    }
    expect(field.censuses.find(40).jammed).toBe(0);
    const { width, height } = field.habitat;
    expect(unpack(await field.read()).every(({ x, y }) => x >= 0 && x <= width && y >= 0 && y <= height)).toBe(true);
    field.destroy();
  });

  test('takes new genes and castes without restarting', async () => {
    const dish = new Sparring(backends[backend], {
      colonies: [uniformDna(1)],
      arena: 'standard',
      count: 300,
      seed: 2,
    });
    await dish.run(90);
    const clumped = dish.census.crowded[0];
    dish.setDna(0, { ...uniformDna(-1), castes: [1, 3] });
    await dish.run(90);
    expect(dish.census.crowded[0]).toBeLessThan(0.5 * clumped);
    expect(new Set(unpack(await dish.field.read()).map(({ caste }) => caste))).toEqual(new Set([1, 3]));
    dish.destroy();
  });
});

describe('the two back ends', () => {
  const matchIn = (arena) => (open) => {
    const match = new Match(open, {
      colonies: pair,
      organs: ORGANS,
      arena,
      count: 600,
      seed: 2 ** 32 - 3,
      ticks: Infinity,
    });
    match.setStance(0, STANCE.attack);
    match.setStance(1, STANCE.retreat);
    match.lightBeacon(1, 300, 200);
    return match;
  };
  const DISHES = {
    ...Object.fromEntries(ARENA_NAMES.map((arena) => [arena, matchIn(arena)])),
    sparring: (open) => new Sparring(open, { colonies: pair, arena: 'pit', count: 600, seed: 3 }),
    'the ecosystem': (open) => new Ecosystem(open, { colonies: PRESET_DNA, arena: 'pit', count: 1200, seed: 3 }),
  };

  /** Starts the species among each other, so that the fighting does too. */
  const mingled = (open) => (habitat, records, seed) => {
    const random = new Random(seed);
    for (const [slot, particle] of unpack(records).entries()) {
      const [x, y] = [random.between(0, habitat.width), random.between(0, habitat.height)];
      records.encode(slot, Object.assign(particle, { x, y }));
    }
    return open(habitat, records, seed);
  };

  test.each(Object.keys(DISHES))('reach the same state in %s, however ticks are batched', async (name) => {
    const [onCpu, onGpu] = [backends.cpu, backends.gpu].map((open) => DISHES[name](mingled(open)));
    const events = [0, 0, 0, 0];
    await onCpu.run(200, () => {
      for (const event of Object.values(EVENT)) events[event] += onCpu.census.events[event];
    });
    while (onGpu.tick < 200) await onGpu.run(25);
    expect(await onGpu.snapshotField()).toEqual(await onCpu.snapshotField());
    expect(events[EVENT.converted]).toBeGreaterThan(0);
    expect(Math.min(events[EVENT.born], events[EVENT.died], onGpu.census.population[FOOD.species]) > 0).toBe(
      name === 'the ecosystem',
    );
    onGpu.destroy();
  });

  test('clear a jam alike', async () => {
    const ends = [];
    for (const open of Object.values(backends)) {
      const random = new Random(1);
      const place = () => ({ x: random.between(400, 700), y: random.between(400, 420) });
      const { field } = arrange(open, 'standard', pair, 3000, place);
      const { jammed } = await stepOnce(field, 0);
      expect([jammed > 0, jammed < field.count]).toEqual([true, true]);
      await stepOnce(field, 1);
      await stepOnce(field, 2);
      ends.push((await field.read()).words);
      field.destroy();
    }
    expect(ends[1]).toEqual(ends[0]);
  });

  test('resume each other at any tick, and end as a match that never stopped', async () => {
    const ticks = 260;
    const setup = { colonies: pair, arena: 'pit', count: 200, seed: 5, ticks: Infinity };
    const commanders = [undefined, general];
    const tick = fc.nat(ticks);
    const backend = fc.constantFrom('cpu', 'gpu');
    const order = fc.record({ tick, stance: fc.nat(2), x: fc.option(fc.nat(300)) });
    // One in each stretch of 65 ticks.
    const stopAfter = (start) => fc.record({ tick: fc.nat(40).map((at) => start + at), lag: fc.nat(24), backend });
    const stops = fc.tuple(...[0, 65, 130, 195].map(stopAfter));
    const give = (match, { stance, x }) =>
      x === null ? match.setStance(0, stance) : match.lightBeacon(0, x / 1.1, 90);

    /** A snapshot is still on its way while play goes on, and the orders since make up the rest. */
    const play = async (orders, stops, first) => {
      let match = new Match(backends[first], { ...setup, commanders });
      const saved = new Map();
      const steps = [
        ...orders.map((each) => [each.tick, () => give(match, each)]),
        ...stops.flatMap((each) => [
          [each.tick, () => saved.set(each, match.snapshot())],
          [
            each.tick + each.lag,
            async () => {
              const snapshot = structuredClone(await saved.get(each));
              const log = JSON.parse(JSON.stringify(match.ordersSince(snapshot.tick)));
              const next = Match.resume(backends[each.backend], snapshot, commanders);
              await next.catchUp(log);
              match.destroy();
              match = next;
            },
          ],
        ]),
        [ticks, () => {}],
      ];
      for (const [at, act] of steps.toSorted(([a], [b]) => a - b)) {
        await match.run(at - match.tick);
        await act();
      }
      const hash = hashMatch(await match.snapshot());
      match.destroy();
      return hash;
    };
    await fc.assert(
      fc.asyncProperty(fc.array(order), stops, backend, async (orders, stops, first) => {
        expect(await play(orders, stops, first)).toBe(await play(orders, [], 'cpu'));
      }),
      { seed: 1, numRuns: 4 },
    );
  });
});

describe('trials on the GPU', () => {
  const trials = PRESET_DNA.slice(0, 5).flatMap((dna, index) => [
    { colonies: [dna, uniformDna(-0.1)], organs: ORGANS, seed: index },
    { colonies: [uniformDna(-0.1), dna], seed: 2 ** 32 - 1 - index },
  ]);

  test('are played side by side, each as the CPU plays it alone', async () => {
    const progress = [];
    const referee = await GpuReferee.compile(gpu, performance);
    const outcomes = await referee.play('pit', [...trials, trials[0]], { onProgress: (done) => progress.push(done) });
    expect(outcomes.pop()).toEqual(outcomes[0]);
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect(progress.at(-1)).toBe(1);

    expect(outcomes).toEqual(await inlineReferee.play('pit', trials));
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
    const [coarse, fine] = [await playWith(0), await playWith(1000)];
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
