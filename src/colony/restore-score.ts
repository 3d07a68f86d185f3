// Gives two freshly deployed colonies the score of a match that was interrupted.
import { CORE } from '../data/dna.ts';
import { FloatParticle } from '../rules/colony-records.generated.ts';
import type { ParticleRecords } from './particle-record.ts';

/** `share` is the first side's share of the field, and `survival` the share of each side that was never turned. */
export function restoreScore(records: ParticleRecords, share: number, survival: readonly number[]): void {
  const perSide = records.count / 2;
  const leader = share > 0.5 ? 0 : 1;
  const converts = Math.round(Math.abs(share - 0.5) * records.count);
  const convertsBefore = (pair: number): number => Math.floor((pair * converts) / perSide);
  // Those that were turned and then won back.
  const returned = survival.map((kept, team) => Math.round((1 - kept) * perSide) - (team === leader ? 0 : converts));
  const particle = new FloatParticle();
  const host = new FloatParticle();
  for (let slot = 0; slot < records.count; slot++) {
    const { species } = records.decode(slot, particle);
    const pair = slot >> 1;
    if (species !== leader && convertsBefore(pair + 1) > convertsBefore(pair)) {
      // Slots alternate between the sides. Left on its old ground, a convert would be outnumbered and turn back at once.
      records.decode(2 * pair + leader, host);
      Object.assign(particle, { species: leader, turned: 1, x: host.x + CORE.radius / 2, y: host.y });
    } else if (returned[species]-- > 0) particle.turned = 1;
    records.encode(slot, particle);
  }
}
