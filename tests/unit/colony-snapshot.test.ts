import { expect, test } from 'vitest';
import { general } from '../../src/colony/commanders.ts';
import { openCpuField } from '../../src/colony/cpu/cpu-field.ts';
import { Match } from '../../src/colony/match.ts';
import { hashMatch, thinMatch } from '../../src/colony/match-snapshot.ts';
import { STANCE } from '../../src/data/colony.ts';
import { presetNamed } from '../../src/genome/presets.ts';
import { FloatParticle } from '../../src/rules/colony-records.generated.ts';

const commanders = [undefined, general];
const setup = {
  colonies: [presetNamed('Wolves'), presetNamed('Cells')],
  arena: 'pit',
  count: 200,
  seed: 1,
  commanders,
};
const hashOf = async (match) => hashMatch(await match.snapshot());

test('a match catches up to its very result from an early snapshot, and stays over when resumed', async () => {
  const match = new Match(openCpuField, { ...setup, ticks: 400 });
  const start = await match.snapshot();
  await match.run(30);
  match.setStance(0, STANCE.attack);
  match.lightBeacon(0, 100.3, 50.7);
  await match.run(Infinity);

  const again = Match.resume(openCpuField, start, commanders);
  await again.catchUp(match.ordersSince(0));
  expect([again.result, await hashOf(again)]).toEqual([match.result, await hashOf(match)]);
  expect(Match.resume(openCpuField, await match.snapshot()).result).toEqual(match.result);
  await expect(Match.resume(openCpuField, start).catchUp(match.ordersSince(5))).rejects.toThrow(RangeError);
});

test('the hash sees an order and one bit of a particle, and not the inspector', async () => {
  const [match, inspected] = [new Match(openCpuField, setup), new Match(openCpuField, setup)];
  inspected.watch(3);
  await Promise.all([match.run(20), inspected.run(20)]);
  const snapshot = await match.snapshot();
  const hash = hashMatch(snapshot);
  expect(await hashOf(inspected)).toBe(hash);
  snapshot.particles[40] ^= 1;
  match.setStance(0, STANCE.retreat);
  expect(new Set([hash, hashMatch(snapshot), await hashOf(match)]).size).toBe(3);
});

test('a thinned match keeps its score, clock and orders, and plays on', async () => {
  const match = new Match(openCpuField, { ...setup, count: 1000, ticks: Infinity });
  match.setStance(0, STANCE.attack);
  await match.run(200);
  match.lightBeacon(0, match.field.habitat.width / 2, 10);
  const snapshot = await match.snapshot();
  expect(thinMatch(snapshot, 1000)).toBe(snapshot);

  const thin = Match.resume(openCpuField, thinMatch(snapshot, 251), commanders);
  const { width, height } = thin.field.habitat;
  const particles = Array.from({ length: 250 }, (_, slot) => thin.field.records.decode(slot, new FloatParticle()));
  const { population, loyal } = match.field.censuses.find(198);
  const first = particles.filter(({ species }) => species === 0);
  expect(Math.abs(population[0] - 500)).toBeGreaterThan(8);
  expect(Math.abs(first.length - population[0] / 4)).toBeLessThan(1);
  expect(Math.abs(first.filter(({ turned }) => !turned).length - loyal[0] / 4)).toBeLessThan(1);
  expect(particles.every(({ x, y }) => x <= width && y <= height)).toBe(true);
  expect([thin.tick, thin.sides[0].stance, thin.beaconCharge(0)]).toEqual([200, STANCE.attack, 0]);
  expect(thin.sides[0].beaconX / width).toBeCloseTo(0.5, 2);
  await thin.run(20, () => expect(thin.census.population[0] + thin.census.population[1]).toBe(250));
  expect(thin.tick).toBe(220);
});
