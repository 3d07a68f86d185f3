// Applies hits to fodder and heavies alike, and keeps the tally. The CPU's form of shaders/swarm/hit.wgsl.
import { CAPS } from '../../data/caps.ts';
import { FAMILIES } from '../../data/nemesis.ts';
import { ONE, part } from '../../rules/fixed.ts';
import { DART, nextDartState, offerStop, strike } from '../../rules/hits.ts';
import { SHAPE_KIND } from '../../rules/shapes.ts';
import { distanceTo, LANDMARK, landmarkAt, shipOf, squaredDistanceTo, targetMark } from '../../rules/ships.ts';
import {
  type Body,
  HIT_SAMPLE_WORDS,
  Hit,
  HitSample,
  type Shape,
  storeHitSample,
} from '../../rules/swarm-records.generated.ts';
import { DISTANCE_PIXEL } from '../../rules/units.ts';
import { distanceOf } from '../landmark.ts';
import { CLEARED_FROM, clearedUntil, DAMAGE_HALF, Report } from '../report.ts';
import type { TickOrders } from './tick-orders.ts';

const ANY_RANGE = 0x7fffffff;

export class Combat {
  readonly report = new Report();
  readonly tally = this.report.tally;
  /** By shape: 1 for a dart that has stopped. The game sends it until a report says so, and it can only be dodged. */
  readonly spent = new Uint8Array(CAPS.shapes);
  private readonly dartOffers = new Int32Array(CAPS.darts);
  private readonly hit = new Hit();
  private readonly sample = new HitSample();
  /** By ship: nothing farther can beat its nearest target so far. */
  private readonly squaredTargetRanges = new Int32Array(CAPS.ships);

  constructor(private readonly orders: TickOrders) {}

  begin(tick: number): void {
    const { shapes, scene } = this.orders;
    this.squaredTargetRanges.fill(ANY_RANGE);
    for (let index = 0; index < scene.shapeCount; index++) {
      const { kind, damage, slot } = shapes[index];
      // An unarmed dart is new, and its slot still holds the last one's state.
      this.spent[index] = Number(kind === SHAPE_KIND.dart && damage > 0 && this.tally.darts[slot] === DART.spent);
    }
    this.report.words.fill(0, CLEARED_FROM, clearedUntil(tick));
  }

  /** Applies a shape that has just met the body. `shelter` is what any shield lets through, and `kills` goes by ship. */
  takeHit(body: Body, shape: Shape, shelter: number, kills: Int32Array): void {
    const { hit, tally, orders } = this;
    const exposure = part(shelter, ONE - orders.parts.armour[body.strain * FAMILIES.length + shape.family]);
    const dartState = shape.kind === SHAPE_KIND.dart ? tally.darts[shape.slot] : DART.flying;
    strike(hit, body, shape, exposure, dartState, orders.scene);
    if (hit.damage === 0) return;
    const ship = shipOf(shape.source);
    if (body.health === 0) kills[ship]++;
    if (body.proxy === 0) return;
    tally.damageLow[shape.source] += hit.dealt & DAMAGE_HALF.mask;
    tally.damageHigh[shape.source] += hit.dealt >> DAMAGE_HALF.bits;
    this.sampleHit(body);
    if (body.health > 0) return;
    const mark = landmarkAt(distanceTo(body, orders.ships[ship]), body.x, body.y);
    tally.nearestKill[ship] = Math.max(tally.nearestKill[ship], mark);
  }

  offerToStop(body: Body, dart: Shape): void {
    this.dartOffers[dart.slot] = Math.max(this.dartOffers[dart.slot], offerStop(body, dart));
  }

  offerAsTarget(body: Body): void {
    const { ships, scene } = this.orders;
    for (let ship = 0; ship < scene.shipCount; ship++) {
      if (squaredDistanceTo(body, ships[ship]) <= this.squaredTargetRanges[ship]) this.markTarget(body, ship);
    }
  }

  /** Settles the darts, and counts who is left. */
  end(): void {
    const { dartOffers, tally } = this;
    const { shapes, scene } = this.orders;
    for (let index = 0; index < scene.shapeCount; index++) {
      const { kind, slot } = shapes[index];
      if (kind !== SHAPE_KIND.dart) continue;
      tally.darts[slot] = nextDartState(shapes[index], tally.darts[slot], dartOffers[slot]);
      dartOffers[slot] = 0;
    }
    tally.live[0] += tally.spawned[0] - tally.escaped[0];
    for (let ship = 0; ship < CAPS.ships; ship++) tally.live[0] -= tally.fodderKills[ship];
  }

  private sampleHit({ x, y }: Body): void {
    const { sample, hit, tally } = this;
    const index = tally.hitCount[0]++;
    if (index >= CAPS.hitSamples) return;
    sample.x = x;
    sample.y = y;
    sample.damage = hit.damage;
    sample.crit = hit.crit;
    storeHitSample(tally.hitSamples, index * HIT_SAMPLE_WORDS, sample);
  }

  private markTarget(body: Body, ship: number): void {
    const target = this.tally.nearestTarget;
    target[ship] = Math.max(target[ship], targetMark(body, this.orders.ships[ship], this.orders.scene));
    const range = distanceOf(target[ship]) + 1;
    if (range < LANDMARK.farthest) this.squaredTargetRanges[ship] = range * range * DISTANCE_PIXEL * DISTANCE_PIXEL;
  }
}
