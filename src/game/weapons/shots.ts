// What weapons are made of: projectiles, beams, and the hit shapes that they send to the swarm.
import { CAPS } from '../../data/caps.ts';
import { HIT_ROLL } from '../../data/enemies.ts';
import type { ArmId } from '../../data/fusions.ts';
import { FAMILIES, type Family } from '../../data/nemesis.ts';
import { STIMULUS, type StimulusName } from '../../data/states.ts';
import type { WeaponStats } from '../../data/weapons.ts';
import { TICK_RATE, TICK_SECONDS } from '../../data/world.ts';
import { magnitude } from '../../rules/math.ts';
import { SHAPE_KIND } from '../../rules/shapes.ts';
import type { FloatShape } from '../../rules/swarm-records.generated.ts';
import { cos, sin } from '../../util/exact-math.ts';
import type { Weapon } from '../build.ts';
import type { EventKind } from '../events.ts';
import type { Run } from '../run.ts';
import type { Ship } from '../ship.ts';

export interface WeaponBehaviour {
  /** Called whenever the weapon is loaded. Returns false to hold fire. */
  fire(run: Run, ship: Ship, weapon: Weapon): boolean;
  /** Sets a projectile's velocity for this tick. Returns false when it is finished. */
  fly?(run: Run, ship: Ship, projectile: Projectile): boolean;
  /** Called each tick of a sustained shot. */
  sustain?(run: Run, ship: Ship, weapon: Weapon): void;
}

/** It says how a projectile flies and is drawn. Anything may launch any kind. */
export type ShotKind = ArmId | 'gun' | 'shard' | 'wave' | 'pool' | 'hailstone';

/** What a hit is tallied to, within its ship, the family that a strain may resist, and what it does to a state. */
export interface DamageSource {
  readonly sourceSlot: number;
  readonly family: Family;
  readonly stimulus: StimulusName;
}

/** It belongs to the ship whose pool it is in. */
export class Projectile implements DamageSource {
  kind: ShotKind = 'dagger';
  sourceSlot = 0;
  family: Family = 'force';
  stimulus: StimulusName = 'none';
  evolved = false;
  /** What it hits in this tick: what it enters, its first victim, all inside it, what its rim overtakes, or nothing. */
  touch: 'entry' | 'dart' | 'pulse' | 'rim' | 'none' = 'entry';
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  radius = 0;
  damage = 0;
  recoil = 0;
  speed = 0;
  bouncesLeft = 0;
  /** Where it was fired from, and the direction that it is in from there. */
  originX = 0;
  originY = 0;
  angle = 0;
  /** Radians a second that it may turn. */
  turnRate = 0;
  /** Its place in its volley. */
  index = 0;
  /** The weapon's size, where that is not its radius. */
  reach = 0;
  /** Ticks that it has flown, and those that it has left once it takes effect. */
  age = 0;
  ticksLeft = 0;
  /** Where the swarm keeps a dart's state. */
  dartSlot = 0;
  /** The id of the heavy that it follows, or 0. */
  victim = 0;

  /** No two of a ship's projectiles in flight have the same id. */
  constructor(public id: number) {}

  moveTo(x: number, y: number): void {
    this.x = x;
    this.y = y;
  }
}

/** One straight piece of a beam, as it is drawn in this tick. */
export class Beam {
  x = 0;
  y = 0;
  dx = 0;
  dy = 0;
  halfWidth = 0;
  /** How many forks lie between it and the ship. */
  depth = 0;
}

/** What a projectile is launched by: a Weapon, a Perk, or Siege's gun. */
export interface Launcher extends DamageSource {
  readonly evolved: boolean;
  readonly recoil: number;
  readonly stats: Readonly<WeaponStats>;
}

/** Whether a weapon has fewer than its most shots in flight. */
export function hasRoom({ projectiles }: Ship, { sourceSlot }: DamageSource): boolean {
  if (projectiles.count < CAPS.shotsPerWeapon) return true;
  let flying = 0;
  for (let index = 0; index < projectiles.count; index++)
    if (projectiles.items[index].sourceSlot === sourceSlot) flying++;
  return flying < CAPS.shotsPerWeapon;
}

/** A projectile at the ship, with the launcher's numbers. */
export function launch(
  ship: Ship,
  launcher: Launcher,
  kind: ShotKind,
  angle: number,
  index = 0,
): Projectile | undefined {
  const projectile = ship.projectiles.add();
  if (!projectile) return undefined;
  const { stats } = launcher;
  projectile.kind = kind;
  projectile.sourceSlot = launcher.sourceSlot;
  projectile.family = launcher.family;
  projectile.stimulus = launcher.stimulus;
  projectile.evolved = launcher.evolved;
  projectile.touch = 'entry';
  projectile.x = projectile.originX = ship.x;
  projectile.y = projectile.originY = ship.y;
  projectile.vx = cos(angle) * stats.speed;
  projectile.vy = sin(angle) * stats.speed;
  projectile.radius = projectile.reach = stats.size;
  projectile.damage = stats.damage;
  projectile.recoil = launcher.recoil;
  projectile.speed = stats.speed;
  projectile.bouncesLeft = stats.bounces;
  projectile.angle = angle;
  projectile.index = index;
  projectile.age = 0;
  projectile.turnRate = 0;
  projectile.ticksLeft = Math.round(stats.duration * TICK_RATE);
  return projectile;
}

