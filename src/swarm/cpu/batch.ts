// A few fodder enemies, unpacked, on their way through the stages of a tick.
import { MOTION } from '../../data/enemies.ts';
import { Body, Crowd } from '../../rules/records.ts';
import { advance, smoulder } from '../../rules/steering.ts';
import { Pool } from '../../util/pool.ts';
import type { FodderRecords } from '../fodder-record.ts';
import { tileAt } from '../grids.ts';

export const BATCH_SIZE = 64;

export class Batch extends Pool<Body> {
  /** For each of the living: the tile that it began the tick in, and the crowd that it feels. */
  readonly tiles = new Int32Array(BATCH_SIZE);
  readonly crowds = Array.from({ length: BATCH_SIZE }, () => new Crowd());
  /** Whether they are in the cells. The newly spawned are not. */
  binned = false;
  /** Slots packed again so far in this tick, which never overtakes the unpacking. */
  kept = 0;
  private embers = 0;

  constructor(
    private readonly records: FodderRecords,
    private readonly maxEmbers: number,
  ) {
    super(BATCH_SIZE, () => new Body());
  }

  rewind(): void {
    this.kept = 0;
    this.embers = 0;
  }

  unpack(first: number, end: number): void {
    const { items: bodies, tiles, records } = this;
    let count = 0;
    for (let slot = first; slot < end; slot++) {
      const body = bodies[count];
      records.unpack(slot, body);
      if (body.motion === MOTION.ember) this.burn(body);
      else tiles[count++] = tileAt(body.x, body.y);
    }
    this.count = count;
  }

  keep(body: Body): void {
    this.records.pack(this.kept++, body);
  }

  /** The whole of an ember's tick. */
  burn(ember: Body): void {
    smoulder(ember);
    advance(ember);
    if (ember.health > 0 && ++this.embers <= this.maxEmbers) this.keep(ember);
  }

  override remove(index: number): void {
    super.remove(index);
    this.tiles[index] = this.tiles[this.count];
  }

  /** Fodder is sorted by tile, so most batches lie wholly outside any few rows. */
  reaches(firstTile: number, lastTile: number): boolean {
    const { count, tiles } = this;
    for (let index = 0; index < count; index++)
      if ((tiles[index] - firstTile) >>> 0 <= lastTile - firstTile) return true;
    return false;
  }
}
