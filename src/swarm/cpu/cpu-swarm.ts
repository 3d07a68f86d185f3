// The swarm on the CPU: the same passes as on the GPU, in the same order, calling the same rules.
import { ReportRing } from '../../util/report-ring.ts';
import { isCensus } from '../grids.ts';
import type { Orders } from '../orders.ts';
import { Report } from '../report.ts';
import { livingRecords, type SwarmSnapshot } from '../snapshot.ts';
import type { Swarm } from '../swarm.ts';
import { TILES } from '../tile-state.ts';
import { Cells } from './cells.ts';
import { Combat } from './combat.ts';
import { CrowdField } from './crowd-field.ts';
import { Fodder } from './fodder.ts';
import { Heavies } from './heavies.ts';
import { States } from './states.ts';
import { Tallies } from './tallies.ts';
import { TickOrders } from './tick-orders.ts';

export class CpuSwarm implements Swarm {
  readonly reports = new ReportRing(() => new Report());
  readonly fodder: Fodder;
  private readonly orders = new TickOrders();
  private readonly tileWords = new Int32Array(TILES.words);
  private readonly tiles = TILES.views(this.tileWords);
  private readonly tallies = new Tallies(this.orders);
  private readonly field = new CrowdField(this.tiles.crowds, this.tiles.signals);
  private readonly states = new States(this.orders, this.tallies, this.field);
  private readonly combat = new Combat(this.orders, this.tallies, this.states);
  private readonly heavies: Heavies;

  constructor(readonly size: number) {
    const { orders, tallies, field, states, combat } = this;
    this.heavies = new Heavies({ orders, tallies, field, states, combat }, this.tiles.claims);
    this.fodder = new Fodder(
      { orders, tallies, field, states, combat, heavies: this.heavies, cells: new Cells(size) },
      size,
    );
  }

  step(orders: Orders): void {
    const { tick } = this.reports;
    const { combat, tallies } = this;
    this.orders.write(orders, tick);
    tallies.begin(tick);
    combat.begin();
    this.fodder.spawn();
    this.heavies.step();
    this.fodder.step(tick);
    if (isCensus(tick)) this.field.measure(tallies, this.orders.scene);
    this.heavies.end();
    combat.settleDarts();
    tallies.end();
    this.reports.add(tallies.report.words);
  }

  async snapshot(): Promise<SwarmSnapshot> {
    return {
      size: this.size,
      tick: this.reports.tick,
      fodder: this.fodder.copyRecords(),
      tiles: this.tileWords.slice(),
      sent: this.tallies.sentWords.slice(),
      reports: await this.reports.snapshot(),
    };
  }

  restore({ tick, fodder, tiles, sent, reports }: SwarmSnapshot): void {
    this.reports.restore(tick, reports);
    this.tallies.report.words.set(this.reports.newest?.words ?? []);
    this.tallies.sentWords.set(sent);
    this.tileWords.set(tiles);
    this.heavies.restore();
    this.fodder.restore(livingRecords(fodder));
  }

  destroy(): void {}
}
