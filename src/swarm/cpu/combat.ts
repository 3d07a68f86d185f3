// Applies hits to fodder and heavies alike. The CPU's form of shaders/swarm/hit.wgsl.
import { CAPS } from '../../data/caps.ts';
import { STIMULUS } from '../../data/states.ts';
import { part } from '../../rules/fixed.ts';
import { DART, lands, lure, nextDartState, offerStop, wound, wounds } from '../../rules/hits.ts';
import { exposureTo } from '../../rules/instinct.ts';
import { SHAPE_KIND } from '../../rules/shapes.ts';
import { LANDMARK, squaredDistanceTo, targetMark } from '../../rules/ships.ts';
import { type Body, Hit, type Shape } from '../../rules/swarm-records.generated.ts';
import { DISTANCE_PIXEL } from '../../rules/units.ts';
import { rankIn } from '../landmark.ts';
import type { Report } from '../report.ts';
import type { States } from './states.ts';
import type { Tallies } from './tallies.ts';
import type { TickOrders } from './tick-orders.ts';

const ANY_RANGE = 0x7fffffff;

export class Combat {
  /** By shape: 1 for a dart that has stopped. The game sends it until a report says so. */
  readonly spent = new Uint8Array(CAPS.shapes);
  private readonly tally: Report['tally'];
  private readonly dartOffers = new Int32Array(CAPS.darts);
  private readonly hit = new Hit();
  /** By ship: nothing farther can beat its nearest target so far. */
  private readonly squaredTargetRanges = new Int32Array(CAPS.ships);

  constructor(
    private readonly orders: TickOrders,
    private readonly tallies: Tallies,
    private readonly states: States,
  ) {
    this.tally = tallies.tally;
  }

  begin(): void {
    const { shapes, scene } = this.orders;
    this.squaredTargetRanges.fill(ANY_RANGE);
    for (let index = 0; index < scene.shapeCount; index++) {
      const { kind, damage, slot } = shapes[index];
      // An unarmed dart is new, and its slot still holds the last one's state.
      this.spent[index] = Number(kind === SHAPE_KIND.dart && damage > 0 && this.tally.darts[slot] === DART.spent);
    }
  }

  /** Applies a shape that has just met the body. `shelter` is what any shield lets through. */
  takeHit(body: Body, shape: Shape, shelter: number): void {
    const { hit, tallies, orders } = this;
    if (!lands(body, shape, shape.kind === SHAPE_KIND.dart ? this.tally.darts[shape.slot] : DART.flying)) return;
    const exposure = exposureTo(body, orders.strainOf(body), shape, orders.scene);
    if (exposure === 0) return;
    if (shape.stimulus === STIMULUS.lure) lure(body, shape);
    if (shape.stimulus !== STIMULUS.none) this.states.stimulate(body, shape.stimulus, shape.source, 0);
    if (!wounds(body, shape)) return;

    wound(hit, body, shape, part(shelter, exposure));
    tallies.tallyHit(body, hit, shape.source);
    if (body.proxy === 1) tallies.sampleHit(body, hit, shape.source);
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

  settleDarts(): void {
    const { dartOffers, tally } = this;
    const { shapes, scene } = this.orders;
    for (let index = 0; index < scene.shapeCount; index++) {
      const { kind, slot } = shapes[index];
      if (kind !== SHAPE_KIND.dart) continue;
      tally.darts[slot] = nextDartState(shapes[index], tally.darts[slot], dartOffers[slot]);
      dartOffers[slot] = 0;
    }
  }

  private markTarget(body: Body, ship: number): void {
    const target = this.tally.nearestTarget;
    target[ship] = Math.max(target[ship], targetMark(body, this.orders.ships[ship], this.orders.scene));
    const range = rankIn(target[ship]) + 1;
    if (range < LANDMARK.farthest) this.squaredTargetRanges[ship] = range * range * DISTANCE_PIXEL * DISTANCE_PIXEL;
  }
}