/** A new projectile like another, but not evolved, so that what an evolved one splits into splits no further. */
export function copyShot({ projectiles }: Ship, parent: Projectile): Projectile | undefined {
  const copy = projectiles.add();
  if (!copy) return undefined;
  const { id } = copy;
  Object.assign(copy, parent).id = id;
  copy.evolved = false;
  copy.age = 0;
  return copy;
}

/** A projectile that ends at its first victim. It starts one stride back, so that its first tick looks ahead from here. */
export function launchDart(ship: Ship, launcher: Launcher, kind: ShotKind, angle: number): Projectile | undefined {
  const dart = ship.freeDartSlots.length > 0 ? launch(ship, launcher, kind, angle) : undefined;
  if (!dart) return undefined;
  dart.touch = 'dart';
  dart.dartSlot = ship.freeDartSlots.pop() as number;
  dart.x -= dart.vx * TICK_SECONDS;
  dart.y -= dart.vy * TICK_SECONDS;
  return dart;
}

/** Sets the velocity that takes a projectile to its origin at its own speed. Returns true once it is there. */
export function flyToOrigin(projectile: Projectile): boolean {
  const distance = magnitude(projectile.originX - projectile.x, projectile.originY - projectile.y);
  const rate = Math.min(projectile.speed / (distance + 1e-6), TICK_RATE);
  projectile.vx = (projectile.originX - projectile.x) * rate;
  projectile.vy = (projectile.originY - projectile.y) * rate;
  return distance < 1;
}

/** A fresh sweep with no length, for the caller to place. */
export function addShape(
  run: Run,
  ship: Ship,
  source: DamageSource,
  damage: number,
  recoil: number,
): FloatShape | undefined {
  const shape = run.orders.shapes.add();
  if (!shape) return undefined;
  shape.kind = SHAPE_KIND.sweep;
  shape.dx = 0;
  shape.dy = 0;
  shape.fresh = 1;
  shape.damage = damage * (1 + ((ship.build.shipType.movingDamage ?? 0) + ship.build.gene('pounce')) * ship.throttle);
  shape.recoil = recoil * (1 + ship.build.gene('firebreak'));
  shape.salt = run.random.next();
  shape.critChance = HIT_ROLL.critChance + ship.build.bonus('crit');
  shape.sparesBoss = 0;
  shape.stimulus = STIMULUS[source.stimulus];
  shape.source = ship.index * CAPS.sourcesPerShip + source.sourceSlot;
  shape.family = FAMILIES.indexOf(source.family);
  shape.slot = 0;
  return shape;
}

/** The slot that a shape is tallied to, if it is that ship's. */
export function slotOf(ship: Ship, { source }: FloatShape): number | undefined {
  const slot = source - ship.index * CAPS.sourcesPerShip;
  return slot >= 0 && slot < CAPS.sourcesPerShip ? slot : undefined;
}

/** Hits everything within a radius of a point, once. */
export function hitDisc(
  run: Run,
  ship: Ship,
  source: DamageSource,
  x: number,
  y: number,
  radius: number,
  damage: number,
  recoil: number,
  stimulus = source.stimulus,
): void {
  const shape = addShape(run, ship, source, damage, recoil);
  if (!shape) return;
  shape.x = x;
  shape.y = y;
  shape.radius = radius;
  shape.stimulus = STIMULUS[stimulus];
}

/** The same, as an explosion. */
export function explode(
  run: Run,
  ship: Ship,
  source: DamageSource,
  x: number,
  y: number,
  radius: number,
  damage: number,
  recoil: number,
): void {
  hitDisc(run, ship, source, x, y, radius, damage, recoil, 'force');
  run.events.emit('blast', x, y, radius);
}

export function blast(run: Run, ship: Ship, shot: Projectile, radius: number, damage: number, recoil: number): void {
  explode(run, ship, shot, shot.x, shot.y, radius, damage, recoil);
}

/** Lets a projectile's state loose on everything within a radius. */
export function release(run: Run, ship: Ship, shot: Projectile, radius: number, event: EventKind): void {
  hitDisc(run, ship, shot, shot.x, shot.y, radius, shot.damage, 0);
  run.events.emit(event, shot.x, shot.y, radius);
}
