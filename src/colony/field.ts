// The one interface behind which Colony's particles live, on the GPU or on the CPU.
import type { Dna } from '../genome/dna.ts';
import type { FloatHabitat, FloatSide } from '../rules/colony-records.generated.ts';
import type { ReportRing } from '../util/report-ring.ts';
import type { Census } from './census.ts';
import type { ParticleRecords } from './particle-record.ts';

export interface Field {
  readonly count: number;
  readonly habitat: FloatHabitat;
  readonly censuses: ReportRing<Census>;
  /** Acts from the next tick. Its particles take up the new castes where they stand. */
  setDna(species: number, dna: Dna): void;
  /** Runs one tick, or queues it. Its census has the senses of the watched slot, unless that is -1. */
  step(sides: readonly FloatSide[], watched: number): void;
  /** A copy of every particle as it is at the call. Ticks may go on meanwhile. Never awaited inside a frame. */
  read(): Promise<ParticleRecords>;
  destroy(): void;
}

/** Makes a field on one back end. It takes over the records. */
export type OpenField<Kind extends Field = Field> = (
  habitat: FloatHabitat,
  records: ParticleRecords,
  seed: number,
) => Kind;
