// How particles find and feel each other. Nothing here looks anything up, and no sum is rounded.
import { BEAT_TICKS, ECOLOGY, FOOD, FORCE, LAYOUT, LOYALTY, STANCE_EFFECTS } from '../data/colony.ts';
import { BREEDING, CASTES, CORE } from '../data/dna.ts';
import { vigourOf } from './colony-energy.ts';
import type { Grid, Neighbour, Particle, Senses, Temper } from './colony-records.generated.ts';
import { inGrains, PULL, toGrains } from './colony-units.ts';
import { over, root, times } from './exact.ts';
import { ONE, part } from './fixed.ts';
import { forceAbove, forceBelow } from './force-law.ts';

const CASTE_COUNT = CASTES.length;
const STANCE_COUNT = STANCE_EFFECTS.length;
const CORE_RADIUS = toGrains(CORE.radius);
const CLOSEST = toGrains(FORCE.closest);
const PULLS_A_SHARE = PULL / ONE;
export const CORE_SQUARED = CORE_RADIUS * CORE_RADIUS;
export const TOUCH_SQUARED = toGrains(LOYALTY.touch) * toGrains(LOYALTY.touch);
/** The low bits of a squared distance do not change its pull, which keeps a table of pulls small. */
export const PULL_SHIFT = 4;
/** `nearestFoe` has its kind below this, and its closeness above. */
const KIND_ROOM = 64;
/** Two, three or four castes all divide it evenly. */
export const ROSTER_LENGTH = 12;
/** Slots take turns among up to eight species, so they step through the roster in eights. */
const ROSTER_SHIFT = 3;

export function packByCaste(values: readonly number[]): number {
  return values.reduce((word, value, caste) => word | ((Math.round(value) & 0xff) << (8 * caste)), 0);
}

const FOOD_GENES = Math.round(BREEDING.geneSteps * ECOLOGY.appetite) << (8 * FOOD.ripe);

export const byteFor = (word: number, caste: number): number => {
  'use gpu';
  return (word << (24 - (caste << 3))) >> 24;
};

export const isBeat = (tick: number): boolean => {
  'use gpu';
  return tick % BEAT_TICKS === 0;
};

export const kindOf = (species: number, caste: number): number => {
  'use gpu';
  return times(species, CASTE_COUNT) + caste;
};

export const temperIndex = (species: number, stance: number, caste: number): number => {
  'use gpu';
  return kindOf(times(species, STANCE_COUNT) + stance, caste);
};

export const casteIn = (roster: number, slot: number): number => {
  'use gpu';
  return (roster >> (((slot >> ROSTER_SHIFT) % ROSTER_LENGTH) << 1)) & (CASTE_COUNT - 1);
};

export const appearAs = (neighbour: Neighbour, particle: Particle, temper: Temper): void => {
  'use gpu';
  neighbour.x = inGrains(particle.x);
  neighbour.y = inGrains(particle.y);
  neighbour.species = particle.species;
  neighbour.caste = particle.caste;
  neighbour.might = part(temper.might, vigourOf(particle, temper));
};

export const cellOf = (particle: Particle, grid: Grid): number => {
  'use gpu';
  const row = over(inGrains(particle.y), grid.cellSize) + LAYOUT.cellsPerReach;
  return times(row, grid.columns) + over(inGrains(particle.x), grid.cellSize) + LAYOUT.cellsPerReach;
};

/** The force of a gene of 1 over the distance, from the distance squared. Inside the core it is the core's push. */
export const pullAt = (apart: number, reach: number): number => {
  'use gpu';
  const distance = root((apart >> PULL_SHIFT) << PULL_SHIFT);
  const below = times(forceBelow(distance, CORE_RADIUS, reach), Math.max(distance, CLOSEST));
  return over(times(forceAbove(distance, ONE, CORE_RADIUS, reach), PULLS_A_SHARE), below);
};

// Each of these adds one neighbour to a particle's senses. Its force is the way to it, (dx, dy), times `pullAt` and any
// gene. `counts` is 1, or 0 to add nothing: the GPU calls them all for every neighbour, which costs far less than branches.

export const feelCore = (senses: Senses, counts: number, forceX: number, forceY: number): void => {
  'use gpu';
  senses.coreX += forceX & (0 - counts);
  senses.coreY += forceY & (0 - counts);
};

export const feelKin = (
  senses: Senses,
  counts: number,
  forceX: number,
  forceY: number,
  dx: number,
  dy: number,
): void => {
  'use gpu';
  senses.kin += counts;
  senses.kinX += forceX & (0 - counts);
  senses.kinY += forceY & (0 - counts);
  senses.crowdX += dx & (0 - counts);
  senses.crowdY += dy & (0 - counts);
};

export const feelStranger = (senses: Senses, counts: number, forceX: number, forceY: number): void => {
  'use gpu';
  senses.strangers += counts;
  senses.foeX += forceX & (0 - counts);
  senses.foeY += forceY & (0 - counts);
};

export const touchKin = (senses: Senses, counts: number, supports: number, caste: number): void => {
  'use gpu';
  senses.touching += counts;
  senses.support += byteFor(supports, caste) & (0 - counts);
};

export const touchStranger = (
  senses: Senses,
  counts: number,
  apart: number,
  threats: number,
  other: Neighbour,
): void => {
  'use gpu';
  const ifFoe = other.species === FOOD.species ? 0 : 0 - counts;
  const foe = times(TOUCH_SQUARED - apart, KIND_ROOM) + kindOf(other.species, other.caste);
  senses.touching += counts;
  senses.meals += other.might & (0 - counts) & ~ifFoe;
  senses.pressure += times(byteFor(threats, other.caste), other.might) & ifFoe;
  senses.nearestFoe = Math.max(senses.nearestFoe, foe & ifFoe);
};

/** The genes by which it feels one of another species. */
export const genesFor = (foeGenes: number, other: Neighbour): number => {
  'use gpu';
  return other.species === FOOD.species ? FOOD_GENES : foeGenes;
};

export const nearestSpecies = (senses: Senses): number => {
  'use gpu';
  return over(senses.nearestFoe & (KIND_ROOM - 1), CASTE_COUNT);
};

export const nearestCaste = (senses: Senses): number => {
  'use gpu';
  return senses.nearestFoe & (CASTE_COUNT - 1);
};
