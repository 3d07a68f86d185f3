// The swarm on the CPU: the same passes as on the GPU, in the same order, calling the same rules.

import { FODDER_WORDS } from '../fodder-record.ts';
import { isBinning, isCensus } from '../grids.ts';
import type { Orders } from '../orders.ts';
import { type Report, ReportRing, TOTAL } from '../report.ts';
import type { Swarm } from '../swarm.ts';
import { Combat } from './combat.ts';
import { CrowdField } from './crowd-field.ts';
import { Fodder } from './fodder.ts';
import { Heavies } from './heavies.ts';

export class CpuSwarm implements Swarm {
  readonly fodder: Fodder;
  readonly heavies: Heavies;
  private readonly combat = new Combat();
  private readonly field = new CrowdField();
  private readonly reports = new ReportRing();
  private tick = 0;

  constructor(readonly size: number) {
    this.heavies = new Heavies(this.combat);
    this.fodder = new Fodder(size, this.combat, this.heavies, this.field);
  }

  step(orders: Orders): void {
    const { tally } = this.combat;
    const granted = Math.min(orders.spawnCount, this.size - tally.liveFodder);
    tally.totals[TOTAL.asked] += orders.spawnCount;
    tally.totals[TOTAL.spawned] += granted;

    this.combat.begin(orders, this.tick);
    this.fodder.spawn(orders, granted);
    this.heavies.step(orders, !isBinning(this.tick));
    this.fodder.step(orders, this.tick);
    if (isCensus(this.tick)) this.field.measure(tally.heads, orders.scene);
    this.combat.settleDarts();
    this.reports.store(this.tick++, tally.words);
  }

  report(tick: number): Report | undefined {
    return this.reports.find(tick);
  }

  flush(): void {}

  async awaitReport(): Promise<void> {}

  async readFodder(): Promise<ArrayBuffer> {
    return this.fodder.records.buffer.slice(0, this.fodder.slotsUsed * FODDER_WORDS * 4);
  }

  destroy(): void {}
}
