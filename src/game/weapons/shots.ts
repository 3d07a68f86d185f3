// What weapons are made of: projectiles, beams, and the hit shapes that they send to the swarm.
import { CAPS } from '../../data/caps.ts';
import { FAMILIES } from '../../data/nemesis.ts';
import { WEAPON_IDS, WEAPONS, type WeaponId, type WeaponStats } from '../../data/weapons.ts';
import { TICK_RATE, TICK_SECONDS } from '../../data/world.ts';
import { IDS, magnitude } from '../../rules/math.ts';
import { SHAPE_KIND, type Shape } from '../../rules/records.ts';
import { cos, sin } from '../../util/exact-math.ts';
import type { Weapon } from '../build.ts';
import type { Run } from '../run.ts';

export interface WeaponBehaviour {
  /** Called whenever the weapon is loaded. Returns false to hold fire. */
  fire(run: Run, weapon: Weapon): boolean;
  /** Sets a projectile's velocity for this tick. Returns false when it is finished. */
  fly?(run: Run, projectile: Projectile): boolean;
  /** Called each tick of a sustained shot. */
  sustain?(run: Run, weapon: Weapon): void;
}

export type ShotKind = WeaponId | 'gun' | 'bomb';

const FAMILY_OF_SOURCE = Int32Array.from({ length: CAPS.damageSources }, (_, source) =>
  FAMILIES.indexOf(source < WEAPON_IDS.length ? WEAPONS[WEAPON_IDS[source]].family : 'force'),
);

export class Projectile {
  weapon: ShotKind = 'dagger';
  source = 0;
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

  /** The slot is the object's own for good, so no two projectiles in flight share one. */
  constructor(readonly slot: number) {}
}

/** One straight piece of a beam, as it is drawn in this tick. */
export class Beam {
  weapon: WeaponId = 'laser';
  x = 0;
  y = 0;
  dx = 0;
  dy = 0;
  halfWidth = 0;
  /** How many forks lie between it and the ship. */
  depth = 0;
}

/** What a projectile is launched by: a Weapon, or Siege's gun. */
export interface Launcher {
  readonly id: ShotKind;
  readonly source: number;
  readonly evolved: boolean;
  readonly recoil: number;
  readonly stats: Readonly<WeaponStats>;
}

/** A projectile at the ship, with the launcher's numbers. */
export function launch(run: Run, launcher: Launcher, angle: number, index = 0): Projectile | undefined {
  const projectile = run.projectiles.add();
  if (!projectile) return undefined;
  const { stats } = launcher;
  projectile.weapon = launcher.id;
  projectile.source = launcher.source;
  projectile.evolved = launcher.evolved;
  projectile.touch = 'entry';
  projectile.x = projectile.originX = run.player.x;
  projectile.y = projectile.originY = run.player.y;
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
  projectile.ticksLeft = Math.round(stats.duration * TICK_RATE);
  return projectile;
}

/** Makes a new projectile a dart, one stride back, so that the stretch it looks at in its first tick starts here. */
export function makeDart(projectile: Projectile): void {
  projectile.touch = 'dart';
  projectile.x -= projectile.vx * TICK_SECONDS;
  projectile.y -= projectile.vy * TICK_SECONDS;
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
export function addShape(run: Run, source: number, damage: number, recoil: number): Shape | undefined {
  const shape = run.orders.shapes.add();
  if (!shape) return undefined;
  shape.kind = SHAPE_KIND.sweep;
  shape.dx = 0;
  shape.dy = 0;
  shape.fresh = 1;
  shape.damage = damage * (1 + (run.build.ship.movingDamage ?? 0) * run.player.throttle);
  shape.recoil = recoil;
  shape.salt = run.random.below(IDS) / IDS;
  shape.source = source;
  shape.family = FAMILY_OF_SOURCE[source];
  shape.slot = 0;
  return shape;
}

export function addWeaponShape(run: Run, weapon: Weapon): Shape | undefined {
  return addShape(run, weapon.source, weapon.stats.damage, weapon.recoil);
}

/** Hits everything within a radius of a projectile, once. */
export function blast(run: Run, projectile: Projectile, radius: number, damage: number, recoil: number): void {
  const shape = addShape(run, projectile.source, damage, recoil);
  if (!shape) return;
  shape.x = projectile.x;
  shape.y = projectile.y;
  shape.radius = radius;
  run.events.emit('blast', projectile.x, projectile.y, radius);
}
