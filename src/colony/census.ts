// Everything that a field tells about one beat, as views of one block of words.
import { EVENT, FOOD, LAYOUT } from '../data/colony.ts';
import { fullness } from '../rules/colony-contest.ts';
import { PARTICLE_WORDS, SENSES_WORDS } from '../rules/colony-records.generated.ts';
import { Block } from '../util/parts.ts';

export const ZONES = LAYOUT.zoneColumns * LAYOUT.zoneRows;
const bySpecies = { count: FOOD.species + 1 };

const byTeam = { count: 2 };

/** There are few enough for a workgroup to keep a copy, a word to a thread. What happened comes before what there is. */
export const COUNTS = new Block({
  events: { count: Object.keys(EVENT).length },
  gained: bySpecies,
  starved: byTeam,
  hunted: byTeam,
  pairs: {},
  population: bySpecies,
  loyal: bySpecies,
  energy: byTeam,
  grazing: byTeam,
  crowded: byTeam,
  clashes: {},
  jammed: {},
  zones: { count: 2 * ZONES },
});

export const CENSUS = new Block({
  counts: { count: COUNTS.words, atomic: true },
  // The rest is for the inspector, and is no part of the state.
  /** The watched slot plus one, or zero. */
  watched: {},
  senses: { words: SENSES_WORDS },
  particle: { words: PARTICLE_WORDS },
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
  /** The converts that each species won in this beat. */
  readonly gained = this.counts.gained;
  /** Those that each of the first two species lost in it: while hungry, and else to the caste that preys on them. */
  readonly starved = this.counts.starved;
  readonly hunted = this.counts.hunted;
  /** Of the first two species: all their energy, how many are on a spring, and how many pay for a crowd. */
  readonly energy = this.counts.energy;
  readonly grazing = this.counts.grazing;
  readonly crowded = this.counts.crowded;
  /** By EVENT. */
  readonly events = this.counts.events;
  /** The first two species in each zone, at `2 × zone + species`. */
  readonly zones = this.counts.zones;

  /** Makes it the census of a tick between beats, in which nothing happens. */
  forgetEvents(): void {
    this.parts.counts.fill(0, 0, COUNTS.at.population);
  }

  /** The mean energy of one of the first two species. */
  fullnessOf(team: number): number {
    return fullness(this.energy[team], this.population[team]);
  }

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
