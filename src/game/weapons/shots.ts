// What weapons are made of: projectiles, beams, and the hit shapes that they send to the swarm.
import { WEAPONS, type WeaponId } from '../../data/weapons.ts';
import { IDS } from '../../rules/math.ts';
import { SHAPE_KIND, type Shape } from '../../rules/records.ts';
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

export class Projectile {
  weapon: WeaponId = 'dagger';
  source = 0;
  evolved = false;
  /** Whether it ends at its first victim. */
  dart = false;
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
  /** Ticks that it has flown. */
  age = 0;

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

/** A projectile at the ship, with the weapon's numbers. */
export function launch(run: Run, weapon: Weapon, angle: number): Projectile | undefined {
  const projectile = run.projectiles.add();
  if (!projectile) return undefined;
  const { stats } = weapon;
  projectile.weapon = weapon.id;
  projectile.source = weapon.source;
  projectile.evolved = weapon.evolved;
  projectile.dart = false;
  projectile.x = projectile.originX = run.player.x;
  projectile.y = projectile.originY = run.player.y;
  projectile.vx = Math.cos(angle) * stats.speed;
  projectile.vy = Math.sin(angle) * stats.speed;
  projectile.radius = stats.size;
  projectile.damage = stats.damage;
  projectile.recoil = WEAPONS[weapon.id].recoil;
  projectile.speed = stats.speed;
  projectile.bouncesLeft = stats.bounces;
  projectile.angle = angle;
  projectile.age = 0;
  return projectile;
}

/** A fresh sweep with no length, for the caller to place. */
export function addShape(run: Run, source: number, damage: number, recoil: number): Shape | undefined {
  const shape = run.orders.shapes.add();
  if (!shape) return undefined;
  shape.kind = SHAPE_KIND.sweep;
  shape.dx = 0;
  shape.dy = 0;
  shape.fresh = 1;
  shape.damage = damage;
  shape.recoil = recoil;
  shape.salt = run.random.below(IDS) / IDS;
  shape.source = source;
  shape.slot = 0;
  return shape;
}

export function addWeaponShape(run: Run, weapon: Weapon): Shape | undefined {
  return addShape(run, weapon.source, weapon.stats.damage, WEAPONS[weapon.id].recoil);
}
