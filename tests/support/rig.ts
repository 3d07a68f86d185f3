// A swarm with no game around it: a test gives the orders by hand and looks at every body.
import { CAPS } from '../../src/data/caps.ts';
import { FODDER_TYPES, type FodderName, MOTION, type MotionName } from '../../src/data/enemies.ts';
import { NO_STRAIN } from '../../src/data/nemesis.ts';
import { BASE_SWARM, FIELD, TICK_SECONDS } from '../../src/data/world.ts';
import {
  decodeFodder,
  FloatBody,
  FloatPatch,
  FloatShape,
  FODDER_WORDS,
} from '../../src/rules/swarm-records.generated.ts';
import { BODY_SERIALS, FIRST_HEAVY_ID } from '../../src/rules/traits.ts';
import { Orders } from '../../src/swarm/orders.ts';
import { Report } from '../../src/swarm/report.ts';
import { livingRecords } from '../../src/swarm/snapshot.ts';
import type { Swarm } from '../../src/swarm/swarm.ts';
import { type Backend, createSwarm } from './engines.ts';

/** So little damage that every roll comes to the least there is, 1: totals of damage then count hits. */
export const GRAZE = 1 / 16;
/** The health of the rig's fodder, unless a test gives another. */
export const STURDY = 4000;

/** Three censuses. */
const ENDS_OF_A_STRETCH = 12;

export const CENTRE = { x: FIELD.width / 2, y: FIELD.height / 2 };
export const WHOLE_FIELD = { ...CENTRE, ...FIELD };
/** A shape that reaches every enemy. */
export const EVERYWHERE = { ...CENTRE, x: CENTRE.x - 300, dx: 600, radius: 1000, fresh: 1 };

export async function livingFodder(swarm: Swarm) {
  const records = livingRecords((await swarm.snapshot()).fodder);
  return Array.from({ length: records.length / FODDER_WORDS }, (_, slot) => {
    const body = decodeFodder(records, slot * FODDER_WORDS, new FloatBody());
    return Object.assign(body, { health: body.health * 2 ** body.healthShift });
  });
}

export class Rig {
  readonly orders: Orders;
  /** Fodder enemies to one body. */
  readonly enemiesPerBody: number;
  /** The last tick's, and the sum of each of its parts over every tick. */
  report = new Report();
  readonly sums = new Report().tally;
  /** By source, over every tick. */
  readonly damage = new Array(CAPS.damageSources).fill(0);
  tick = 0;

  constructor(
    public swarm: Swarm,
    private readonly backend: Backend,
    ships = 1,
  ) {
    this.orders = new Orders(swarm.size, ships);
    this.enemiesPerBody = swarm.size / BASE_SWARM;
    for (const ship of this.orders.ships) Object.assign(ship, { x: -FIELD.width, y: CENTRE.y, fallen: 1 });
  }

  /** The ships start out of the way. */
  static async open(backend: Backend, size = BASE_SWARM, ships = 1) {
    return new Rig(await createSwarm(backend, size), backend, ships);
  }

  placePlayer(x: number, y: number, ship = 0) {
    Object.assign(this.orders.ships[ship], { x, y, fallen: 0 });
  }

  addFodder(count: number, where: Partial<FloatPatch>, name: FodderName = 'grunt', motion: MotionName = 'stream') {
    const patch = this.orders.addPatch(count);
    if (!patch) return;
    const type = { kind: FODDER_TYPES[name].kind, motion: MOTION[motion], health: STURDY };
    Object.assign(
      patch,
      new FloatPatch(),
      { first: patch.first, stride: patch.stride, count, massBefore: ((where.serial ?? 0) % BODY_SERIALS) + 0.5 },
      type,
      where,
    );
  }

  /** It stands still unless it is given a speed. */
  addHeavy(slot: number, fields: Partial<FloatBody>) {
    const usual = {
      id: FIRST_HEAVY_ID + slot,
      strain: NO_STRAIN,
      proxy: 1,
      radius: 30,
      health: 10_000,
      vx: -(fields.speed ?? 0),
    };
    Object.assign(this.orders.arrivals.add() ?? {}, new FloatBody(), usual, fields);
  }

  addShape(fields: Partial<FloatShape>) {
    Object.assign(this.orders.shapes.add() ?? {}, new FloatShape(), { damage: GRAZE }, fields);
  }

  /** `order` is called before each of the ticks, which it counts from 0. Resolves to the last one's report. */
  async step(ticks = 1, order?: (tick: number) => void) {
    const { reports } = this.swarm;
    this.tick = reports.tick;
    for (let tick = 0; tick < ticks; tick++) {
      order?.(tick);
      this.swarm.step(this.orders);
      this.orders.clear();
      this.orders.setClock(reports.tick * TICK_SECONDS);
      if (tick % 16 < 15 && tick < ticks - 1) continue;
      while (this.tick < reports.tick) this.absorb(await reports.wait(this.tick++));
    }
    return this.report;
  }

  /**
   * As `step`, but the GPU plays only the two ends of a long stretch, and the CPU the middle. A tick costs a software
   * adapter many times more, and the two give the same bits, as determinism.test.ts and snapshots.test.ts show.
   */
  async fastForward(ticks: number, order?: (tick: number) => void) {
    const middle = ticks - 2 * ENDS_OF_A_STRETCH;
    if (this.backend === 'cpu' || middle < ENDS_OF_A_STRETCH) return this.step(ticks, order);
    await this.step(ENDS_OF_A_STRETCH, order);
    await this.moveTo('cpu');
    await this.step(middle, (tick) => order?.(ENDS_OF_A_STRETCH + tick));
    await this.moveTo('gpu');
    return this.step(ENDS_OF_A_STRETCH, (tick) => order?.(ENDS_OF_A_STRETCH + middle + tick));
  }

  fodder() {
    return livingFodder(this.swarm);
  }

  heavy(slot: number) {
    return this.report.readHeavy(slot, new FloatBody());
  }

  heavies() {
    return Array.from({ length: CAPS.heavies }, (_, slot) => this.heavy(slot)).filter((body) => body.health > 0);
  }

  private async moveTo(backend: Backend) {
    const snapshot = await this.swarm.snapshot();
    this.swarm = await createSwarm(backend, snapshot.size);
    this.swarm.restore(snapshot);
  }

  private absorb(report: Report) {
    this.report = new Report();
    this.report.words.set(report.words);
    for (const [name, sums] of Object.entries(this.sums)) sums.set(sums.map((sum, at) => sum + report.tally[name][at]));
    for (const source of this.damage.keys()) this.damage[source] += report.damageBy(source);
  }
}
