// The whole state of a match between two ticks, as plain data: to save it, to compare it and to thin it.
import { FloatParticle, type FloatSide } from '../rules/colony-records.generated.ts';
import { hashWords } from '../util/hash.ts';
import { hashData } from '../util/plain-data.ts';
import { COUNTS } from './census.ts';
import type { FieldSnapshot } from './dish.ts';
import { habitatFor } from './habitat.ts';
import type { MatchSetup } from './match.ts';
import { ParticleRecords } from './particle-record.ts';

export interface MatchSnapshot extends FieldSnapshot {
  /** Commanders keep no state of their own, and are given again when it is resumed. */
  readonly setup: Omit<MatchSetup, 'commanders'>;
  /** The match's own fields: its orders, when its beacons were lit, and its result. */
  readonly state: { readonly orders: readonly FloatSide[] };
}

/** The same on every back end. Slots never move, so their order is part of the state. What colonies are called is not. */
export function hashMatch({ setup, particles, ...rest }: MatchSnapshot): number {
  const genomes = setup.colonies.map(({ castes, genes }) => [castes, genes]);
  return hashData([setup.arena, setup.seed, genomes, hashWords(particles), rest]) >>> 0;
}

/** Evenly spaced slots from each side's loyal and from its converts, so that the score is kept to a particle. */
function sampleSlots(records: ParticleRecords, count: number): Int32Array {
  const particle = new FloatParticle();
  const groups: number[][] = [[], [], [], []];
  for (let slot = 0; slot < records.count; slot++) {
    const { species, turned } = records.decode(slot, particle);
    groups[2 * species + turned].push(slot);
  }
  const slots = groups.flat();
  return Int32Array.from(
    { length: count },
    (_, index) => slots[Math.floor(((index + 0.5) * slots.length) / count)],
  ).sort();
}

/**
 * The same match with at most `most` particles, in a dish that is smaller to suit: the same score, clock and orders, and
 * each side where it was. It gives the same result on every device.
 */
export function thinMatch(snapshot: MatchSnapshot, most: number): MatchSnapshot {
  const { setup, state, census } = snapshot;
  const count = most - (most % 2);
  if (count >= setup.count) return snapshot;
  const [large, small] = [setup.count, count].map((particles) => habitatFor(setup.arena, particles, 2));
  const [across, down] = [small.width / large.width, small.height / large.height];

  const all = new ParticleRecords(snapshot.particles);
  const kept = ParticleRecords.empty(count);
  const particle = new FloatParticle();
  for (const [index, slot] of sampleSlots(all, count).entries()) {
    all.decode(slot, particle);
    particle.x *= across;
    particle.y *= down;
    kept.encode(index, particle);
  }

  const thinCounts = (words: Int32Array): Int32Array => {
    const counts = words.map((tally) => Math.round((tally * count) / setup.count));
    const { population } = COUNTS.views(counts);
    population[1] = count - population[0];
    return counts;
  };
  const orders = state.orders.map((side) => ({
    ...side,
    ...{ beaconX: side.beaconX * across, beaconY: side.beaconY * down, beaconReach: side.beaconReach * down },
  }));
  return {
    ...{ setup: { ...setup, count }, state: { ...state, orders }, tick: snapshot.tick, particles: kept.words },
    ...{ census: { ...census, counts: thinCounts(census.counts) }, censuses: snapshot.censuses.map(thinCounts) },
  };
}
