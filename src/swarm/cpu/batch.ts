// A few fodder enemies, unpacked, on their way through the stages of a tick.
import { MOTION } from '../../data/enemies.ts';
import { advance, fadeSpark } from '../../rules/steering.ts';
import {
  Bearing,
  Body,
  Crowd,
  FODDER_WORDS,
  loadFodder,
  ShipPose,
  storeFodder,
} from '../../rules/swarm-records.generated.ts';
import { tileOf } from '../../rules/tiles.ts';
import { Pool } from '../../util/pool.ts';

export const BATCH_SIZE = 64;

export class Batch extends Pool<Body> {
  /** For each of the living: the tile that it began the tick in, the crowd that it feels and the ship that it hunts. */
  readonly tiles = new Int32Array(BATCH_SIZE);
  readonly crowds = Array.from({ length: BATCH_SIZE }, () => new Crowd());
  readonly hunted = Array.from({ length: BATCH_SIZE }, () => new ShipPose());
  readonly bearings = Array.from({ length: BATCH_SIZE }, () => new Bearing());
  /** Whether they are in the cells. The newly spawned are not. */
  binned = false;
  /** Slots packed again so far in this tick, which never overtakes the unpacking. */
  kept = 0;
  private sparks = 0;
  private aside = 0;

  constructor(
    private readonly records: Int32Array,
    private readonly maxSparks: number,
  ) {
    super(BATCH_SIZE, () => new Body());
  }

  rewind(): void {
    this.kept = 0;
    this.sparks = 0;
  }

  unpack(first: number, end: number): void {
    const { items: bodies, tiles, records } = this;
    let count = 0;
    for (let slot = first; slot < end; slot++) {
      const body = loadFodder(records, slot * FODDER_WORDS, bodies[count]);
      if (body.motion === MOTION.spark) this.stepSpark(body);
      else tiles[count++] = tileOf(body.x, body.y);
    }
    this.count = count;
  }

  keep(body: Body): void {
    storeFodder(this.records, this.kept++ * FODDER_WORDS, body);
  }

  stepSpark(spark: Body): void {
    fadeSpark(spark);
    advance(spark);
    if (spark.health > 0 && ++this.sparks <= this.maxSparks) this.keep(spark);
  }

  /** Leaves one out of the stages until `takeBack`. None may be removed in between. */
  setAside(index: number): void {
    const tile = this.tiles[index];
    this.remove(index);
    this.tiles[this.count] = tile;
    this.aside++;
  }

  takeBack(): void {
    this.count += this.aside;
    this.aside = 0;
  }

  override remove(index: number): void {
    super.remove(index);
    const { tiles, crowds, count } = this;
    const crowd = crowds[index];
    tiles[index] = tiles[count];
    crowds[index] = crowds[count];
    crowds[count] = crowd;
  }
}
