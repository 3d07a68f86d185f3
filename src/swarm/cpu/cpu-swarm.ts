// The swarm on the CPU: the same passes as on the GPU, in the same order, calling the same rules.
import { ReportRing } from '../../util/report-ring.ts';
import { isCensus } from '../grids.ts';
import type { Orders } from '../orders.ts';
import { Report } from '../report.ts';
import { livingRecords, type SwarmSnapshot } from '../snapshot.ts';
import type { Swarm } from '../swarm.ts';
import { Combat } from './combat.ts';
import { CrowdField } from './crowd-field.ts';
import { Fodder } from './fodder.ts';
import { Heavies } from './heavies.ts';
import { TickOrders } from './tick-orders.ts';

export class CpuSwarm implements Swarm {
  readonly reports = new ReportRing(() => new Report());
  readonly fodder: Fodder;
  private readonly orders = new TickOrders();
  private readonly combat = new Combat(this.orders);
  private readonly heavies = new Heavies(this.orders, this.combat);
  private readonly field = new CrowdField();

  constructor(readonly size: number) {
    this.fodder = new Fodder(size, this.orders, this.combat, this.heavies, this.field);
  }

  step(orders: Orders): void {
    const { tick } = this.reports;
    const { combat } = this;
    this.orders.write(orders, tick);
    combat.begin(tick);
    this.fodder.spawn();
    this.heavies.step();
    this.fodder.step(tick);
    if (isCensus(tick)) this.field.measure(combat.tally.tileCounts, this.orders.scene);
    this.heavies.end();
    combat.end();
    this.reports.add(combat.report.words);
  }

  async snapshot(): Promise<SwarmSnapshot> {
    return {
      size: this.size,
      tick: this.reports.tick,
      fodder: this.fodder.copyRecords(),
      crowds: this.field.words.slice(),
      claims: this.heavies.claims.slice(),
      reports: await this.reports.snapshot(),
    };
  }

  restore({ tick, fodder, crowds, claims, reports }: SwarmSnapshot): void {
    this.reports.restore(tick, reports);
    this.combat.report.words.set(this.reports.newest?.words ?? []);
    this.field.words.set(crowds);
    this.heavies.restore(claims);
    this.fodder.restore(livingRecords(fodder));
  }

  destroy(): void {}
}
