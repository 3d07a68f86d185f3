// How particles find and feel each other.
import { FORCE, LAYOUT, LOYALTY } from '../data/colony.ts';
import { CASTES, CORE } from '../data/dna.ts';
import type { Grid, Neighbour, Particle, Senses, Temper } from './colony-records.generated.ts';
import { coarse, scale, toDistance } from './colony-units.ts';
import { over, times } from './exact.ts';
import { part, ratio } from './fixed.ts';
import { pairForce } from './force-law.ts';

const CASTE_COUNT = CASTES.length;
const CORE_RADIUS = toDistance(CORE.radius);
export const TOUCH = toDistance(LOYALTY.touch);
const CLOSEST = toDistance(FORCE.closest);
/** `nearestFoe` has its species below this, and its closeness above. */
const SPECIES_ROOM = 16;

export const kindOf = (species: number, caste: number): number => {
  'use gpu';
  return times(species, CASTE_COUNT) + caste;
};

export const appearAs = (neighbour: Neighbour, particle: Particle, stance: number, slot: number): void => {
  'use gpu';
  neighbour.x = coarse(particle.x);
  neighbour.y = coarse(particle.y);
  neighbour.species = particle.species;
  neighbour.kind = kindOf(particle.species, particle.caste);
  neighbour.temper = times(stance, CASTE_COUNT) + particle.caste;
  neighbour.slot = slot;
};

export const cellOf = (neighbour: Neighbour, grid: Grid): number => {
  'use gpu';
  const row = over(neighbour.y, grid.cellSize) + LAYOUT.cellsPerReach;
  return times(row, grid.columns) + over(neighbour.x, grid.cellSize) + LAYOUT.cellsPerReach;
};

/** Adds the force of a neighbour in reach, which lies at (dx, dy). */
export const feel = (
  senses: Senses,
  dx: number,
  dy: number,
  distance: number,
  gene: number,
  isKin: boolean,
  temper: Temper,
  reach: number,
): void => {
  'use gpu';
  const foeGene = part(gene, temper.keep) + temper.bias;
  const force = pairForce(distance, isKin ? gene : foeGene, CORE_RADIUS, reach);
  const pull = ratio(force, Math.max(distance, CLOSEST));
  const x = scale(dx, pull);
  const y = scale(dy, pull);
  senses.neighbours += 1;
  if (distance < CORE_RADIUS) {
    senses.coreX += x;
    senses.coreY += y;
  } else if (isKin) {
    senses.kinX += x;
    senses.kinY += y;
  } else {
    senses.foeX += x;
    senses.foeY += y;
  }
};

/** Counts a neighbour within TOUCH. */
export const touch = (
  senses: Senses,
  distance: number,
  isKin: boolean,
  species: number,
  temper: Temper,
  other: Temper,
): void => {
  'use gpu';
  senses.meals += other.meal;
  if (isKin) {
    senses.support += other.support;
  } else if (other.attack > 0) {
    senses.pressure += other.prey === temper.caste ? other.preyAttack : other.attack;
    senses.nearestFoe = Math.max(senses.nearestFoe, times(TOUCH - distance, SPECIES_ROOM) + species);
  }
};

export const nearestSpecies = (senses: Senses): number => {
  'use gpu';
  return senses.nearestFoe & (SPECIES_ROOM - 1);
};
