// Spawns, wounds and moves the fodder. The CPU twin of shaders/swarm/spawn.wgsl and fodder.wgsl.
import { FODDER, SORTING } from '../../data/crowd.ts';
import { MOTION } from '../../data/enemies.ts';
import { touchesPlayer } from '../../rules/hits.ts';
import { dodge, flank, hunt, menaceOf } from '../../rules/instinct.ts';
import { Body, Crowd, type Scene, SHAPE_KIND, type Strain } from '../../rules/records.ts';
import { feelerX, feelerY, partAroundHeavy, partAroundPlayer } from '../../rules/separation.ts';
import { hatch } from '../../rules/spawning.ts';
import { advance, fodderSpeed, hasEscaped, ignite, smoulder, steer, yieldToWater } from '../../rules/steering.ts';
import { FODDER_SPEEDS, FODDER_STINGS, FODDER_WORDS, FodderRecords } from '../fodder-record.ts';
import { isBinning, isCensus, tileAt } from '../grids.ts';
import type { Orders } from '../orders.ts';
import { READING, TOTAL } from '../report.ts';
import { LINK } from '../shape-bins.ts';
import { Cells } from './cells.ts';
import type { Combat } from './combat.ts';
import type { CrowdField } from './crowd-field.ts';
import type { Heavies } from './heavies.ts';
import { TileSort } from './tile-sort.ts';

/**
 * Each stage runs over a batch before the next begins. Short loops overlap better in the processor, and each is small
 * enough to have its rules inlined, without which every number passed to one would be allocated.
 */
const BATCH = 64;

/** In place of a tile, for an ember or an escaped enemy. */
const GONE = -1;

export class Fodder {
  readonly records: FodderRecords;
  /** The living and the embers fill this many slots, with no gaps. */
  slotsUsed = 0;
  private firstNewSlot = 0;
  private readonly cells: Cells;
  private readonly tileSort: TileSort;
  private readonly batch = Array.from({ length: BATCH }, () => new Body());
  private readonly crowds = Array.from({ length: BATCH }, () => new Crowd());
  private readonly tiles = new Int32Array(BATCH);
  private kept = 0;
  private embers = 0;
  private readonly maxEmbers: number;

  constructor(
    size: number,
    private readonly combat: Combat,
    private readonly heavies: Heavies,
    private readonly field: CrowdField,
  ) {
    this.maxEmbers = Math.ceil(size * SORTING.slack);
    this.records = new FodderRecords(new ArrayBuffer((size + this.maxEmbers) * FODDER_WORDS * 4));
    this.cells = new Cells(size);
    this.tileSort = new TileSort(this.records);
  }

  spawn(orders: Orders, granted: number): void {
    const body = this.batch[0];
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
    const steering = !isBinning(tick);
    this.cells.begin(tick);
    this.kept = 0;
    this.embers = 0;
    for (let first = 0; first < this.slotsUsed; first += BATCH) {
      const count = Math.min(BATCH, this.slotsUsed - first);
      this.unpack(first, count);
      this.takeHits(count, steering, strains);
      if (steering) {
        this.separate(count, this.firstNewSlot - first, scene);
        this.part(count, scene);
        this.feel(count, strains);
        this.steer(count, scene);
        this.hunt(count, strains, scene);
        this.flank(count, strains, scene);
      }
      this.move(count);
      this.arrive(count, tick, scene);
      this.offerBearers(count, isCensus(tick), scene);
      this.pack(count);
    }
    this.slotsUsed = this.kept;
    if (tick % SORTING.intervalTicks === 0) this.tileSort.sort(this.kept);
    this.combat.tally.readings[READING.slotsUsed] = this.kept;
  }

  private unpack(first: number, count: number): void {
    const { batch, tiles, records } = this;
    for (let index = 0; index < count; index++) {
      const body = batch[index];
      records.unpack(first + index, body);
      tiles[index] = body.motion === MOTION.ember ? GONE : tileAt(body.x, body.y);
    }
  }

  private takeHits(count: number, dodging: boolean, strains: readonly Strain[]): void {
    const { batch, tiles, combat } = this;
    const { tally, shapes } = combat;
    const { firstLinks, links } = combat.bins;
    for (let index = 0; index < count; index++) {
      if (tiles[index] === GONE) continue;
      const body = batch[index];
      if (body.flash > 0) body.flash--;
      for (let link = firstLinks[tiles[index]]; link !== 0 && body.health > 0; link = links[link >> LINK.nextShift]) {
        const shape = shapes[link & LINK.shapeMask];
        if (combat.meets(body, shape))
          combat.takeHit(body, shape, tally.fodderDamage, this.heavies.claimant(tiles[index]));
        else if (dodging && shape.kind <= SHAPE_KIND.dart) dodge(body, shape, strains[body.strain]);
      }
      if (body.health > 0) continue;
      tally.totals[TOTAL.fodderKills]++;
      tiles[index] = GONE;
      ignite(body);
    }
  }

