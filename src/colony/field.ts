// The one interface behind which Colony's particles live, on the GPU or on the CPU.
import { FOOD } from '../data/colony.ts';
import type { Dna } from '../genome/dna.ts';
import { type Habitat, Side } from '../rules/colony-records.ts';
import type { Census } from './census.ts';
import type { ParticleRecords } from './particle-record.ts';
import { FOOD_STANCE } from './tables.ts';

/** What a field is told each tick. */
export class FieldOrders {
  /** By species, with food last. */
  readonly sides = Array.from({ length: FOOD.species + 1 }, () => new Side());
  /** The slot whose senses are reported, or -1. */
  watched = -1;

  constructor() {
    this.sides[FOOD.species].stance = FOOD_STANCE;
  }
}

export interface Field {
  readonly count: number;
  readonly habitat: Habitat;
  /** Acts from the next tick. Its particles take up the new castes where they stand. */
  setDna(species: number, dna: Dna): void;
  /** Runs one tick, or queues it. Ticks are numbered from 0. */
  step(orders: FieldOrders): void;
  /** The census of a tick, once it has arrived. It stays valid for CAPS.reports ticks. */
  census(tick: number): Census | undefined;
  /** Starts the ticks that are queued. In play, the frame's one submit does that. */
  flush(): void;
  /** Starts them too, and resolves when the census of a tick has arrived. Never used inside a frame. */
  awaitCensus(tick: number): Promise<void>;
  /** A copy of every particle, for picking one and for tests. Never awaited inside a frame. */
  read(): Promise<ParticleRecords>;
  destroy(): void;
}

/** Makes a field on one back end. It takes over the records. */
export type OpenField<Kind extends Field = Field> = (habitat: Habitat, records: ParticleRecords, seed: number) => Kind;
