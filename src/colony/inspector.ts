// Picks out one particle, and reads what acts on it.
import { FORCE } from '../data/colony.ts';
import { crowdEasing } from '../rules/colony-forces.ts';
import { Particle, Senses } from '../rules/colony-records.ts';
import type { Census } from './census.ts';
import { PARTICLE_WORDS, type ParticleRecords } from './particle-record.ts';

type Vector = readonly [x: number, y: number];

export interface Inspection {
  readonly slot: number;
  readonly particle: Particle;
  readonly senses: Senses;
  /** The parts of its force: the push of cores, and its genes toward its own and toward others. They add up to it. */
  readonly forces: Record<'core' | 'own' | 'enemy', Vector>;
}

/** The slot of the particle nearest to a point, or -1 if none is within the radius. */
export function nearestSlot({ floats, count }: ParticleRecords, x: number, y: number, radius: number): number {
  let nearest = -1;
  let least = radius * radius;
  for (let slot = 0; slot < count; slot++) {
    const squared = (floats[slot * PARTICLE_WORDS] - x) ** 2 + (floats[slot * PARTICLE_WORDS + 1] - y) ** 2;
    if (squared > least) continue;
    least = squared;
    nearest = slot;
  }
  return nearest;
}

export function inspect({ watched }: Census): Inspection | undefined {
  if (watched[0] === 0) return undefined;
  let at = 1;
  const next = <T extends object>(record: T): T =>
    Object.assign(record, Object.fromEntries(Object.keys(record).map((field) => [field, watched[at++]])));
  const particle = next(new Particle());
  const senses = next(new Senses());
  const eased = crowdEasing(senses.neighbours) / FORCE.steps;
  const forces: Inspection['forces'] = {
    core: [senses.coreX / FORCE.steps, senses.coreY / FORCE.steps],
    own: [senses.kinX * eased, senses.kinY * eased],
    enemy: [senses.foeX * eased, senses.foeY * eased],
  };
  return { slot: watched[0] - 1, particle, senses, forces };
}
