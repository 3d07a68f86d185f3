// The one interface behind which Colony's particles live, on the GPU or on the CPU.
import type { FloatHabitat, FloatSide } from '../rules/colony-records.generated.ts';
import type { ReportRing } from '../util/report-ring.ts';
import type { Census } from './census.ts';
import type { ParticleRecords } from './particle-record.ts';

export interface Field {
  readonly count: number;
  readonly habitat: FloatHabitat;
  readonly censuses: ReportRing<Census>;
  /** Takes a block from `temperBlock`, which acts from the next beat. Particles take up new castes where they stand. */
  setTempers(species: number, block: Int32Array<ArrayBuffer>): void;
  /** Runs one tick, or queues it. A beat's census has the senses of the watched slot. Any other tick's is empty. */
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
