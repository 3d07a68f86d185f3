// What a match, a puzzle, the sparring dish and the ecosystem have in common: a field, its late census and an inspector.
import { type ArenaName, BEAT_TICKS, FOOD } from '../data/colony.ts';
import type { Organ } from '../data/colony-organs.ts';
import type { Dna } from '../genome/dna.ts';
import { isBeat } from '../rules/colony-neighbours.ts';
import { type FloatHabitat, FloatParticle, type FloatSide } from '../rules/colony-records.generated.ts';
import { Census, COUNTS } from './census.ts';
import type { Field, OpenField } from './field.ts';
import { deploy, habitatFor } from './habitat.ts';
import { type Inspection, inspect, nearestSlot } from './inspector.ts';
import { startingSides } from './orders.ts';
import { ParticleRecords } from './particle-record.ts';
import { FOOD_BLOCK, temperBlock } from './tables.ts';

export interface DishSetup {
  /** By species. */
  readonly colonies: readonly Dna[];
  readonly organs?: readonly (readonly Organ[])[];
  readonly arena: ArenaName;
  /** Particles in all, food included. */
  readonly count: number;
  readonly seed: number;
}

/** A dish's field between two ticks, as plain data. Its luck follows from the seed and the tick. */
export interface FieldSnapshot {
  /** Ticks run. */
  readonly tick: number;
  readonly particles: Int32Array<ArrayBuffer>;
  /** The counts of the census in hand, and of those that are still needed, oldest first. */
  readonly census: { readonly tick: number; readonly counts: Int32Array };
  readonly censuses: readonly Int32Array[];
}

/** How a dish differs from a plain one of its arena. */
export interface Customs {
  readonly habitat?: Partial<FloatHabitat>;
  readonly deploy?: typeof deploy;
}

export abstract class Dish<Kind extends Field = Field> {
  readonly field: Kind;
  readonly colonies: Dna[];
  /** The field as it was REPORT_DELAY ticks ago. No event is missed or seen twice. */
  readonly census = new Census();
  /** The slot being inspected, or -1 for none. */
  watched = -1;
  /** By species, with food last. */
  protected readonly orders: readonly FloatSide[] = startingSides();

  protected constructor(
    open: OpenField<Kind>,
    readonly setup: DishSetup,
    customs: Customs = {},
    from?: FieldSnapshot,
  ) {
    const { colonies, arena, count, seed } = setup;
    const habitat = Object.assign(habitatFor(arena, count, colonies.length), customs.habitat);
    const records = from
      ? new ParticleRecords(from.particles.slice())
      : (customs.deploy ?? deploy)(habitat, colonies, count, seed);
    if (records.count !== count) throw new RangeError(`The snapshot holds ${records.count} particles, not ${count}.`);
    if (!from) this.countAtStart(records);
    this.field = open(habitat, records, seed);
    this.colonies = [...colonies];
    for (const [species, dna] of colonies.entries()) this.express(species, dna);
    this.field.setTempers(FOOD.species, FOOD_BLOCK);
    if (!from) return;
    this.field.censuses.restore(from.tick, from.censuses);
    this.takeCensus(from.census.tick, from.census.counts);
  }

  /** Ticks run or queued. */
  get tick(): number {
    return this.field.censuses.tick;
  }

  /** By species: its stance, and its beacon's place and reach. For views. */
  get sides(): readonly Readonly<FloatSide>[] {
    return this.orders;
  }

  get isOver(): boolean {
    return false;
  }

  /** Runs a tick and says whether it did: not once it is over, nor while the census that it needs is on its way. */
  step(): boolean {
    const { isReady, due } = this.field.censuses;
    if (this.isOver || !isReady) return false;
    if (due && isBeat(due.tick)) this.takeCensus(due.tick, due.words);
    else this.census.forgetEvents();
    this.govern();
    if (this.isOver) return false;
    this.field.step(this.orders, this.watched);
    return true;
  }

  /** Runs ticks as fast as the field allows, with no frames, and resolves when they are finished. */
  run(ticks: number, afterTick?: () => void): Promise<void> {
    return this.field.censuses.run(ticks, () => {
      const hasRun = this.step();
      if (hasRun) afterTick?.();
      return hasRun;
    });
  }

  /** Watches the particle nearest to a point, or none if none is within the radius. */
  async watchNear(x: number, y: number, radius: number): Promise<void> {
    this.watch(nearestSlot(await this.field.read(), x, y, radius));
  }

  watch(slot: number): void {
    this.watched = slot;
  }

  /** The watched particle and the forces on it, once its census has come. It is a view, so it need not be late. */
  inspect(): Inspection | undefined {
    const { censuses } = this.field;
    const newest = censuses.newest?.tick ?? 0;
    const inspection = inspect(censuses.find(newest - (newest % BEAT_TICKS)) ?? this.census, this.field.habitat);
    return inspection?.slot === this.watched ? inspection : undefined;
  }

  /** The field as it is at the call. Ticks may go on meanwhile. Never awaited inside a frame. */
  async snapshotField(): Promise<FieldSnapshot> {
    const { field, tick } = this;
    const countsIn = (words: Int32Array): Int32Array => words.slice(0, COUNTS.words);
    const census = { tick: this.census.tick, counts: countsIn(this.census.words) };
    const [records, censuses] = await Promise.all([field.read(), field.censuses.snapshot()]);
    return { tick, particles: records.words, census, censuses: censuses.map(countsIn) };
  }

  destroy(): void {
    this.field.destroy();
  }

  /** Reads the new census, and writes the orders for this tick. */
  protected abstract govern(): void;

  protected express(species: number, dna: Dna): void {
    this.colonies[species] = dna;
    this.field.setTempers(species, temperBlock(dna, this.setup.organs?.[species]));
  }

  private countAtStart(records: ParticleRecords): void {
    const { population, energy } = this.census;
    const particle = new FloatParticle();
    for (let slot = 0; slot < records.count; slot++) {
      const { species } = records.decode(slot, particle);
      population[species]++;
      if (species < energy.length) energy[species] += particle.energy;
    }
  }

  private takeCensus(tick: number, words: Int32Array): void {
    this.census.tick = tick;
    this.census.words.set(words);
  }
}
