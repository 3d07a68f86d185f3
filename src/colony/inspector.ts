// Picks out one particle, and reads what acts on it.
import { crowdForce, geneForce } from '../rules/colony-forces.ts';
import {
  decodeParticle,
  decodeSenses,
  type FloatHabitat,
  FloatParticle,
  FloatSenses,
  loadSenses,
  Senses,
} from '../rules/colony-records.generated.ts';
import { toGrains } from '../rules/colony-units.ts';
import { ONE } from '../rules/fixed.ts';
import { magnitude } from '../rules/math.ts';
import type { Census } from './census.ts';
import type { ParticleRecords } from './particle-record.ts';

type Vector = readonly [x: number, y: number];

export interface Inspection {
  readonly slot: number;
  readonly particle: FloatParticle;
  readonly senses: FloatSenses;
  /** The parts of its force: the push of the crowd, and its genes toward its own and toward others. They add up to it. */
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

export function inspect({ parts }: Census, habitat: FloatHabitat): Inspection | undefined {
  if (parts.watched[0] === 0) return undefined;
  const particle = decodeParticle(parts.particle, 0, new FloatParticle());
  const senses = decodeSenses(parts.senses, 0, new FloatSenses());
  const exact = loadSenses(parts.senses, 0, new Senses());
  const reach = toGrains(habitat.reach);
  const forces: Inspection['forces'] = {
    core: [
      crowdForce(exact.coreX, exact.crowdX, exact, reach) / ONE,
      crowdForce(exact.coreY, exact.crowdY, exact, reach) / ONE,
    ],
    own: [geneForce(exact.kinX, exact) / ONE, geneForce(exact.kinY, exact) / ONE],
    enemy: [geneForce(exact.foeX, exact) / ONE, geneForce(exact.foeY, exact) / ONE],
  };
  return { slot: parts.watched[0] - 1, particle, senses, forces };
}
