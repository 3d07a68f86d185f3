// What the game knows of the swarm: the last report that it has acted on. Weapons and bots look through this.
import { CAPS } from '../data/caps.ts';
import { MOTION } from '../data/enemies.ts';
import { REPORT_DELAY_SECONDS, TILE } from '../data/world.ts';
import { Body } from '../rules/records.ts';
import { tileAt } from '../swarm/grids.ts';
import { BODY, BODY_FLOATS, readBody } from '../swarm/heavy-record.ts';
import { Report } from '../swarm/report.ts';
import { square } from '../util/exact-math.ts';
import { Pool } from '../util/pool.ts';

export class Senses {
  report = new Report();
  /** The living heavies, moved on to where they should be by now. */
  readonly heavies = new Pool(CAPS.heavies, () => new Body());

  constructor(
    private readonly enemiesPerBody: number,
    /** The age of the reports that it is given. */
    readonly secondsLate: number = REPORT_DELAY_SECONDS,
  ) {}

  get enemies(): number {
    return this.report.liveFodder + this.heavies.count;
  }

  /** Bodies of fodder in the tile at a point. */
  massAt(x: number, y: number): number {
    return this.report.heads[tileAt(x, y)] / this.enemiesPerBody;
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
    for (let at = 0; at < report.heavies.length; at += BODY_FLOATS) {
      const alive = report.heavies[at + BODY.health] > 0 && report.heavies[at + BODY.motion] !== MOTION.rock;
      const heavy = alive ? this.heavies.add() : undefined;
      if (!heavy) continue;
      readBody(report.heavies, at, heavy);
      heavy.x += heavy.vx * this.secondsLate;
      heavy.y += heavy.vy * this.secondsLate;
    }
  }
}
