// Colony's records and how they are stored. After a change, `npm run records` writes colony-records.generated.ts.
import { COLONY_CAPS, ENERGY, EVENT, FOOD, FORCE, LOYALTY, STANCE_EFFECTS } from '../data/colony.ts';
import { BREEDING, CASTES } from '../data/dna.ts';
import { CERTAIN, FULL_MIGHT, GRAIN_PIXEL, PIXEL, PULL, SHOWN_FORCE } from './colony-units.ts';
import { count, type Field, field, flag, packed, plain, record, share } from './table.ts';

/** The widest arena at the most particles fits in this, in pixels. */
const LARGEST_DISH = { width: 72_000, height: 45_000 };

const length = (min: number, max: number): Field => field(PIXEL, min, max);
const grains = (min: number, max: number): Field => field(GRAIN_PIXEL, min, max);
const pixels = (min: number, max: number): Field => field(1, min, max);
/** Energy a beat. */
const rate = field(CERTAIN, 0, 2);
/** A signed byte for each caste: see `byteFor`. */
const byCaste = field(1, -0x8000_0000, 0x7fff_ffff);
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
  /** Counts down the beats after a conversion or a birth. */
  flash: count(LOYALTY.flashBeats),
  /** Set once it has been converted. */
  turned: flag,
  /** What a creature has left to burn, or how far food has grown. */
  energy: count(ENERGY.most),
  /** The summed force of its neighbours, kept for drawing arrows. */
  forceX: shownForce,
  forceY: shownForce,
  /** The species that its slot began with. */
  home: count(COLONY_CAPS.species - 1),
  /** What befell it in this beat. */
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
  x: grains(0, LARGEST_DISH.width),
  y: grains(0, LARGEST_DISH.height),
  species,
  caste,
  /** What its attack is multiplied by, in steps of 1 / FULL_MIGHT. Of food, the meal that it gives. */
  might: count(15),
});

/** The low bits of a place are enough to tell the way to anything in the cells around it. */
export const NEARBY_BITS = 11;

/** All that the GPU's inner loop reads: one word. */
export const NEIGHBOUR_LAYOUT = packed(NEIGHBOUR, {
  name: 'Neighbour',
  codecs: [],
  words: [{ x: NEARBY_BITS, y: NEARBY_BITS, species: 4, caste: 2, might: 4 }],
});

/** A trial has no cells, so it needs whole places. */
export const TRIAL_NEIGHBOUR_LAYOUT = packed(NEIGHBOUR, {
  name: 'TrialNeighbour',
  codecs: [],
  words: [
    { x: 16, y: 16 },
    { species: 4, caste: 2, might: 4 },
  ],
});

/** What all the neighbours that one particle tests can add up to. */
const summedPush = field(PULL, -3 * COLONY_CAPS.candidates, 3 * COLONY_CAPS.candidates);
const summedGenes = field(PULL * BREEDING.geneSteps, -1.3 * COLONY_CAPS.candidates, 1.3 * COLONY_CAPS.candidates);
const summedWay = grains(-80 * COLONY_CAPS.candidates, 80 * COLONY_CAPS.candidates);
const summedStrength = field(FULL_MIGHT, 0, 128 * COLONY_CAPS.candidates);

/** What a particle gathers from its neighbours, each a sum or a maximum so that their order cannot show; and its place. */
const SENSES = record('Senses', {
  /** The forces from cores, from its own species, and from all others. */
  coreX: summedPush,
  coreY: summedPush,
  kinX: summedGenes,
  kinY: summedGenes,
  foeX: summedGenes,
  foeY: summedGenes,
  /** How many of its own lie between its core and its reach, the sum of the ways to them, and how many others do. */
  kin: count(COLONY_CAPS.candidates),
  crowdX: summedWay,
  crowdY: summedWay,
  strangers: count(COLONY_CAPS.candidates),
  /** How many are in touch. */
  touching: count(COLONY_CAPS.candidates),
  pressure: summedStrength,
  support: summedStrength,
  meals: count(15 * COLONY_CAPS.candidates),
  /** The closeness and the kind of the nearest enemy in touch: see `touch`. */
  nearestFoe: count(1 << 21),
  /** Set if its cells held too many to test. */
  jammed: flag,
  /** The way to its spring, and whether it is on it. */
  springX: pixels(-2000, 2000),
  springY: pixels(-2000, 2000),
  grazing: flag,
});
export const SENSES_LAYOUT = plain(SENSES, ['load', 'store', 'decode']);