  private separate(count: number, firstNew: number, scene: Scene): void {
    const { batch, tiles, cells } = this;
    for (let index = 0; index < count; index++) {
      if (tiles[index] !== GONE) cells.separate(batch[index], index < firstNew, scene);
    }
  }

  private part(count: number, scene: Scene): void {
    const { batch, tiles, heavies } = this;
    for (let index = 0; index < count; index++) {
      if (tiles[index] === GONE) continue;
      const heavy = heavies.claimant(tiles[index]);
      if (heavy) partAroundHeavy(batch[index], heavy);
      partAroundPlayer(batch[index], scene);
    }
  }

  private feel(count: number, strains: readonly Strain[]): void {
    const { batch, crowds, tiles, field } = this;
    for (let index = 0; index < count; index++) {
      if (tiles[index] === GONE) continue;
      const body = batch[index];
      field.read(tileAt(feelerX(body), feelerY(body)), crowds[index]);
      body.speed = fodderSpeed(FODDER_SPEEDS[body.kind], body.id, strains[body.strain]);
    }
  }

  private steer(count: number, scene: Scene): void {
    const { batch, crowds, tiles } = this;
    for (let index = 0; index < count; index++) {
      if (tiles[index] !== GONE) steer(batch[index], crowds[index], scene);
    }
  }

  private hunt(count: number, strains: readonly Strain[], scene: Scene): void {
    const { batch, tiles } = this;
    for (let index = 0; index < count; index++) {
      if (tiles[index] === GONE) continue;
      const body = batch[index];
      yieldToWater(body, this.crowds[index], strains[body.strain]);
      hunt(body, strains[body.strain], scene);
    }
  }

  private flank(count: number, strains: readonly Strain[], scene: Scene): void {
    const { batch, tiles } = this;
    for (let index = 0; index < count; index++) {
      if (tiles[index] !== GONE) flank(batch[index], strains[batch[index].strain], scene);
    }
  }

  private move(count: number): void {
    const { batch, tiles } = this;
    for (let index = 0; index < count; index++) {
      if (tiles[index] === GONE) smoulder(batch[index]);
      advance(batch[index]);
    }
  }

  private arrive(count: number, tick: number, scene: Scene): void {
    const { batch, tiles, cells } = this;
    const { totals, heads, strainHarm } = this.combat.tally;
    const binning = isBinning(tick);
    const census = isCensus(tick);
    for (let index = 0; index < count; index++) {
      if (tiles[index] === GONE) continue;
      const body = batch[index];
      if (hasEscaped(body)) {
        totals[TOTAL.escaped]++;
        tiles[index] = GONE;
        body.health = 0;
        continue;
      }
      if (binning) cells.add(body);
      if (census) heads[tileAt(body.x, body.y)]++;
      if (!touchesPlayer(body, scene)) continue;
      body.flash = FODDER.flashTicks;
      totals[TOTAL.sting] += FODDER_STINGS[body.kind];
      strainHarm[body.strain] += FODDER_STINGS[body.kind];
    }
  }

  private offerBearers(count: number, census: boolean, scene: Scene): void {
    const { batch, tiles, combat } = this;
    const { firstLinks, links } = combat.bins;
    for (let index = 0; index < count; index++) {
      const body = batch[index];
      if (body.bearer === 0 || tiles[index] === GONE) continue;
      if (census) {
        combat.tally.strainLife[body.strain]++;
        combat.tally.strainMenace[body.strain] += menaceOf(body, scene);
      }
      combat.offerAsTarget(body);
      for (let link = firstLinks[tiles[index]]; link & LINK.darts; link = links[link >> LINK.nextShift]) {
        combat.offerToStop(body, combat.shapes[link & LINK.shapeMask]);
      }
    }
  }

  private pack(count: number): void {
    const { batch, records } = this;
    for (let index = 0; index < count; index++) {
      const body = batch[index];
      if (body.health === 0 || (body.motion === MOTION.ember && ++this.embers > this.maxEmbers)) continue;
      records.pack(this.kept++, body);
    }
  }
}
