// Turns "these enemies, here" into orders for the swarm.
import { BOSSES } from '../data/boss.ts';
import { CAPS } from '../data/caps.ts';
import {
  ELITE,
  FODDER_TYPES,
  type FodderName,
  HEALTH_GROWTH_PER_MINUTE,
  HEALTH_GROWTH_PER_MINUTE_SQUARED,
  HEAVY_GROWTH_PER_MINUTE,
  HEAVY_TYPES,
  type HeavyName,
  type HeavyType,
  LATE_HEALTH_GROWTH,
  MOTION,
  type MotionName,
} from '../data/enemies.ts';
import { RUN_SECONDS } from '../data/modes.ts';
import { NO_STRAIN } from '../data/nemesis.ts';
import { ENDLESS } from '../data/siege.ts';
import { headingX, headingY } from '../rules/heading.ts';
import type { FloatBody, FloatPatch } from '../rules/swarm-records.generated.ts';
import { BODY_SERIALS, FIRST_HEAVY_ID, IDS } from '../rules/traits.ts';
import { endlessSeconds, factorOf } from './conditions.ts';
import type { Run } from './run.ts';

export const BOSS_SLOT = 0;

/** Serials wrap within what a patch holds. */
const SERIALS = (IDS * IDS) / 2;

/** What multiplies every enemy's health, besides its growth with the clock. */
export function toughnessOf(run: Run): number {
  const hardening = (run.mode.hardening * run.seconds + ENDLESS.toughnessPerMinute * endlessSeconds(run)) / 60;
  return run.director.toughness * run.difficulty.toughness * factorOf(run, 'toughness') * (1 + hardening);
}

/** What the clock multiplies health by. */
export function growthAt(seconds: number): number {
  const minutes = seconds / 60;
  const early = Math.min(minutes, LATE_HEALTH_GROWTH.fromMinute);
  const late = (minutes - early) * LATE_HEALTH_GROWTH.perMinute;
  return 1 + (HEALTH_GROWTH_PER_MINUTE + HEALTH_GROWTH_PER_MINUTE_SQUARED * early) * early + late;
}

/** What the health of an enemy that is spawned now is multiplied by. */
export function healthGrowth(run: Run): number {
  return toughnessOf(run) * growthAt(run.seconds);
}

function heavyGrowth(run: Run): number {
  return healthGrowth(run) * (1 + (HEAVY_GROWTH_PER_MINUTE * Math.min(run.seconds, RUN_SECONDS)) / 60);
}

export function fodderHealth(run: Run, name: FodderName): number {
  return Math.round(FODDER_TYPES[name].health * healthGrowth(run));
}

/** A source of fodder of one kind. It carries fractions of an enemy over, so any flow comes out right at any size. */
export class Spawner {
  fodder: FodderName = 'grunt';
  motion: MotionName = 'stream';
  heading = 0;
  champion = false;
  private owed = 0;
  private serial = 0;
  private bodies = 0;

  reset(run: Run, fodder: FodderName, motion: MotionName, heading = 0, champion = false): this {
    run.stats.met.add(fodder);
    this.heading = heading;
    this.champion = champion;
    this.fodder = fodder;
    this.motion = motion;
    this.owed = 0.5;
    this.serial = run.random.below(IDS);
    this.bodies = run.random.below(BODY_SERIALS) + 0.5;
    return this;
  }

  /** Orders that many bodies' worth. The caller places the patch, if there is one. */
  release(run: Run, bodies: number): FloatPatch | undefined {
    this.owed += bodies * run.enemiesPerBody;
    const count = Math.floor(this.owed);
    this.owed -= count;
    const patch = count > 0 ? run.orders.addPatch(count) : undefined;
    if (!patch) return undefined;
    const type = FODDER_TYPES[this.fodder];
    patch.kind = type.kind;
    patch.motion = MOTION[this.motion];
    patch.heading = this.heading;
    patch.champion = Number(this.champion);
    patch.health = fodderHealth(run, this.fodder);
    patch.serial = this.serial;
    patch.massBefore = this.bodies;
    this.serial = (this.serial + count) % SERIALS;
    this.bodies = (this.bodies + count * run.orders.scene.mass) % BODY_SERIALS;
    run.stats.massSpawned += count / run.enemiesPerBody;
    return patch;
  }

  /** Orders that many bodies' worth in a rectangle around (x, y). */
  place(run: Run, bodies: number, x: number, y: number, width: number, height: number): void {
    const patch = this.release(run, bodies);
    if (!patch) return;
    patch.x = x;
    patch.y = y;
    patch.width = width;
    patch.height = height;
  }
}

/** Which heavies' slots are taken. One is freed only once a report shows it empty. */
export class HeavyRoster {
  readonly entries = Array.from({ length: CAPS.heavies }, () => ({
    taken: false,
    elite: false,
    splits: false,
    since: 0,
  }));

  freeSlot(): number {
    for (let slot = BOSS_SLOT + 1; slot < CAPS.heavies; slot++) if (!this.entries[slot].taken) return slot;
    return -1;
  }
}

export function spawnHeavy(
  run: Run,
  name: HeavyName,
  motion: MotionName,
  x: number,
  y: number,
  elite = false,
  heading = 0,
): FloatBody | undefined {
  const slot = name in BOSSES ? BOSS_SLOT : run.roster.freeSlot();
  const body = slot >= 0 ? run.orders.arrivals.add() : undefined;
  if (!body) return undefined;
  const entry = run.roster.entries[slot];
  entry.taken = true;
  entry.elite = elite;
  entry.splits = name === 'splitter';
  entry.since = run.tick;
  run.stats.met.add(name);

  const type: HeavyType = HEAVY_TYPES[name];
  body.x = x;
  body.y = y;
  body.vx = type.speed * headingX(heading);
  body.vy = type.speed * headingY(heading);
  body.heading = heading;
  body.strain = NO_STRAIN;
  body.aura = (type.aura ?? 0) * (elite ? ELITE.radius : 1);
  body.health = Math.round(type.health * heavyGrowth(run) * (elite ? ELITE.health : 1));
  body.radius = type.radius * (elite ? ELITE.radius : 1);
  body.speed = type.speed;
  body.contactDamage = Math.round(type.contactDamage * (elite ? ELITE.contactDamage : 1));
  body.armour = type.armour;
  body.kind = type.kind;
  body.motion = MOTION[motion];
  body.id = FIRST_HEAVY_ID + slot;
  body.proxy = 1;
  return body;
}

/** Takes a heavy out of the swarm, at a place, without a kill. Returns false if there is no room for that order now. */
export function removeHeavy(run: Run, slot: number, { x, y }: { readonly x: number; readonly y: number }): boolean {
  const body = run.orders.arrivals.add();
  if (body) Object.assign(body, { x, y, id: FIRST_HEAVY_ID + slot, health: 0 });
  return body !== undefined;
}
