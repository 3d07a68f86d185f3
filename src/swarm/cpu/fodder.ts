// Keeps the fodder's records: spawns into them, and takes them through each tick a batch at a time.
import { FODDER, MAX_STRIDE, PARTING, SORTING } from '../../data/crowd.ts';
import { PLAYER } from '../../data/player.ts';
import { Scene, type Strain } from '../../rules/records.ts';
import { hatch } from '../../rules/spawning.ts';
import { FODDER_SPEEDS, FODDER_WORDS, FodderRecords } from '../fodder-record.ts';
import { isBinning, isCensus, tileAt } from '../grids.ts';
import type { Orders } from '../orders.ts';
import { READING } from '../report.ts';
import { BATCH_SIZE, Batch } from './batch.ts';
import { Cells } from './cells.ts';
import type { Combat } from './combat.ts';
import type { CrowdField } from './crowd-field.ts';
import { BINNING_STAGES, STEERING_STAGES, type Surroundings } from './fodder-stages.ts';
import type { Heavies } from './heavies.ts';
import { TileSort } from './tile-sort.ts';

/** Fodder that starts a tick farther than this from the ship, along either axis, neither feels nor touches it. */
const SHIP_REACH = Math.max(PARTING.playerReach, FODDER.radius + PLAYER.radius + MAX_STRIDE);

export class Fodder implements Surroundings {
  readonly records: FodderRecords;
  /** The living and the embers fill this many slots, with no gaps. */
  slotsUsed = 0;
  readonly cells: Cells;
  scene = new Scene();
  strains: readonly Strain[] = [];
  steering = false;
  census = false;
  nearShip = false;
  private firstNewSlot = 0;
  private readonly batch: Batch;
  private readonly tileSort: TileSort;

  constructor(
    size: number,
    readonly combat: Combat,
    readonly heavies: Heavies,
    readonly field: CrowdField,
  ) {
    const maxEmbers = Math.ceil(size * SORTING.slack);
    this.records = new FodderRecords(new ArrayBuffer((size + maxEmbers) * FODDER_WORDS * 4));
    this.batch = new Batch(this.records, maxEmbers);
    this.cells = new Cells(size);
    this.tileSort = new TileSort(this.records);
  }

  spawn(orders: Orders, granted: number): void {
    const body = this.batch.items[0];
    this.firstNewSlot = this.slotsUsed;
    for (let which = 0; which < orders.patches.count; which++) {
      const patch = orders.patches.items[which];
      const count = Math.min(patch.count, granted - patch.first);
      body.speed = FODDER_SPEEDS[patch.kind];
      for (let index = 0; index < count; index++) {
        hatch(body, patch, index, orders.scene);
        this.records.pack(this.slotsUsed++, body);
      }
    }
  }

  step({ scene, strains }: Orders, tick: number): void {
    const { batch } = this;
    const firstShipTile = tileAt(scene.playerX - SHIP_REACH, scene.playerY - SHIP_REACH);
    const lastShipTile = tileAt(scene.playerX + SHIP_REACH, scene.playerY + SHIP_REACH);
    this.scene = scene;
    this.strains = strains;
    this.steering = !isBinning(tick);
    this.census = isCensus(tick);
    const stages = this.steering ? STEERING_STAGES : BINNING_STAGES;
    this.cells.begin(tick);
    batch.rewind();
    for (let first = 0, end = 0; first < this.slotsUsed; first = end) {
      batch.binned = first < this.firstNewSlot;
      end = Math.min(first + BATCH_SIZE, batch.binned ? this.firstNewSlot : this.slotsUsed);
      batch.unpack(first, end);
      this.nearShip = batch.reaches(firstShipTile, lastShipTile);
      for (let stage = 0; stage < stages.length; stage++) stages[stage](batch, this);
    }
    this.slotsUsed = batch.kept;
    if (tick % SORTING.intervalTicks === 0) this.tileSort.sort(batch.kept);
    this.combat.tally.readings[READING.slotsUsed] = batch.kept;
  }
}
