// Colony's rules at the ends of their records' ranges.
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { gridOver, habitatFor, habitatWords } from '../../src/colony/habitat.ts';
import { TEMPERS } from '../../src/colony/tables.ts';
import { ARENA_NAMES, COLONY_CAPS, LAYOUT } from '../../src/data/colony.ts';
import { botStance, isKnockout, zoneOf } from '../../src/rules/colony-contest.ts';
import { swim } from '../../src/rules/colony-forces.ts';
import { live } from '../../src/rules/colony-life.ts';
import { appearAs, cellOf, feel, TOUCH, touch } from '../../src/rules/colony-neighbours.ts';
import { Habitat, loadHabitat, Neighbour, Senses } from '../../src/rules/colony-records.generated.ts';
import { RECORDS } from '../../src/rules/colony-records.table.ts';
import { CERTAIN, PIXEL } from '../../src/rules/colony-units.ts';
import { norm, ONE } from '../../src/rules/fixed.ts';

vi.mock('../../src/rules/exact.ts', () => import('../support/checked-exact.ts'));

const RUNS = { seed: 1, numRuns: 1500 };
const within = (min, max) => fc.oneof(fc.constantFrom(min, max), fc.integer({ min, max }));
const anyRecord = ({ fields }) =>
  fc.record(Object.fromEntries(Object.entries(fields).map(([name, { min, max }]) => [name, within(min, max)])));
const outOfRange = (record, { fields }) =>
  Object.keys(fields).filter((name) => !(record[name] >= fields[name].min && record[name] <= fields[name].max));

const temper = fc.oneof(fc.constantFrom(...TEMPERS), anyRecord(RECORDS.Temper));
const offset = fc.oneof(within(-200, 200), within(-14_000, 14_000));
/** A particle somewhere in a dish, with up to the most neighbours there can be, all on one spot. */
const situation = anyRecord(RECORDS.Habitat).chain((habitat) =>
  fc.record({
    habitat: fc.constant(habitat),
    particle: anyRecord(RECORDS.Particle),
    place: fc.record({ x: within(0, habitat.width), y: within(0, habitat.height) }),
    crowd: fc.record({ dx: offset, dy: offset, gene: within(-ONE, ONE), isKin: fc.boolean(), other: temper }),
    neighbours: fc.oneof(fc.nat(20), fc.constant(COLONY_CAPS.candidates)),
    ...{ jammed: fc.nat(1), temper, luck: anyRecord(RECORDS.Luck), side: anyRecord(RECORDS.Side) },
    tick: within(0, 2 ** 31 - 1),
  }),
);

function sense({ habitat, crowd: { dx, dy, gene, isKin, other }, neighbours, jammed, temper }) {
  const senses = Object.assign(new Senses(), { jammed });
  const distance = norm(dx, dy);
  for (let count = 0; count < neighbours && distance > 0 && distance < habitat.reach; count++) {
    feel(senses, dx, dy, distance, gene, isKin, temper, habitat.reach);
    if (distance < TOUCH) touch(senses, distance, isKin, COLONY_CAPS.species - 1, temper, other);
  }
  return senses;
}

function swum(given) {
  const particle = { ...given.particle, ...given.place };
  swim(particle, sense(given), given.luck, given.temper, given.side, given.habitat, given.tick);
  return particle;
}

test('no product overflows, and a particle stays in its record and its dish', () => {
  fc.assert(
    fc.property(situation, (given) => {
      const { habitat } = given;
      const senses = sense(given);
      const particle = swum(given);
      // The starved become food, so a creature always has energy to burn.
      particle.energy ||= 1;
      live(particle, senses, given.luck, given.side, habitat);
      expect([...outOfRange(senses, RECORDS.Senses), ...outOfRange(particle, RECORDS.Particle)]).toEqual([]);
      expect([particle.x <= habitat.width, particle.y <= habitat.height]).toEqual([true, true]);
      expect(zoneOf(particle, habitat)).toBeLessThan(LAYOUT.zoneColumns * LAYOUT.zoneRows);
    }),
    RUNS,
  );
});

test('a mirrored particle moves as the exact mirror image, so rounding favours neither side', () => {
  fc.assert(
    fc.property(situation, (any) => {
      const pixels = Math.floor(any.habitat.width / PIXEL);
      const width = pixels * PIXEL;
      // A place halfway between two pixels is rounded to the right one, for the beacon alone.
      const x = Math.min(any.place.x | 1, width);
      const beaconX = Math.min(any.side.beaconX, pixels);
      const given = {
        ...any,
        habitat: { ...any.habitat, width },
        place: { ...any.place, x },
        side: { ...any.side, beaconX },
      };
      const image = swum({
        ...given,
        ...{ particle: { ...given.particle, vx: 0 - given.particle.vx }, place: { ...given.place, x: width - x } },
        ...{ crowd: { ...given.crowd, dx: 0 - given.crowd.dx }, side: { ...given.side, beaconX: pixels - beaconX } },
        luck: { ...given.luck, x: CERTAIN - 1 - given.luck.x },
      });
      const real = swum(given);
      expect([width - image.x, image.y, 0 - image.vx, image.vy]).toEqual([real.x, real.y, real.vx, real.vy]);
    }),
    RUNS,
  );
});

test.each(ARENA_NAMES)('the smallest and the largest dish of %s fit their records and their grid', (arena) => {
  for (const count of [COLONY_CAPS.species, COLONY_CAPS.particles]) {
    const floats = habitatFor(arena, count, 2);
    const habitat = loadHabitat(habitatWords(floats), 0, new Habitat());
    for (const [name, { unit }] of Object.entries(RECORDS.Habitat.fields)) {
      expect(habitat[name], name).toBe(Math.round(floats[name] * unit));
    }
    const grid = gridOver(floats);
    const corner = new Neighbour();
    appearAs(corner, { x: habitat.width, y: habitat.height, species: 0, caste: 0 }, 0, 0);
    expect(cellOf(corner, grid) + LAYOUT.cellsPerReach * (grid.columns + 1) + 1).toBeLessThan(grid.columns * grid.rows);
    expect([isKnockout(count - 1, 1, 1000), isKnockout(count / 2, count / 2, 1000)]).toEqual([true, false]);
    expect(botStance(count, 0, 0)).not.toBe(botStance(0, count, 0));
  }
});
