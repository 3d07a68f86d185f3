// Keeps the fodder's records: spawns into them, and takes them through each tick a batch at a time.

import { SORTING } from '../../data/crowd.ts';
import { hatch } from '../../rules/spawning.ts';
import { Body, FODDER_WORDS, loadPatch, PATCH_WORDS, Patch, storeFodder } from '../../rules/swarm-records.generated.ts';
import { FODDER_SPEEDS } from '../fodder-kinds.ts';
import { isBinning } from '../grids.ts';
import { BATCH_SIZE, Batch } from './batch.ts';
import { BINNING_STAGES, STEERING_STAGES, type Surroundings } from './fodder-stages.ts';
import { placeInWater } from './terrain.ts';
import { TileSort } from './tile-sort.ts';

export class Fodder {
  readonly records: Int32Array<ArrayBuffer>;
  /** The living and the sparks fill this many slots, with no gaps. */
  slotsUsed = 0;
  private firstNewSlot = 0;
  /** Set from a restore until the next tick, which then knows where the cells lie. */
  private cellsAreStale = false;
  private readonly batch: Batch;
  private readonly tileSort: TileSort;
  private readonly patch = new Patch();
  private readonly hatchling = new Body();

  constructor(
    private readonly around: Surroundings,
    size: number,
  ) {
    const maxSparks = Math.ceil(size * SORTING.slack);
    this.records = new Int32Array((size + maxSparks) * FODDER_WORDS);
    this.batch = new Batch(this.records, maxSparks);
    this.tileSort = new TileSort(this.records);
  }

  /** Appends this tick's new fodder. What would pass the swarm size is refused. */
  spawn(): void {
    const { patch, hatchling } = this;
    const { scene, parts } = this.around.orders;
    const { tally } = this.around.tallies;
    if (this.cellsAreStale) this.refillCells();
    const granted = Math.min(scene.spawnCount, scene.size - tally.live[0]);
    tally.asked[0] += scene.spawnCount;
    tally.spawned[0] = granted;
    this.firstNewSlot = this.slotsUsed;
    for (let which = 0; which < scene.patchCount; which++) {
      loadPatch(parts.patches, which * PATCH_WORDS, patch);
      hatchling.speed = FODDER_SPEEDS[patch.kind];
      for (let index = 0; index < Math.min(patch.count, granted - patch.first); index++) {
        hatch(hatchling, patch, index, scene);
        placeInWater(hatchling, this.around.orders);
        storeFodder(this.records, this.slotsUsed++ * FODDER_WORDS, hatchling);
      }
    }
  }

  step(tick: number): void {
    const { batch } = this;
    const stages = isBinning(tick) ? BINNING_STAGES : STEERING_STAGES;
    if (isBinning(tick)) this.around.cells.clear();
    batch.rewind();
    for (let first = 0, end = 0; first < this.slotsUsed; first = end) {
      batch.binned = first < this.firstNewSlot;
      end = Math.min(first + BATCH_SIZE, batch.binned ? this.firstNewSlot : this.slotsUsed);
      batch.unpack(first, end);
      for (let stage = 0; stage < stages.length; stage++) stages[stage](batch, this.around);
    }
    this.slotsUsed = batch.kept;
    if (tick % SORTING.intervalTicks === 0) this.tileSort.sort(batch.kept);
    this.around.tallies.tally.slotsUsed[0] = batch.kept;
  }

  copyRecords(): Int32Array<ArrayBuffer> {
    return this.records.slice(0, this.slotsUsed * FODDER_WORDS);
  }

  restore(living: Int32Array): void {
    this.records.set(living);
    this.slotsUsed = living.length / FODDER_WORDS;
    this.cellsAreStale = true;
  }

  private refillCells(): void {
    for (let first = 0; first < this.slotsUsed; first += BATCH_SIZE) {
      this.batch.unpack(first, Math.min(first + BATCH_SIZE, this.slotsUsed));
      this.around.cells.add(this.batch, this.around.orders.scene);
    }
    this.cellsAreStale = false;
  }
}
