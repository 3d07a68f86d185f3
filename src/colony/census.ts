// Everything that a field tells about one tick, as views of one block of words.
import { CAPS } from '../data/caps.ts';
import { FOOD, LAYOUT } from '../data/colony.ts';
import { EVENT, Particle, Senses } from '../rules/colony-records.ts';
import { floatsIn } from '../rules/math.ts';

export const ZONES = LAYOUT.zoneColumns * LAYOUT.zoneRows;
const SPECIES = FOOD.species + 1;
const EVENTS = Object.keys(EVENT).length;

/** Where each count starts. There are few enough for a workgroup to keep a copy, a word to a thread. */
export const COUNT = {
  population: 0,
  loyal: SPECIES,
  gained: 2 * SPECIES,
  events: 3 * SPECIES,
  clashes: 3 * SPECIES + EVENTS,
  jammed: 3 * SPECIES + EVENTS + 1,
  pairs: 3 * SPECIES + EVENTS + 2,
  zones: 3 * SPECIES + EVENTS + 3,
  words: 3 * SPECIES + EVENTS + 3 + 2 * ZONES,
} as const;

const PARTICLE_FLOATS = floatsIn(new Particle());
export const CENSUS_BYTES = 4 * (COUNT.words + 1 + PARTICLE_FLOATS + floatsIn(new Senses()));

export class Census {
  /** The tick that it describes, or -1 while it holds nothing. */
  tick = -1;
  readonly words = new Uint32Array(CENSUS_BYTES / 4);
  /** By species, with food last. */
  readonly population = this.words.subarray(COUNT.population, COUNT.loyal);
  /** Those of them that were never converted. */
  readonly loyal = this.words.subarray(COUNT.loyal, COUNT.gained);
  /** The converts that each species won in this tick. */
  readonly gained = this.words.subarray(COUNT.gained, COUNT.events);
  /** By EVENT. */
  readonly events = this.words.subarray(COUNT.events, COUNT.clashes);
  /** The first two species in each zone, at `2 × zone + species`. */
  readonly zones = this.words.subarray(COUNT.zones, COUNT.words);
  /** The watched slot plus one, or zero; then the fields of its Particle and of its Senses. */
  readonly watched = new Float32Array(this.words.buffer, 4 * COUNT.words);

  /** Particles in touch with an enemy. */
  get clashes(): number {
    return this.words[COUNT.clashes];
  }

  get jammed(): number {
    return this.words[COUNT.jammed];
  }

  get pairsTested(): number {
    return this.words[COUNT.pairs];
  }
}

/** The most recent censuses, by tick. */
export class CensusRing {
  private readonly ring = Array.from({ length: CAPS.reports }, () => new Census());

  /** The census to fill in for a tick, with stale contents. */
  claim(tick: number): Census {
    const census = this.ring[tick % CAPS.reports];
    census.tick = tick;
    return census;
  }

  find(tick: number): Census | undefined {
    const census = this.ring[tick % CAPS.reports];
    return census?.tick === tick ? census : undefined;
  }
}
