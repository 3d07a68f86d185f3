// Moves and wounds the heavies. The CPU's form of shaders/swarm/heavies.wgsl.

import { CAPS } from '../../data/caps.ts';
import { FODDER } from '../../data/crowd.ts';
import { MOTION } from '../../data/enemies.ts';
import { TILE_COLUMNS } from '../../data/world.ts';
import { ONE } from '../../rules/fixed.ts';
import { tilesUnder } from '../../rules/hits.ts';
import { CLAIM, claimReach, heavyClaim, jostleHeavy, mayJostle } from '../../rules/separation.ts';
import { meets, SHAPE_KIND } from '../../rules/shapes.ts';
import { takeBearing, touches } from '../../rules/ships.ts';
import { followCore } from '../../rules/skeletons.ts';
import { meetIce } from '../../rules/states.ts';
import { advance, divert, followWish, hasEscaped, steer } from '../../rules/steering.ts';
import { Bearing, Body, Crowd, HEAVY_WORDS, loadHeavy, storeHeavy } from '../../rules/swarm-records.generated.ts';
import { boxesOverlap, columnOf, rowOf } from '../../rules/tiles.ts';
import { FIRST_HEAVY_ID } from '../../rules/traits.ts';
import type { Combat } from './combat.ts';
import type { CrowdField } from './crowd-field.ts';
import type { States } from './states.ts';
import type { Tallies } from './tallies.ts';
import { followTerrain, placeInWater } from './terrain.ts';
import type { TickOrders } from './tick-orders.ts';

/** Heavies wade through fodder without feeling it. */
const OPEN_WATER = new Crowd();

/** The parts of the swarm that fodder and heavies both deal with. */
export interface Arena {
  readonly orders: TickOrders;
  readonly tallies: Tallies;
  readonly field: CrowdField;
  readonly states: States;
  readonly combat: Combat;
}

export class Heavies {
  private readonly bodies = Array.from({ length: CAPS.heavies }, () => new Body());
  private readonly liveSlots = new Int32Array(CAPS.heavies);
  private liveCount = 0;
  private readonly nearShapes = new Int32Array(CAPS.shapes);
  private readonly bearing = new Bearing();
  private readonly crowd = new Crowd();
  private readonly arrival = new Body();

  constructor(
    private readonly arena: Arena,
    private readonly claims: Int32Array,
  ) {}

  step(): void {
    const { bodies, liveSlots } = this;
    const records = this.arena.tallies.tally.heavies;
    const steering = this.arena.orders.scene.binning === 0;
    this.admit();
    this.liveCount = 0;
    for (let slot = 0; slot < CAPS.heavies; slot++) {
      if (bodies[slot].health === 0) continue;
      loadHeavy(records, slot * HEAVY_WORDS, bodies[slot]);
      liveSlots[this.liveCount++] = slot;
    }
    if (steering) this.jostlePairs();
    for (let index = 0; index < this.liveCount; index++) {
      const slot = liveSlots[index];
      this.stepOne(bodies[slot], steering);
      if (steering && bodies[slot].health > 0) this.claimTiles(bodies[slot], slot);
      storeHeavy(records, slot * HEAVY_WORDS, bodies[slot]);
    }
  }

  /** Claims stand for a steering tick and the binning tick after it. */
  end(): void {
    if (this.arena.orders.scene.binning === 1) this.claims.fill(0);
  }

  claimant(tile: number): Body | undefined {
    const claim = this.claims[tile];
    return claim === 0 ? undefined : this.bodies[claim & CLAIM.slotMask];
  }

  /** Call once the tally holds their records. */
  restore(): void {
    for (const [slot, body] of this.bodies.entries())
      loadHeavy(this.arena.tallies.tally.heavies, slot * HEAVY_WORDS, body);
  }

