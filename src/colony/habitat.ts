// The shape of a dish, the grid of cells over it, and where its particles start.
import { ARENAS, type ArenaName, BEACON, COLONY_CAPS, ECOLOGY, ENERGY, FOOD, LAYOUT } from '../data/colony.ts';
import type { Dna } from '../genome/dna.ts';
import { casteIn } from '../rules/colony-neighbours.ts';
import {
  encodeHabitat,
  FloatHabitat,
  FloatParticle,
  type Grid,
  HABITAT_WORDS,
} from '../rules/colony-records.generated.ts';
import { toGrains } from '../rules/colony-units.ts';
import { Random } from '../util/random.ts';
import { ParticleRecords } from './particle-record.ts';
import { rosterOf } from './tables.ts';

/** The arena grows with the count, at constant density. */
export function habitatFor(arena: ArenaName, count: number, speciesCount: number): FloatHabitat {
  if (!Number.isInteger(count) || count < COLONY_CAPS.species || count > COLONY_CAPS.particles) {
    throw new RangeError(`A dish holds ${COLONY_CAPS.species} to ${COLONY_CAPS.particles} particles, not ${count}.`);
  }
  if (speciesCount < 1 || speciesCount > COLONY_CAPS.species) {
    throw new RangeError(`A dish holds 1 to ${COLONY_CAPS.species} species, not ${speciesCount}.`);
  }
  const { room, reach, retention, gain, noise, current, conversion, springs } = ARENAS[arena];
  const height = Math.round(Math.sqrt((count * room) / LAYOUT.aspect));
  const width = Math.round(height * LAYOUT.aspect);
  // Scaled by the drag, so that a beacon is answered at one speed in every arena.
  const call = BEACON.speed * (1 - retention);
  const physics = { reach, retention, gain, noise, current, call, conversion };
  return Object.assign(
    new FloatHabitat(),
    { width, height, speciesCount, ...physics },
    terrainOf(width, height, springs),
  );
}

/** Strips of ground for the two sides in turn, and a lattice of springs that has a column on every front. */
function terrainOf(width: number, height: number, cover: number): Partial<FloatHabitat> {
  const grounds = Math.max(Math.round(width / (2 * LAYOUT.ground)), 1);
  const ground = width / (2 * grounds);
  const frontEvery = Math.max(Math.round(ground / LAYOUT.springGap), 1);
  const springRows = Math.max(Math.round(height / LAYOUT.springGap), 1);
  const springColumns = grounds * frontEvery - 1;
  const [springGapX, springGapY] = [ground / frontEvery, height / springRows];
  const fronts = 2 * grounds - 1;
  const areaOfRow = Math.PI * (fronts * LAYOUT.frontSpring * LAYOUT.frontSpring + 2 * springColumns + 1 - fronts);
  const springRadius = Math.sqrt((cover * width * springGapY) / areaOfRow);
  // No spring may reach the ground that another serves.
  const widest = Math.min(springGapY, springColumns > 0 ? springGapX : width) / 2;
  const frontRadius = Math.min(LAYOUT.frontSpring * springRadius, widest);
  const terrain = {
    ground,
    springGapX,
    springGapY,
    springRadius,
    frontRadius,
    springX: width / 2,
    springY: springGapY / 2,
  };
  const inWholePixels = Object.entries(terrain).map(([name, pixels]) => [name, Math.round(pixels)]);
  return { grounds, frontEvery, springRows, springColumns, ...Object.fromEntries(inWholePixels) };
}

export function habitatWords(habitat: FloatHabitat): Int32Array<ArrayBuffer> {
  const words = new Int32Array(HABITAT_WORDS);
  encodeHabitat(words, 0, habitat);
  return words;
}

export function gridOver({ width, height, reach }: FloatHabitat): Grid {
  const cellSize = Math.ceil(toGrains(reach) / LAYOUT.cellsPerReach);
  const cellsAlong = (size: number): number => Math.floor(toGrains(size) / cellSize) + 1 + 2 * LAYOUT.cellsPerReach;
  // A row of the border's cells is searched up to the start of the cell after it, hence one more column.
  return { cellSize, columns: cellsAlong(width) + 1, rows: cellsAlong(height) };
}

/** Places a particle of some species that is so far, from 0 to 1, through the slots. */
type Placer = (particle: FloatParticle, progress: number) => void;

/** Each side has every other strip, counted from its own wall. */
function onGrounds({ width, height, grounds }: FloatHabitat, random: Random): Placer {
  const { noMansLand } = LAYOUT;
  return (particle, progress) => {
    const strip = Math.floor(progress * grounds);
    const along = (2 * strip + random.between(strip === 0 ? 0 : noMansLand, 1 - noMansLand)) / (2 * grounds);
    particle.x = width * (particle.species === 0 ? along : 1 - along);
    particle.y = height * (progress * grounds - strip);
  };
}

function inNests({ width, height, speciesCount }: FloatHabitat, count: number, random: Random): Placer {
  const nests = count / LAYOUT.nestParticles;
  const nestsInRow = Math.max(Math.round(Math.sqrt(nests * LAYOUT.aspect) / speciesCount), 1);
  const columns = nestsInRow * speciesCount;
  const rows = Math.max(Math.round(nests / columns), 1);
  const stagger = Math.ceil(speciesCount / 3);
  const within = (patch: number): number => patch + 0.5 + LAYOUT.nestSpan * (random.next() - 0.5);
  return (particle, progress) => {
    const nest = Math.floor(progress * nestsInRow * rows);
    const row = Math.floor(nest / nestsInRow);
    const column = (nest % nestsInRow) * speciesCount + ((particle.species + row * stagger) % speciesCount);
    particle.x = (within(column) * width) / columns;
    particle.y = (within(row) * height) / rows;
  };
}

/** Deals the slots to the species in turn. Neighbouring slots start near each other, which suits a cache. */
export function deploy(habitat: FloatHabitat, colonies: readonly Dna[], count: number, seed: number): ParticleRecords {
  const random = new Random(seed);
  const species = colonies.length;
  const place = species === 2 && !habitat.ecology ? onGrounds(habitat, random) : inNests(habitat, count, random);
  const rosters = colonies.map(rosterOf);
  const records = ParticleRecords.empty(count);
  const particle = new FloatParticle();
  for (let slot = 0; slot < count; slot++) {
    particle.species = slot % species;
    particle.caste = casteIn(rosters[particle.species], slot);
    particle.energy = ENERGY.start;
    place(particle, (slot - particle.species + species / 2) / (count + species));
    if (habitat.ecology) sow(particle, habitat, random);
    records.encode(slot, particle);
  }
  return records;
}

/** Varies the energies, so that a generation does not starve all at once, and turns a share of the slots to food. */
function sow(particle: FloatParticle, habitat: FloatHabitat, random: Random): void {
  particle.energy = 1 + random.below(ENERGY.most);
  if (random.next() >= ECOLOGY.startingFood) return;
  particle.species = FOOD.species;
  particle.caste = FOOD.seedling;
  particle.x = random.between(0, habitat.width);
  particle.y = random.between(0, habitat.height);
}
