// Picks out one particle, and reads what acts on it.
import { FORCE } from '../data/colony.ts';
import { decodeParticle, decodeSenses, FloatParticle, FloatSenses } from '../rules/colony-records.generated.ts';
import { magnitude } from '../rules/math.ts';
import type { Census } from './census.ts';
import type { ParticleRecords } from './particle-record.ts';

type Vector = readonly [x: number, y: number];

export interface Inspection {
  readonly slot: number;
  readonly particle: FloatParticle;
  readonly senses: FloatSenses;
  /** The parts of its force: the push of cores, and its genes toward its own and toward others. They add up to it. */
  readonly forces: Record<'core' | 'own' | 'enemy', Vector>;
}

/** The slot of the particle nearest to a point, or -1 if none is within the radius. */
export function nearestSlot(records: ParticleRecords, x: number, y: number, radius: number): number {
  const particle = new FloatParticle();
  let nearest = -1;
  let least = radius;
  for (let slot = 0; slot < records.count; slot++) {
    records.decode(slot, particle);
    const distance = magnitude(particle.x - x, particle.y - y);
    if (distance > least) continue;
    least = distance;
    nearest = slot;
  }
  return nearest;
}

export function inspect({ parts }: Census): Inspection | undefined {
  if (parts.watched[0] === 0) return undefined;
  const particle = decodeParticle(parts.particle, 0, new FloatParticle());
  const senses = decodeSenses(parts.senses, 0, new FloatSenses());
  const eased = FORCE.comfort / Math.max(senses.neighbours, FORCE.comfort);
  const forces: Inspection['forces'] = {
    core: [senses.coreX, senses.coreY],
    own: [senses.kinX * eased, senses.kinY * eased],
    enemy: [senses.foeX * eased, senses.foeY * eased],
  };
  return { slot: parts.watched[0] - 1, particle, senses, forces };
}