  private admit(): void {
    const { scene, parts } = this.arena.orders;
    for (let index = 0; index < scene.arrivalCount; index++) {
      const slot = loadHeavy(parts.arrivals, index * HEAVY_WORDS, this.arrival).id - FIRST_HEAVY_ID;
      placeInWater(this.arrival, this.arena.orders);
      storeHeavy(this.arena.tallies.tally.heavies, slot * HEAVY_WORDS, this.arrival);
      loadHeavy(this.arena.tallies.tally.heavies, slot * HEAVY_WORDS, this.bodies[slot]);
    }
  }

  private jostlePairs(): void {
    const { bodies, liveSlots, liveCount } = this;
    for (let first = 0; first < liveCount; first++) {
      const body = bodies[liveSlots[first]];
      for (let second = first + 1; second < liveCount; second++) {
        const other = bodies[liveSlots[second]];
        if (!mayJostle(body, other)) continue;
        jostleHeavy(body, other);
        jostleHeavy(other, body);
      }
    }
  }

  private stepOne(body: Body, steering: boolean): void {
    const { nearShapes, crowd } = this;
    const { combat, states, field, tallies } = this.arena;
    const { shapes, scene } = this.arena.orders;
    const skeleton = this.arena.orders.skeletons[body.heading];
    body.exposure = skeleton.exposure;
    const nearCount = this.findNearShapes(body);
    body.flash = Math.max(body.flash - 1, 0);
    for (let index = 0; index < nearCount && body.health > 0; index++) {
      const shape = shapes[nearShapes[index]];
      if (meets(body, shape)) combat.takeHit(body, shape, ONE);
    }
    field.around(body, crowd);
    if (scene.census === 1 && body.health > 0) states.settle(body, crowd);
    if (body.health === 0) return;

    if (body.motion === MOTION.steered) {
      followCore(body, skeleton);
    } else {
      if (steering) this.swim(body);
      followTerrain(body, this.arena.orders);
      advance(body);
    }
    if (hasEscaped(body)) {
      body.health = 0;
      return;
    }

    for (let index = 0; index < nearCount; index++) {
      const shape = shapes[nearShapes[index]];
      if (shape.kind === SHAPE_KIND.dart) combat.offerToStop(body, shape);
    }
    combat.offerAsTarget(body);
    this.strikeShips(body);
    if (scene.census === 1) tallies.signalState(body);
  }

  private swim(body: Body): void {
    const ship = this.arena.orders.huntedBy(body);
    takeBearing(this.bearing, body, ship);
    divert(this.bearing, body);
    steer(body, OPEN_WATER, ship, this.bearing, this.arena.orders.scene);
    followWish(body);
    meetIce(body, this.crowd);
  }

  private strikeShips(body: Body): void {
    const { ships, scene } = this.arena.orders;
    const { blow } = this.arena.tallies.tally;
    for (let ship = 0; ship < scene.shipCount; ship++) {
      if (!touches(body, ships[ship])) continue;
      body.flash = FODDER.flashTicks;
      blow[ship] = Math.max(blow[ship], body.contactDamage);
    }
  }

  private findNearShapes(body: Body): number {
    const { shapes, scene } = this.arena.orders;
    const under = tilesUnder(body);
    let count = 0;
    for (let index = 0; index < scene.shapeCount; index++) {
      if (boxesOverlap(under, shapes[index].tiles)) this.nearShapes[count++] = index;
    }
    return count;
  }

  private claimTiles(body: Body, slot: number): void {
    const { claims } = this;
    const reach = claimReach(body);
    const lastColumn = columnOf(body.x + reach);
    const lastRow = rowOf(body.y + reach);
    for (let row = rowOf(body.y - reach); row <= lastRow; row++) {
      for (let column = columnOf(body.x - reach); column <= lastColumn; column++) {
        const tile = row * TILE_COLUMNS + column;
        claims[tile] = Math.max(claims[tile], heavyClaim(body, slot, column, row));
      }
    }
  }
}
