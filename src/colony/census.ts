// Everything that a field tells about one tick, as views of one block of words.
import { EVENT, FOOD, LAYOUT } from '../data/colony.ts';
import { PARTICLE_WORDS, SENSES_WORDS } from '../rules/colony-records.generated.ts';
import { Block } from '../util/parts.ts';

export const ZONES = LAYOUT.zoneColumns * LAYOUT.zoneRows;
const bySpecies = { count: FOOD.species + 1 };

/** There are few enough for a workgroup to keep a copy, a word to a thread. */
export const COUNTS = new Block({
  population: bySpecies,
  loyal: bySpecies,
  gained: bySpecies,
  events: { count: Object.keys(EVENT).length },
  clashes: {},
  jammed: {},
  pairs: {},
  zones: { count: 2 * ZONES },
});

export const CENSUS = new Block({
  counts: { count: COUNTS.words, atomic: true },
  // The rest is for the inspector, and is no part of the state.
  /** The watched slot plus one, or zero. */
  watched: {},
  particle: { words: PARTICLE_WORDS },
  senses: { words: SENSES_WORDS },
});

export class Census {
  /** The tick that it describes, or -1 while it holds nothing. */
  tick = -1;
  readonly words = new Int32Array(CENSUS.words);
  readonly parts = CENSUS.views(this.words);
  readonly counts = COUNTS.views(this.parts.counts);
  /** By species, with food last. */
  readonly population = this.counts.population;
  /** Those of them that were never converted. */
  readonly loyal = this.counts.loyal;
  /** The converts that each species won in this tick. */
  readonly gained = this.counts.gained;
  /** By EVENT. */
  readonly events = this.counts.events;
  /** The first two species in each zone, at `2 × zone + species`. */
  readonly zones = this.counts.zones;

  /** Particles in touch with an enemy. */
  get clashes(): number {
    return this.counts.clashes[0];
  }

  get jammed(): number {
    return this.counts.jammed[0];
  }

  get pairsTested(): number {
    return this.counts.pairs[0] >>> 0;
  }
}
