// A swarm with no game around it: a test gives the orders by hand and looks at every body.
import { FODDER } from '../../src/data/crowd.ts';
import { FODDER_TYPES, type FodderName, MOTION, type MotionName } from '../../src/data/enemies.ts';
import { NO_STRAIN } from '../../src/data/nemesis.ts';
import { BASE_SWARM, FIELD, TICK_SECONDS } from '../../src/data/world.ts';
import { Body, Patch, Shape } from '../../src/rules/records.ts';
import { FODDER_WORDS, FodderRecords } from '../../src/swarm/fodder-record.ts';
import { BODY_FLOATS, FIRST_HEAVY_ID, readBody } from '../../src/swarm/heavy-record.ts';
import { Orders } from '../../src/swarm/orders.ts';
import { Report } from '../../src/swarm/report.ts';
import type { Swarm } from '../../src/swarm/swarm.ts';
import { type Backend, createSwarm } from './engines.ts';

/** So little damage that every roll comes to the least there is, 1: totals of damage then count hits. */
export const GRAZE = 0.01;

export const CENTRE = { x: FIELD.width / 2, y: FIELD.height / 2 };
export const WHOLE_FIELD = { ...CENTRE, ...FIELD };
/** A shape that reaches every enemy. */
export const EVERYWHERE = { ...CENTRE, radius: FIELD.width, fresh: 1 };

export async function livingFodder(swarm: Swarm) {
  const records = new FodderRecords(await swarm.readFodder());
  const bodies = Array.from({ length: records.words.length / FODDER_WORDS }, (_, slot) => {
    const body = new Body();
    records.unpack(slot, body);
    return body;
  });
  return bodies.filter((body) => body.health > 0 && body.motion !== MOTION.ember);
}

export class Rig {
  readonly orders: Orders;
  /** Fodder enemies to one body. */
  readonly heads: number;
  report = new Report();
  tick = 0;

  constructor(readonly swarm: Swarm) {
    this.orders = new Orders(swarm.size);
    this.heads = swarm.size / BASE_SWARM;
    this.placePlayer(-FIELD.width, CENTRE.y);
  }

  /** The player starts far out of the way. */
  static async open(backend: Backend, size = BASE_SWARM) {
    return new Rig(await createSwarm(backend, size));
  }

  placePlayer(x: number, y: number) {
    Object.assign(this.orders.scene, { playerX: x, playerY: y });
  }

  addFodder(count: number, where: Partial<Patch>, name: FodderName = 'grunt', motion: MotionName = 'stream') {
    const patch = this.orders.addPatch(count);
    if (!patch) return;
    const type = { kind: FODDER_TYPES[name].kind, motion: MOTION[motion], health: FODDER.maxHealth };
    Object.assign(patch, new Patch(), { first: patch.first, count, bearerPhase: 0.5 }, type, where);
  }

  /** It stands still unless it is given a speed. */
  addHeavy(slot: number, fields: Partial<Body>) {
    const usual = {
      id: FIRST_HEAVY_ID + slot,
      strain: NO_STRAIN,
      bearer: 1,
      radius: 30,
      health: 10_000,
      vx: -(fields.speed ?? 0),
    };
    Object.assign(this.orders.arrivals.add() ?? {}, new Body(), usual, fields);
  }

  addShape(fields: Partial<Shape>) {
    Object.assign(this.orders.shapes.add() ?? {}, new Shape(), { damage: GRAZE }, fields);
  }

  /** `order` is called before each of the ticks, which it counts from 0. Resolves to the last one's report. */
  async step(ticks = 1, order?: (tick: number) => void) {
    for (let tick = 0; tick < ticks; tick++) {
      order?.(tick);
      this.swarm.step(this.orders);
      this.orders.clear();
      this.orders.setClock(++this.tick * TICK_SECONDS);
      if (tick % 16 === 15 || tick === ticks - 1) await this.swarm.awaitReport(this.tick - 1);
    }
    this.report = new Report();
    this.report.words.set(this.swarm.report(this.tick - 1)?.words ?? []);
    return this.report;
  }

  fodder() {
    return livingFodder(this.swarm);
  }

  heavy(slot: number) {
    const body = new Body();
    readBody(this.report.heavies, slot * BODY_FLOATS, body);
    return body;
  }

  heavies() {
    const slots = this.report.heavies.length / BODY_FLOATS;
    return Array.from({ length: slots }, (_, slot) => this.heavy(slot)).filter((body) => body.health > 0);
  }
}
