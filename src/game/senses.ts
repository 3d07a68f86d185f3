// What the game knows of the swarm: the last report that it has acted on. Weapons and bots look through this.
import { CAPS } from '../data/caps.ts';
import { STATE } from '../data/states.ts';
import { REPORT_DELAY_SECONDS, TILE } from '../data/world.ts';
import { FloatBody } from '../rules/swarm-records.generated.ts';
import { tileAt } from '../swarm/grids.ts';
import { Report } from '../swarm/report.ts';
import { square } from '../util/exact-math.ts';
import { Pool } from '../util/pool.ts';

export class Senses {
  report = new Report();
  /** The living heavies that are not charmed, moved on to where they should be by now. */
  readonly heavies = new Pool(CAPS.heavies, () => new FloatBody());

  /** The same for those that are, which nothing aims at or fears. */
  readonly allies = new Pool(CAPS.heavies, () => new FloatBody());

  constructor(
    private readonly enemiesPerBody: number,
    /** The age of the reports that it is given. */
    readonly secondsLate: number = REPORT_DELAY_SECONDS,
  ) {}

  get enemies(): number {
    return this.report.liveFodder + this.heavies.count + this.allies.count;
  }

  /** Bodies of fodder that are no part of a creature. */
  get freeBodies(): number {
    const { members } = this.report.tally;
    let bodies = this.report.liveFodder / this.enemiesPerBody;
    for (let skeleton = 0; skeleton < members.length; skeleton++) bodies -= members[skeleton];
    return Math.max(bodies, 0);
  }

  /** Bodies of fodder in the tile at a point. A tile that the charmed hold counts as empty. */
  massAt(x: number, y: number): number {
    const tile = tileAt(x, y);
    return this.report.isCharmed(tile) ? 0 : this.report.tally.tileCounts[tile] / this.enemiesPerBody;
  }

  iceAt(x: number, y: number): boolean {
    return this.report.hasIce(tileAt(x, y));
  }

  /** Bodies of fodder in the four tiles around a point. */
  massAround(x: number, y: number): number {
    const half = TILE / 2;
    const above = this.massAt(x - half, y - half) + this.massAt(x + half, y - half);
    return above + this.massAt(x - half, y + half) + this.massAt(x + half, y + half);
  }

  heavyWithin(x: number, y: number, range: number): boolean {
    for (let index = 0; index < this.heavies.count; index++) {
      const heavy = this.heavies.items[index];
      if (square(heavy.x - x) + square(heavy.y - y) < square(range + heavy.radius)) return true;
    }
    return false;
  }

  update(report: Report): void {
    this.report = report;
    this.heavies.clear();
    this.allies.clear();
    for (let slot = 0; slot < CAPS.heavies; slot++) {
      const heavy = report.readHeavy(slot, this.heavies.items[this.heavies.count]);
      if (heavy.health === 0) continue;
      heavy.x += heavy.vx * this.secondsLate;
      heavy.y += heavy.vy * this.secondsLate;
      if (heavy.state === STATE.charmed) Object.assign(this.allies.add() ?? {}, heavy);
      else this.heavies.add();
    }
  }
}
