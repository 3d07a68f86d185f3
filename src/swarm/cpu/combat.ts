// Applies hits to fodder and heavies alike, and keeps the tally. The CPU twin of shaders/swarm/hit.wgsl.
import { CAPS } from '../../data/caps.ts';
import { FAMILIES } from '../../data/nemesis.ts';
import {
  aimLead,
  DART,
  isTarget,
  meets,
  nextDartState,
  offerStop,
  playerDistance,
  shelterOf,
  strike,
} from '../../rules/hits.ts';
import { type Body, Hit, Scene, SHAPE_KIND, type Shape } from '../../rules/records.ts';
import { distanceOf, LANDMARK, packLandmark } from '../landmark.ts';
import type { Orders } from '../orders.ts';
import { clearedBytes, FIRST_CLEARED_BYTE, READING, Report, SAMPLE } from '../report.ts';
import { ShapeBins } from '../shape-bins.ts';

export class Combat {
  readonly tally = new Report();
  readonly bins = new ShapeBins();
  shapes: readonly Shape[] = [];
  shapeCount = 0;
  /** By shape: 1 for a dart that has stopped. The game sends it until a report says so, and it can only be dodged. */
  readonly spent = new Uint8Array(CAPS.shapes);
  private scene = new Scene();
  private armour = new Float32Array(0);
  private readonly hit = new Hit();
  /** Nothing farther can beat the nearest target so far. */
  private squaredTargetRange = Number.POSITIVE_INFINITY;

  begin(orders: Orders, tick: number): void {
    this.scene = orders.scene;
    this.armour = orders.armour;
    this.shapes = orders.shapes.items;
    this.shapeCount = orders.shapes.count;
    this.squaredTargetRange = Number.POSITIVE_INFINITY;
    this.bins.fill(orders.shapes);
    for (let index = 0; index < this.shapeCount; index++) {
      const { kind, damage, slot } = this.shapes[index];
      // An unarmed dart is new, and its slot still holds the last one's state.
      this.spent[index] = Number(kind === SHAPE_KIND.dart && damage > 0 && this.tally.darts[slot] === DART.spent);
    }
    this.tally.words.fill(0, FIRST_CLEARED_BYTE / 4, (FIRST_CLEARED_BYTE + clearedBytes(tick)) / 4);
  }

  meets(body: Body, shape: Shape): boolean {
    return meets(this.hit, body, shape);
  }

  /** Applies a shape that has just been found to meet the body. `shield` is the heavy that claims its tile. */
  takeHit(body: Body, shape: Shape, damageBySource: Int32Array, shield?: Body): void {
    const { hit, tally } = this;
    hit.exposure = 1 - this.armour[body.strain * FAMILIES.length + shape.family];
    if (shield) hit.exposure *= shelterOf(body, shield);
    strike(hit, body, shape, shape.kind === SHAPE_KIND.dart ? tally.darts[shape.slot] : DART.flying, this.scene);
    if (hit.damage === 0) return;
    damageBySource[shape.source] += hit.dealt;
    if (body.bearer === 0) return;
    if (body.health === 0)
      this.mark(READING.nearestKill, packLandmark(playerDistance(body, this.scene), body.x, body.y));
    const sample = tally.readings[READING.hitSamples]++;
    if (sample >= CAPS.hitSamples) return;
    const at = sample * SAMPLE.floats;
    tally.samples[at + SAMPLE.x] = body.x;
    tally.samples[at + SAMPLE.y] = body.y;
    tally.samples[at + SAMPLE.damage] = hit.damage;
    tally.samples[at + SAMPLE.crit] = hit.crit;
  }

  offerToStop(body: Body, shape: Shape): void {
    if (shape.kind !== SHAPE_KIND.dart) return;
    const { dartOffers } = this.tally;
    const slot = shape.slot;
    dartOffers[slot] = Math.max(dartOffers[slot], offerStop(this.hit, body, shape));
  }

  offerAsTarget(body: Body): void {
    const { playerX, playerY } = this.scene;
    if ((body.x - playerX) ** 2 + (body.y - playerY) ** 2 <= this.squaredTargetRange) this.markTarget(body);
  }

  private markTarget(body: Body): void {
    if (!isTarget(body)) return;
    const distance = playerDistance(body, this.scene);
    const lead = aimLead(body, this.scene);
    this.mark(READING.nearestTarget, packLandmark(distance, body.x + body.vx * lead, body.y + body.vy * lead));
    const range = distanceOf(this.tally.readings[READING.nearestTarget]) + 1;
    if (range < LANDMARK.farthest) this.squaredTargetRange = range * range;
  }

  mark(reading: number, value: number): void {
    if (value > this.tally.readings[reading]) this.tally.readings[reading] = value;
  }

  settleDarts(): void {
    const { darts, dartOffers } = this.tally;
    for (let index = 0; index < this.shapeCount; index++) {
      const shape = this.shapes[index];
      const slot = shape.slot;
      if (shape.kind === SHAPE_KIND.dart) darts[slot] = nextDartState(shape, darts[slot], dartOffers[slot]);
    }
  }
}
