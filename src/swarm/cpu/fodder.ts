// Spawns, wounds and moves the fodder. The CPU twin of shaders/swarm/spawn.wgsl and fodder.wgsl.
import { FODDER, SORTING } from '../../data/crowd.ts';
import { MOTION } from '../../data/enemies.ts';
import { isTarget, touchesPlayer } from '../../rules/hits.ts';
import { Body, type Scene } from '../../rules/records.ts';
import { feelerX, feelerY, partAroundHeavy, partAroundPlayer } from '../../rules/separation.ts';
import { hatch } from '../../rules/spawning.ts';
import { advance, hasEscaped, ignite, smoulder, steer } from '../../rules/steering.ts';
import { FODDER_SPEEDS, FODDER_STINGS, FODDER_WORDS, FodderRecords } from '../fodder-record.ts';
import { CLAIM, tileAt } from '../grids.ts';
import type { Orders } from '../orders.ts';
import { READING, TOTAL } from '../report.ts';
import { LINK } from '../shape-bins.ts';
import { Cells } from './cells.ts';
import type { Combat } from './combat.ts';
import type { CrowdField } from './crowd-field.ts';
import type { Heavies } from './heavies.ts';

export class Fodder {
  readonly records: FodderRecords;
  /** The living and the embers fill this many slots, with no gaps. */
  slotsUsed = 0;
  private firstNewSlot = 0;
  private readonly cells: Cells;
  private readonly body = new Body();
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
  }

  spawn(orders: Orders, granted: number): void {
    const { body } = this;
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

  step(scene: Scene, tick: number): void {
    const { body, records, slotsUsed } = this;
    this.cells.begin(tick);
    let kept = 0;
    let embers = 0;
    for (let slot = 0; slot < slotsUsed; slot++) {
      records.unpack(slot, body);
      if (body.motion !== MOTION.ember) this.live(body, slot < this.firstNewSlot, scene);
      if (body.motion === MOTION.ember) {
        if (++embers > this.maxEmbers) continue;
        smoulder(body);
      }
      if (body.health > 0) records.pack(kept++, body);
    }
    this.slotsUsed = kept;
    this.combat.tally.readings[READING.slotsUsed] = kept;
  }

  private live(body: Body, wasBinned: boolean, scene: Scene): void {
    const { combat, heavies } = this;
    const { tally, shapes } = combat;
    const { firstLinks, links } = combat.bins;
    const tile = tileAt(body.x, body.y);

    body.flash = Math.max(body.flash - 1, 0);
    for (let link = firstLinks[tile]; link !== 0; link = links[link] >>> LINK.nextShift) {
      combat.takeHit(body, shapes[links[link] & LINK.shapeMask], tally.fodderDamage);
      if (body.health > 0) continue;
      tally.totals[TOTAL.fodderKills]++;
      ignite(body);
      return;
    }

    this.cells.separate(body, wasBinned, scene);
    const claim = heavies.claims[tile];
    if (claim !== 0) partAroundHeavy(body, heavies.bodies[claim & CLAIM.slotMask]);
    partAroundPlayer(body, scene);
    steer(body, this.field.read(tileAt(feelerX(body), feelerY(body))), scene);
    advance(body);
    if (hasEscaped(body)) {
      tally.totals[TOTAL.escaped]++;
      body.health = 0;
      return;
    }

    const newTile = tileAt(body.x, body.y);
    this.cells.add(body);
    tally.heads[newTile]++;
    if (touchesPlayer(body, scene)) {
      body.flash = FODDER.flashTicks;
      tally.totals[TOTAL.sting] += FODDER_STINGS[body.kind | 0];
    }
    if (body.bearer === 0) return;
    if (isTarget(body)) combat.offerAsTarget(body);
    for (let link = firstLinks[newTile]; link !== 0; link = links[link] >>> LINK.nextShift) {
      combat.offerToStop(body, shapes[links[link] & LINK.shapeMask]);
    }
  }
}
