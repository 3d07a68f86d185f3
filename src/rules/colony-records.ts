// The records that Colony's rules work on. As in records.ts, each class is its record's one schema, all in f32.

/** What befell a particle in this tick. */
export const EVENT = { none: 0, converted: 1, born: 2, died: 3 } as const;

/** A particle, unpacked. Between ticks it is 16 bytes: see src/colony/particle-record.ts. */
export class Particle {
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  /** Its side in a match, or FOOD.species. */
  species = 0;
  caste = 0;
  /** Counts down the ticks after a conversion or a birth. */
  flash = 0;
  /** 1 once it has been converted. */
  turned = 0;
  /** In an ecosystem, what a creature has left to burn, or how far food has grown. */
  energy = 0;
  /** The summed force of its neighbours, kept for drawing arrows. */
  forceX = 0;
  forceY = 0;
  /** The species that its slot began with. */
  home = 0;
  event = 0;
}

/** What a particle gathers from its neighbours. Every field holds a whole number, so no sum depends on its order. */
export class Senses {
  /** Forces in FORCE.steps: from cores, from its own species, and from all others. */
  coreX = 0;
  coreY = 0;
  kinX = 0;
  kinY = 0;
  foeX = 0;
  foeY = 0;
  neighbours = 0;
  pressure = 0;
  support = 0;
  meals = 0;
  /** 16 × closeness + species, for the nearest enemy in touch. */
  nearestFoe = 0;
  /** 1 if its cells held too many to test. */
  jammed = 0;
}

/** A particle's four random numbers for this tick, from 0 to 1. */
export class Luck {
  x = 0;
  y = 0;
  fate = 0;
  appetite = 0;
}

/** A caste in a stance, or an age of food. */
export class Temper {
  caste = 0;
  prey = 0;
  attack = 0;
  preyAttack = 0;
  support = 0;
  agility = 0;
  keep = 0;
  bias = 0;
  drive = 0;
  meal = 0;
}

/** The orders of one species. */
export class Side {
  stance = 0;
  beaconX = 0;
  beaconY = 0;
  /** Zero while the beacon is dark. */
  beaconReach = 0;
  /** The chance a tick of burning a unit of energy. */
  hunger = 0;
}

/** The dish, which is the same for every particle and every tick. */
export class Habitat {
  width = 0;
  height = 0;
  reach = 0;
  retention = 0;
  gain = 0;
  noise = 0;
  current = 0;
  conversion = 0;
  /** The chance a tick that a convert goes home. */
  homing = 0;
  /** 1 where there is food, birth and death. */
  ecology = 0;
  speciesCount = 0;
}