/** A particle's four random numbers for this beat. */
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

/** One caste of one colony in one stance, or an age of food: its DNA, CASTES, STANCE_EFFECTS and organs in one. */
const TEMPER = record('Temper', {
  /** Its genes in hundredths, the support that each caste of its own lends it, and the attack of each enemy caste. */
  kinGenes: byCaste,
  foeGenes: byCaste,
  supports: byCaste,
  threats: byCaste,
  /** The caste that preys on it. */
  predator: caste,
  /** The castes that its colony deals to slots, in two bits each. */
  roster: count(0xff_ffff),
  agility: share(0, 2),
  drive: share(),
  march: share(-1, 1),
  appetite: share(0, 2),
  /** Its might when it is fed, and what its support is multiplied by, off a spring and on one. */
  might: count(15),
  firmness: share(0, 2),
  springFirmness: share(0, 2),
  leastVigour: share(),
  burn: rate,
  /** How many can be in touch before each costs it energy. */
  company: count(63),
  springMeal: rate,
  openMeal: rate,
  beaconMeal: rate,
});
export const TEMPER_LAYOUT = plain(TEMPER, ['load', 'encode']);

/** The orders of one species. Its beacon is in whole pixels. */
const SIDE = record('Side', {
  stance: count(STANCE_EFFECTS.length - 1),
  beaconX: count(LARGEST_DISH.width),
  beaconY: count(LARGEST_DISH.height),
  /** Zero while the beacon is dark. */
  beaconReach: count(20_000),
  /** In an ecosystem, the chance a beat of burning a unit of energy. */
  hunger: chance,
});
export const SIDE_LAYOUT = plain(SIDE, ['load', 'encode']);

/** The dish, which is the same for every particle and every tick. See Arena. */
const HABITAT = record('Habitat', {
  width: length(32, LARGEST_DISH.width),
  height: length(32, LARGEST_DISH.height),
  reach: grains(24, 80),
  retention: share(0.25, 1),
  gain: share(0, 0.5),
  noise: length(0, 1),
  current: length(0, 1),
  /** The velocity that a beacon adds in a beat. */
  call: length(0, 2),
  conversion: chance,
  /** The chance a beat that a convert goes home. */
  homing: chance,
  /** Set where there is food, birth and death. */
  ecology: flag,
  speciesCount: field(1, 1, COLONY_CAPS.species),
  /** The width of a strip of ground, and how many each side has. */
  ground: pixels(16, 2000),
  grounds: field(1, 1, 100),
  /** The first spring of the middle column. There are so many columns on each side of that, and so many rows. */
  springX: pixels(0, LARGEST_DISH.width),
  springY: pixels(0, LARGEST_DISH.height),
  springColumns: count(200),
  springRows: field(1, 1, 200),
  springGapX: pixels(16, 1000),
  springGapY: pixels(16, 1000),
  /** Every so many columns, from the middle one, lie on a front. Without springs both radii are zero. */
  frontEvery: field(1, 1, 8),
  frontRadius: pixels(0, 500),
  springRadius: pixels(0, 500),
});
export const HABITAT_LAYOUT = plain(HABITAT, ['load', 'encode']);

/** Cells in rows, with a border of empty ones as wide as the reach, so that no search has to mind the edges. */
const GRID = record('Grid', { cellSize: grains(12, 40), columns: count(1 << 13), rows: count(1 << 13) });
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
  TRIAL_NEIGHBOUR_LAYOUT,
  SENSES_LAYOUT,
  LUCK_LAYOUT,
  TEMPER_LAYOUT,
  SIDE_LAYOUT,
  HABITAT_LAYOUT,
  GRID_LAYOUT,
];
