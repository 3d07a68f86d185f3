// Colony's records and how they are stored. After a change, `npm run records` writes colony-records.generated.ts.
import { COLONY_CAPS, ECOLOGY, EVENT, FOOD, FORCE, LOYALTY, STANCE_EFFECTS } from '../data/colony.ts';
import { CASTES } from '../data/dna.ts';
import { CERTAIN, DISTANCE_PIXEL, PIXEL, SHOWN_FORCE } from './colony-units.ts';
import { count, type Field, field, flag, packed, plain, record, share } from './table.ts';

/** The widest arena at the most particles fits in this, in pixels. */
const LARGEST_DISH = { width: 72_000, height: 45_000 };

const length = (min: number, max: number): Field => field(PIXEL, min, max);
const distance = (max: number): Field => field(DISTANCE_PIXEL, 0, max);
const chance = field(CERTAIN, 0, 1);
const roll = count(CERTAIN - 1);
const caste = count(CASTES.length - 1);
const species = count(FOOD.species);
/** Rounding can leave a particle a little over the top speed. */
const velocity = length(-1.1 * FORCE.maxSpeed, 1.1 * FORCE.maxSpeed);
const shownForce = field(
  SHOWN_FORCE.steps,
  -SHOWN_FORCE.most / SHOWN_FORCE.steps,
  SHOWN_FORCE.most / SHOWN_FORCE.steps,
);

const PARTICLE = record('Particle', {
  x: length(0, LARGEST_DISH.width),
  y: length(0, LARGEST_DISH.height),
  vx: velocity,
  vy: velocity,
  /** Its side in a match, or FOOD.species. */
  species,
  caste,
  /** Counts down the ticks after a conversion or a birth. */
  flash: count(LOYALTY.flashTicks),
  /** Set once it has been converted. */
  turned: flag,
  /** In an ecosystem, what a creature has left to burn, or how far food has grown. */
  energy: count(ECOLOGY.maxEnergy),
  /** The summed force of its neighbours, kept for drawing arrows. */
  forceX: shownForce,
  forceY: shownForce,
  /** The species that its slot began with. */
  home: count(COLONY_CAPS.species - 1),
  /** What befell it in this tick. */
  event: count(EVENT.died),
});

/** 16 bytes, in a slot that it keeps for life. The first two words have seven bits to spare. */
export const PARTICLE_LAYOUT = packed(PARTICLE, {
  name: 'Particle',
  codecs: ['load', 'store', 'decode', 'encode'],
  words: [
    { x: 29 },
    { y: 28 },
    { vx: 16, vy: 16 },
    { caste: 2, species: 4, flash: 4, turned: 1, energy: 7, forceX: 7, forceY: 7 },
  ],
});

/** A particle as its neighbours see it. */
const NEIGHBOUR = record('Neighbour', {
  x: distance(LARGEST_DISH.width),
  y: distance(LARGEST_DISH.height),
  species,
  /** The column of its species and caste in the table of genes. */
  kind: count(63),
  /** The row of its stance and caste in the table of tempers. */
  temper: count(15),
  slot: count(COLONY_CAPS.particles - 1),
});

/** All that the GPU's inner loop reads, in one load. */
export const NEIGHBOUR_LAYOUT = packed(NEIGHBOUR, {
  name: 'Neighbour',
  codecs: [],
  words: [{ x: 32 }, { y: 32 }, { kind: 6, species: 4, temper: 4 }, { slot: 32 }],
});

/** What all the neighbours that one particle tests can add up to. */
const summedForce = share(-2 * COLONY_CAPS.candidates, 2 * COLONY_CAPS.candidates);
const summedStrength = count(63 * COLONY_CAPS.candidates);

/** What a particle gathers from its neighbours. Each field is a sum or a maximum, so their order cannot show. */
const SENSES = record('Senses', {
  /** The forces from cores, from its own species, and from all others. */
  coreX: summedForce,
  coreY: summedForce,
  kinX: summedForce,
  kinY: summedForce,
  foeX: summedForce,
  foeY: summedForce,
  neighbours: count(COLONY_CAPS.candidates),
  pressure: summedStrength,
  support: summedStrength,
  meals: summedStrength,
  /** The closeness and the species of the nearest enemy in touch: see `touch`. */
  nearestFoe: count(1 << 20),
  /** Set if its cells held too many to test. */
  jammed: flag,
});
export const SENSES_LAYOUT = plain(SENSES, ['store', 'decode']);

/** A particle's four random numbers for this tick. */
const LUCK = record('Luck', { x: roll, y: roll, fate: roll, appetite: roll });

/** It is loaded from two random words. */
export const LUCK_LAYOUT = packed(LUCK, {
  name: 'Luck',
  codecs: ['load'],
  words: [
    { x: 16, y: 16 },
    { fate: 16, appetite: 16 },
  ],
});

/** A caste in a stance, or an age of food. See CASTES and STANCE_EFFECTS. */
const TEMPER = record('Temper', {
  caste,
  prey: caste,
  attack: count(63),
  preyAttack: count(63),
  support: count(63),
  agility: share(0, 2),
  keep: share(),
  bias: share(-0.5, 0.5),
  drive: share(),
  meal: count(63),
});
export const TEMPER_LAYOUT = plain(TEMPER, ['load', 'encode']);

/** The orders of one species. Its beacon is in whole pixels. */
const SIDE = record('Side', {
  /** Food has one of its own, after the others. */
  stance: count(STANCE_EFFECTS.length),
  beaconX: count(LARGEST_DISH.width),
  beaconY: count(LARGEST_DISH.height),
  /** Zero while the beacon is dark. */
  beaconReach: count(20_000),
  /** The chance a tick of burning a unit of energy. */
  hunger: chance,
});
export const SIDE_LAYOUT = plain(SIDE, ['load', 'encode']);

/** The dish, which is the same for every particle and every tick. See Arena. */
const HABITAT = record('Habitat', {
  width: length(32, LARGEST_DISH.width),
  height: length(32, LARGEST_DISH.height),
  reach: field(DISTANCE_PIXEL, 24, 80),
  retention: share(0.5, 1),
  gain: share(0, 0.5),
  noise: length(0, 1),
  current: length(0, 1),
  /** The velocity that a beacon adds in a tick. */
  call: length(0, 2),
  conversion: chance,
  /** The chance a tick that a convert goes home. */
  homing: chance,
  /** Set where there is food, birth and death. */
  ecology: flag,
  speciesCount: field(1, 1, COLONY_CAPS.species),
});
export const HABITAT_LAYOUT = plain(HABITAT, ['load', 'encode']);

/** Cells in rows, with a border of empty ones as wide as the reach, so that no search has to mind the edges. */
const GRID = record('Grid', { cellSize: field(DISTANCE_PIXEL, 12, 40), columns: count(1 << 13), rows: count(1 << 13) });
export const GRID_LAYOUT = plain(GRID, ['store']);

export const RECORDS = {
  Particle: PARTICLE,
  Neighbour: NEIGHBOUR,
  Senses: SENSES,
  Luck: LUCK,
  Temper: TEMPER,
  Side: SIDE,
  Habitat: HABITAT,
  Grid: GRID,
};

export const LAYOUTS = [
  PARTICLE_LAYOUT,
  NEIGHBOUR_LAYOUT,
  SENSES_LAYOUT,
  LUCK_LAYOUT,
  TEMPER_LAYOUT,
  SIDE_LAYOUT,
  HABITAT_LAYOUT,
  GRID_LAYOUT,
];
