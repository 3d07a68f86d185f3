// Colony's rules at the ends of their records' ranges.
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { gridOver, habitatFor, habitatWords } from '../../src/colony/habitat.ts';
import { BLOCK_TEMPERS, temperBlock } from '../../src/colony/tables.ts';
import { ARENA_NAMES, COLONY_CAPS, LAYOUT } from '../../src/data/colony.ts';
import { ORGAN_NAMES } from '../../src/data/colony-organs.ts';
import { ALL_CASTES, GENE_COUNT } from '../../src/genome/dna.ts';
import { fullness, isKnockout, zoneOf } from '../../src/rules/colony-contest.ts';
import { findSpring } from '../../src/rules/colony-energy.ts';
import { swim } from '../../src/rules/colony-forces.ts';
import { live } from '../../src/rules/colony-life.ts';
import * as pairs from '../../src/rules/colony-neighbours.ts';
import {
  Habitat,
  loadHabitat,
  loadTemper,
  Senses,
  TEMPER_WORDS,
  Temper,
} from '../../src/rules/colony-records.generated.ts';
import { RECORDS } from '../../src/rules/colony-records.table.ts';
import { CERTAIN, PIXEL } from '../../src/rules/colony-units.ts';
import { squared } from '../../src/rules/fixed.ts';

vi.mock('../../src/rules/exact.ts', () => import('../support/checked-exact.ts'));

const RUNS = { seed: 1, numRuns: 1500 };
const within = (min, max) => fc.oneof(fc.constantFrom(min, max), fc.integer({ min, max }));
const anyRecord = ({ fields }) =>
  fc.record(Object.fromEntries(Object.entries(fields).map(([name, { min, max }]) => [name, within(min, max)])));
const outOfRange = (record, { fields }) =>
  Object.keys(fields).filter((name) => !(record[name] >= fields[name].min && record[name] <= fields[name].max));

const BLOCKS = [-1, 1].flatMap((gene) =>
  [[], ORGAN_NAMES].map((organs) => temperBlock({ castes: ALL_CASTES, genes: Array(GENE_COUNT).fill(gene) }, organs)),
);
const TEMPERS = BLOCKS.flatMap((block) =>
  Array.from({ length: BLOCK_TEMPERS }, (_, index) => loadTemper(block, index * TEMPER_WORDS, new Temper())),
);
/** Its bytes are those of real DNA at its strongest, and the rest may be anything. */
const temper = fc
  .tuple(fc.constantFrom(...TEMPERS), fc.option(anyRecord(RECORDS.Temper), { freq: 2 }))
  .map(([real, any]) => ({
    ...real,
    ...any,
    kinGenes: real.kinGenes,
    foeGenes: real.foeGenes,
    supports: real.supports,
    threats: real.threats,
  }));
const offset = fc.oneof(within(-8, 8), within(-440, 440), fc.constantFrom(0, 256, -256));
/** A particle somewhere in a dish, with up to the most neighbours there can be, all on one spot. */
const situation = anyRecord(RECORDS.Habitat).chain((habitat) =>
  fc.record({
    habitat: fc.constant(habitat),
    particle: anyRecord(RECORDS.Particle),
    place: fc.record({ x: within(0, habitat.width), y: within(0, habitat.height) }),
    crowd: fc.record({ dx: offset, dy: offset, isKin: fc.boolean(), other: anyRecord(RECORDS.Neighbour) }),
    neighbours: fc.oneof(fc.nat(20), fc.constant(COLONY_CAPS.candidates)),
    ...{ jammed: fc.nat(1), temper, luck: anyRecord(RECORDS.Luck), side: anyRecord(RECORDS.Side) },
    tick: within(0, 2 ** 31 - 1),
  }),
);

function sense({ habitat, crowd: { dx, dy, isKin, other }, neighbours, jammed, temper }) {
  const senses = Object.assign(new Senses(), { jammed });
  const apart = squared(dx, dy);
  if (apart === 0 || apart >= habitat.reach ** 2) return senses;
  const pull = pairs.pullAt(apart, habitat.reach);
  const gene = pairs.byteFor(isKin ? temper.kinGenes : pairs.genesFor(temper.foeGenes, other), other.caste);
  for (let count = 0; count < neighbours; count++) {
    if (apart < pairs.CORE_SQUARED) pairs.feelCore(senses, 1, dx * pull, dy * pull);
    else if (isKin) pairs.feelKin(senses, 1, dx * pull * gene, dy * pull * gene, dx, dy);
    else pairs.feelStranger(senses, 1, dx * pull * gene, dy * pull * gene);
    if (apart >= pairs.TOUCH_SQUARED) continue;
    if (isKin) pairs.touchKin(senses, 1, temper.supports, other.caste);
    else pairs.touchStranger(senses, 1, apart, temper.threats, other);
  }
  return senses;
}

function swum(given, senses = sense(given)) {
  const particle = { ...given.particle, ...given.place };
  findSpring(senses, particle, given.habitat);
  swim(particle, senses, given.luck, given.temper, given.side, given.habitat, given.tick);
  return particle;
}

test('no product overflows, and a particle stays in its record and its dish', () => {
  fc.assert(
    fc.property(situation, (given) => {
      const { habitat } = given;
      const senses = sense(given);
      const particle = swum(given, senses);
      // The starved become food, so a creature always has energy to burn.
      particle.energy ||= 1;
      live(particle, senses, given.luck, given.temper, given.side, habitat);
      expect([...outOfRange(senses, RECORDS.Senses), ...outOfRange(particle, RECORDS.Particle)]).toEqual([]);
      expect([particle.x <= habitat.width, particle.y <= habitat.height]).toEqual([true, true]);
      expect(zoneOf(particle, habitat)).toBeLessThan(LAYOUT.zoneColumns * LAYOUT.zoneRows);
    }),
    RUNS,
  );
});

test('a mirrored particle of the other side moves as the exact mirror image, so rounding favours neither side', () => {
  fc.assert(
    fc.property(situation, (any) => {
      const pixels = 2 * Math.floor(any.habitat.width / PIXEL / 2);
      const width = pixels * PIXEL;
      // A place halfway between two pixels is rounded to the right one, for beacons and springs.
      const x = Math.min(any.place.x | 1, width);
      const beaconX = Math.min(any.side.beaconX, pixels);
      const given = {
        ...any,
        habitat: { ...any.habitat, width, springX: pixels / 2 },
        particle: { ...any.particle, species: 0 },
        place: { ...any.place, x },
        side: { ...any.side, beaconX },
      };
      const image = swum({
        ...given,
        ...{
          particle: { ...given.particle, vx: 0 - given.particle.vx, species: 1 },
          place: { ...given.place, x: width - x },
        },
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
    const corner = { x: habitat.width, y: habitat.height };
    expect(pairs.cellOf(corner, grid) + LAYOUT.cellsPerReach * (grid.columns + 1) + 1).toBeLessThan(
      grid.columns * grid.rows,
    );
    expect([isKnockout(count - 1, 1, 1000), isKnockout(count / 2, count / 2, 1000)]).toEqual([true, false]);
    expect([fullness(127 * count, count), fullness(0, 0)]).toEqual([127, 0]);
  }
});
