// Moves and wounds the heavies. The CPU twin of shaders/swarm/heavies.wgsl.
import { CAPS } from '../../data/caps.ts';
import { FODDER } from '../../data/crowd.ts';
import { MOTION } from '../../data/enemies.ts';
import { FIELD, MARGIN, TILE_COLUMNS, TILE_COUNT } from '../../data/world.ts';
import { touchesPlayer } from '../../rules/hits.ts';
import { Body, Crowd, type Scene, Strain } from '../../rules/records.ts';
import { claimReach, heavyClaim, jostleHeavy } from '../../rules/separation.ts';
import { advance, followOrders, hasEscaped, steer, yieldToWater } from '../../rules/steering.ts';
import { CLAIM, tileColumn, tileRow } from '../grids.ts';
import { BODY_FLOATS, FIRST_HEAVY_ID, readBody, writeBody } from '../heavy-record.ts';
import type { Orders } from '../orders.ts';
import { READING, TOTAL } from '../report.ts';
import { LINK } from '../shape-bins.ts';
import type { Combat } from './combat.ts';

/** Heavies have no genes, and wade through fodder without feeling it. */
const OPEN_WATER = new Crowd();
const NO_GENES = new Strain();

function overhangsGrid({ x, y, radius }: Body): boolean {
  return Math.max(-x, x - FIELD.width, -y, y - FIELD.height) + radius > MARGIN;
}

export class Heavies {
  readonly bodies = Array.from({ length: CAPS.heavies }, () => new Body());
  private readonly claims = new Int32Array(TILE_COUNT);
  /** The bodies as buffers hold them. */
  readonly floats: Float32Array;
  private readonly liveSlots = new Int32Array(CAPS.heavies);
  private liveCount = 0;
  private readonly order = Int32Array.from({ length: CAPS.heavies }, (_, slot) => slot);
  private readonly leftEdges = new Float64Array(CAPS.heavies);
  private readonly nearBits = new Int32Array(CAPS.shapes / 32);
  private readonly nearShapes = new Int32Array(CAPS.shapes);

  constructor(private readonly combat: Combat) {
    this.floats = combat.tally.heavies;
  }

  step(orders: Orders, steering: boolean): void {
    const { bodies, floats, liveSlots } = this;
    for (let index = 0; index < orders.arrivals.count; index++) {
      const arrival = orders.arrivals.items[index];
      const slot = arrival.id - FIRST_HEAVY_ID;
      writeBody(floats, slot * BODY_FLOATS, arrival);
      readBody(floats, slot * BODY_FLOATS, bodies[slot]);
    }
    this.liveCount = 0;
    for (let slot = 0; slot < CAPS.heavies; slot++) {
      if (bodies[slot].health === 0) continue;
      bodies[slot].kickX = 0;
      bodies[slot].kickY = 0;
      liveSlots[this.liveCount++] = slot;
    }
    if (steering) this.jostlePairs();
    if (steering) this.claims.fill(0);
    for (let index = 0; index < this.liveCount; index++) {
      const slot = liveSlots[index];
      if (bodies[slot].motion !== MOTION.rock) this.stepOne(bodies[slot], steering, orders.scene);
      if (steering && bodies[slot].health > 0) this.claimTiles(bodies[slot], slot);
      writeBody(floats, slot * BODY_FLOATS, bodies[slot]);
    }
  }

  claimant(tile: number): Body | undefined {
    const claim = this.claims[tile];
    return claim === 0 ? undefined : this.bodies[claim & CLAIM.slotMask];
  }

