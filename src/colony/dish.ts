// What a match, the sparring dish and the ecosystem have in common: a field, its late census and an inspector.
import { CAPS } from '../data/caps.ts';
import type { ArenaName } from '../data/colony.ts';
import type { Dna } from '../genome/dna.ts';
import type { Habitat } from '../rules/colony-records.ts';
import { Census } from './census.ts';
import { type Field, FieldOrders, type OpenField } from './field.ts';
import { deploy, habitatFor } from './habitat.ts';
import { type Inspection, inspect, nearestSlot } from './inspector.ts';

export interface DishSetup {
  /** By species. */
  readonly colonies: readonly Dna[];
  readonly arena: ArenaName;
  /** Particles in all, food included. */
  readonly count: number;
  readonly seed: number;
  /** How many ticks late the census is read: 1 on the CPU, and the calibrated delay on the GPU. */
  readonly delay: number;
}

export abstract class Dish<Kind extends Field = Field> {
  readonly field: Kind;
  readonly colonies: Dna[];
  /** The field as it was `delay` ticks ago. Each tick brings the next, so no event is missed or seen twice. */
  census = new Census();
  tick = 0;
  protected readonly orders = new FieldOrders();

  protected constructor(
    open: OpenField<Kind>,
    readonly setup: DishSetup,
    customs: Partial<Habitat> = {},
  ) {
    const { colonies, arena, count, seed, delay } = setup;
    if (!Number.isInteger(delay) || delay < 1 || delay > CAPS.reportDelay) {
      throw new RangeError(`The census can be 1 to ${CAPS.reportDelay} ticks late, not ${delay}.`);
    }
    const habitat = Object.assign(habitatFor(arena, count, colonies.length), customs);
    const records = deploy(habitat, colonies, count, seed);
    for (let slot = 0; slot < count; slot++) this.census.population[records.kindAt(slot) >> 2]++;
    this.field = open(habitat, records, seed);
    this.colonies = [...colonies];
    for (const [species, dna] of colonies.entries()) this.field.setDna(species, dna);
  }

  get isOver(): boolean {
    return false;
  }

  /** False once it is over, and while the census that the next tick needs is still on its way. */
  get canStep(): boolean {
    const due = this.tick - this.setup.delay;
    return !this.isOver && (due < 0 || this.field.census(due) !== undefined);
  }

  /** Runs a tick if it can, and says whether it did. It never waits. */
  step(): boolean {
    if (!this.canStep) return false;
    this.census = this.field.census(this.tick - this.setup.delay) ?? this.census;
    this.govern();
    if (this.isOver) return false;
    this.field.step(this.orders);
    this.tick++;
    return true;
  }

  /** Runs ticks as fast as the field allows, with no frames, and resolves when they are finished. */
  async run(ticks: number, afterTick?: () => void): Promise<void> {
    const { field, setup } = this;
    const end = this.tick + ticks;
    // Submitting twice within the delay keeps the GPU busy while the next ticks are recorded.
    const batch = Math.ceil(setup.delay / 2);
    while (this.tick < end && !this.isOver) {
      if (!this.canStep) await field.awaitCensus(this.tick - setup.delay);
      if (this.step()) afterTick?.();
      if (this.tick % batch === 0) field.flush();
    }
    if (this.tick > 0) await field.awaitCensus(this.tick - 1);
  }

  /** Watches the particle nearest to a point, or none if none is within the radius. */
  async watchNear(x: number, y: number, radius: number): Promise<void> {
    this.watch(nearestSlot(await this.field.read(), x, y, radius));
  }

  /** The slot being inspected, or -1 for none. */
  get watched(): number {
    return this.orders.watched;
  }

  watch(slot: number): void {
    this.orders.watched = slot;
  }

  /** The watched particle and the forces on it, once its census has come. */
  inspect(): Inspection | undefined {
    const inspection = inspect(this.census);
    return inspection?.slot === this.watched ? inspection : undefined;
  }

  destroy(): void {
    this.field.destroy();
  }

  /** Reads the new census, and writes the orders for this tick. */
  protected abstract govern(): void;
}
