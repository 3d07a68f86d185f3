// The shape of a dish, the grid of cells over it, and where its particles start.
import { ARENAS, type ArenaName, BEACON, COLONY_CAPS, ECOLOGY, FOOD, LAYOUT } from '../data/colony.ts';
import type { Dna } from '../genome/dna.ts';
import {
  encodeHabitat,
  FloatHabitat,
  FloatParticle,
  type Grid,
  HABITAT_WORDS,
} from '../rules/colony-records.generated.ts';
import { toDistance } from '../rules/colony-units.ts';
import { Random } from '../util/random.ts';
import { ParticleRecords } from './particle-record.ts';
import { casteAt, rosterIndex } from './tables.ts';

/** The arena grows with the count, at constant density. */
export function habitatFor(arena: ArenaName, count: number, speciesCount: number): FloatHabitat {
  if (!Number.isInteger(count) || count < COLONY_CAPS.species || count > COLONY_CAPS.particles) {
    throw new RangeError(`A dish holds ${COLONY_CAPS.species} to ${COLONY_CAPS.particles} particles, not ${count}.`);
  }
  if (speciesCount < 1 || speciesCount > COLONY_CAPS.species) {
    throw new RangeError(`A dish holds 1 to ${COLONY_CAPS.species} species, not ${speciesCount}.`);
  }
  const { room, reach, retention, gain, noise, current, conversion } = ARENAS[arena];
  const height = Math.round(Math.sqrt((count * room) / LAYOUT.aspect));
  const width = Math.round(height * LAYOUT.aspect);
  // Scaled by the drag, so that a beacon is answered at one speed in every arena.
  const call = (BEACON.speed * (1 - retention)) / retention;
  const physics = { reach, retention, gain, noise, current, call, conversion };
  return Object.assign(new FloatHabitat(), { width, height, speciesCount, ...physics });
}

export function habitatWords(habitat: FloatHabitat): Int32Array<ArrayBuffer> {
  const words = new Int32Array(HABITAT_WORDS);
  encodeHabitat(words, 0, habitat);
  return words;
}

export function gridOver({ width, height, reach }: FloatHabitat): Grid {
  const cellSize = Math.ceil(toDistance(reach) / LAYOUT.cellsPerReach);
  const cellsAlong = (size: number): number => Math.floor(toDistance(size) / cellSize) + 1 + 2 * LAYOUT.cellsPerReach;
  // A row of the border's cells is searched up to the start of the cell after it, hence one more column.
  return { cellSize, columns: cellsAlong(width) + 1, rows: cellsAlong(height) };
}

/** Deals the slots to the species in turn, and scatters each over its nests. Two species make a chequerboard. */
export function deploy(habitat: FloatHabitat, colonies: readonly Dna[], count: number, seed: number): ParticleRecords {
  const random = new Random(seed);
  const species = colonies.length;
  const nests = count / LAYOUT.nestParticles;
  const nestsInRow = Math.max(Math.round(Math.sqrt(nests * LAYOUT.aspect) / species), 1);
  const columns = nestsInRow * species;
  const rows = Math.max(Math.round(nests / columns), 1);
  const stagger = Math.ceil(species / 3);
  const within = (patch: number): number => patch + 0.5 + LAYOUT.nestSpan * (random.next() - 0.5);

  const records = ParticleRecords.empty(count);
  const particle = new FloatParticle();
  for (let slot = 0; slot < count; slot++) {
    particle.species = slot % species;
    particle.caste = casteAt(colonies[particle.species], rosterIndex(slot));
    // Neighbouring slots share a nest, which keeps the first reads and writes of a large battle close together.
    const nest = Math.floor((slot / count) * nestsInRow * rows);
    const row = Math.floor(nest / nestsInRow);
    const column = (nest % nestsInRow) * species + ((particle.species + row * stagger) % species);
    particle.x = (within(column) * habitat.width) / columns;
    particle.y = (within(row) * habitat.height) / rows;
    if (habitat.ecology) sow(particle, habitat, random);
    records.encode(slot, particle);
  }
  return records;
}

/** Varies the energies, so that a generation does not starve all at once, and turns a share of the slots to food. */
function sow(particle: FloatParticle, habitat: FloatHabitat, random: Random): void {
  particle.energy = 1 + random.below(ECOLOGY.maxEnergy);
  if (random.next() >= ECOLOGY.startingFood) return;
  particle.species = FOOD.species;
  particle.caste = FOOD.seedling;
  particle.x = random.between(0, habitat.width);
  particle.y = random.between(0, habitat.height);
}