  /** A sweep along x. The order hardly changes between ticks, so an insertion sort keeps it for next to nothing. */
  private jostlePairs(): void {
    const { bodies, order, leftEdges } = this;
    for (let slot = 0; slot < CAPS.heavies; slot++) {
      leftEdges[slot] = bodies[slot].health > 0 ? bodies[slot].x - bodies[slot].radius : Number.POSITIVE_INFINITY;
    }
    for (let index = 1; index < CAPS.heavies; index++) {
      const slot = order[index];
      let place = index;
      for (; place > 0 && leftEdges[order[place - 1]] > leftEdges[slot]; place--) order[place] = order[place - 1];
      order[place] = slot;
    }
    for (let first = 0; first < this.liveCount; first++) {
      const body = bodies[order[first]];
      const rightEdge = body.x + body.radius;
      for (let second = first + 1; second < this.liveCount && leftEdges[order[second]] < rightEdge; second++) {
        const other = bodies[order[second]];
        if (Math.abs(other.y - body.y) > other.radius + body.radius) continue;
        jostleHeavy(body, other);
        jostleHeavy(other, body);
      }
    }
  }

  private stepOne(body: Body, steering: boolean, scene: Scene): void {
    const { combat, nearShapes } = this;
    const { tally, shapes } = combat;
    const nearCount = this.findNearShapes(body);
    body.flash = Math.max(body.flash - 1, 0);
    for (let index = 0; index < nearCount && body.health > 0; index++) {
      const shape = shapes[nearShapes[index]];
      if (combat.meets(body, shape)) combat.takeHit(body, shape, tally.heavyDamage);
    }
    if (body.health === 0) {
      tally.totals[TOTAL.heavyKills]++;
      return;
    }

    if (body.motion === MOTION.steered) {
      followOrders(body, scene);
    } else {
      if (steering) {
        steer(body, OPEN_WATER, scene);
        yieldToWater(body, OPEN_WATER, NO_GENES);
      }
      advance(body);
    }
    if (hasEscaped(body)) {
      body.health = 0;
      return;
    }

    for (let index = 0; index < nearCount; index++) combat.offerToStop(body, shapes[nearShapes[index]]);
    combat.offerAsTarget(body);
    if (touchesPlayer(body, scene)) {
      body.flash = FODDER.flashTicks;
      combat.mark(READING.blow, body.sting | 0);
    }
  }

  /** The shapes listed in the tiles under a body, each once and in their own order. */
  private findNearShapes(body: Body): number {
    const { nearBits, nearShapes } = this;
    const { spent } = this.combat;
    const { firstLinks, links } = this.combat.bins;
    const reach = body.radius - FODDER.radius;
    // The lists allow neither for the boss's stride nor for what happens beyond the grid.
    if (body.motion === MOTION.steered || overhangsGrid(body)) {
      for (let index = 0; index < this.combat.shapeCount; index++) nearShapes[index] = index;
      return this.combat.shapeCount;
    }
    const firstColumn = tileColumn(body.x - reach);
    const lastColumn = tileColumn(body.x + reach);
    const lastRow = tileRow(body.y + reach);
    for (let row = tileRow(body.y - reach); row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        for (let link = firstLinks[row * TILE_COLUMNS + column]; link !== 0; link = links[link >> LINK.nextShift]) {
          nearBits[(link & LINK.shapeMask) >> 5] |= (1 - spent[link & LINK.shapeMask]) << (link & 31);
        }
      }
    }
    let count = 0;
    for (let word = 0; 32 * word < this.combat.shapeCount; word++) {
      for (let bits = nearBits[word]; bits !== 0; bits &= bits - 1)
        nearShapes[count++] = 32 * word + 31 - Math.clz32(bits & -bits);
      nearBits[word] = 0;
    }
    return count;
  }

  private claimTiles(body: Body, slot: number): void {
    const reach = claimReach(body);
    const lastColumn = tileColumn(body.x + reach);
    const lastRow = tileRow(body.y + reach);
    for (let row = tileRow(body.y - reach); row <= lastRow; row++) {
      for (let column = tileColumn(body.x - reach); column <= lastColumn; column++) {
        const claim = heavyClaim(body, column, row);
        const tile = row * TILE_COLUMNS + column;
        if (claim > 0) this.claims[tile] = Math.max(this.claims[tile], (claim << CLAIM.shift) | slot);
      }
    }
  }
}
