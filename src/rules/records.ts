// The records that rules work on. Each class is the one schema of its record: the CPU uses its instances, and the
// WGSL struct and buffer layout are derived from its fields, every one an f32.
import { HIT_ROLL } from '../data/enemies.ts';

/** An enemy, unpacked. Heavies are stored like this; fodder is packed into 16 bytes between ticks. */
export class Body {
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  /** Change of velocity gathered during this tick from blows, neighbours and obstacles. */
  kickX = 0;
  kickY = 0;
  /** Zero in an empty slot. An ember counts down its ticks here. */
  health = 0;
  radius = 0;
  speed = 0;
  sting = 0;
  armour = 0;
  kind = 0;
  motion = 0;
  /** Seeds its traits and rolls, so that no rule depends on its slot. Heavies have ids of their own, above fodder's. */
  id = 0;
  flash = 0;
  /** 1 for heavies and for the one fodder enemy in k that stands for a whole body: it is aimed at and stops darts. */
  bearer = 0;
  /** The way that it is bound, unless it seeks: see heading.ts. */
  heading = 0;
  strain = 0;
  /** The radius within which a heavy shields fodder. */
  aura = 0;
}

/** The genes that steer a strain. See src/data/nemesis.ts. */
export class Strain {
  kin = 0;
  ship = 0;
  speed = 0;
  spacing = 0;
  flank = 0;
  dodge = 0;
  ambush = 0;
}

export const SHAPE_KIND = {
  /** A disc that moves by (dx, dy) during the tick and hits whatever it enters. */
  sweep: 0,
  /** A sweep that ends at the first bearer in its way. */
  dart: 1,
  /** A sector of less than half a turn. (dx, dy) runs from its centre to the middle of its chord. */
  arc: 2,
  /** A circle whose radius has grown by dx during the tick. It hits whatever it overtakes. */
  ring: 3,
} as const;

export class Shape {
  x = 0;
  y = 0;
  dx = 0;
  dy = 0;
  radius = 0;
  kind = 0;
  /** 1 if it also hits what it starts inside: a projectile's first tick, or any pulse of a beam. */
  fresh = 0;
  /** Zero for a dart in its first tick, which only looks ahead. */
  damage = 0;
  recoil = 0;
  /** A random multiple of 1/IDS that varies the damage rolls. */
  salt = 0;
  source = 0;
  /** Where a dart's state is kept. */
  slot = 0;
  /** Which armour it meets. */
  family = 0;
}

/** A rectangle of new fodder. */
export class Patch {
  x = 0;
  y = 0;
  width = 0;
  height = 0;
  /** Where its enemies start among all those spawned in this tick. */
  first = 0;
  count = 0;
  /** How many its shoal has spawned before. It keeps a shoal evenly spread from one tick to the next. */
  serial = 0;
  /** The bodies that its shoal has spawned before, less whole rounds of the strains, which take a body each in turn. */
  bearerPhase = 0;
  kind = 0;
  motion = 0;
  heading = 0;
  health = 0;
}

/** What every enemy knows about this tick. */
export class Scene {
  seconds = 0;
  playerX = 0;
  playerY = 0;
  ambushPhase = 0;
  /** The way that the ship faces, as a unit vector. */
  facingX = 1;
  facingY = 0;
  critChance: number = HIT_ROLL.critChance;
  bossX = 0;
  bossY = 0;
  /** Times the damage of every hit on the boss. */
  bossExposure = 1;
  /** The mass of one fodder enemy, in bodies: 1/k. */
  mass = 0;
  /** The distance between packed bodies. */
  spacing = 0;
  /** The nearest target is reported where it will be after this many seconds, and more for each pixel away. */
  aimLead = 0;
  aimLeadPerPixel = 0;
}

/** The smoothed crowd in one tile. */
export class Crowd {
  density = 0;
  slopeX = 0;
  slopeY = 0;
}

/** The outcome of testing one enemy against one shape. */
export class Hit {
  /** The share of the tick after which they meet, or -1. */
  time = 0;
  /** The share of the damage that gets through the strain's armour and any shield. */
  exposure = 0;
  /** What was rolled, after armour; zero for a miss. */
  damage = 0;
  /** The part of it that the enemy had the health to take. */
  dealt = 0;
  crit = 0;
}

/** The index of each field of a record in its buffer, in floats. */
export function offsetsOf<T extends object>(record: T): Readonly<Record<keyof T, number>> {
  return Object.fromEntries(Object.keys(record).map((field, index) => [field, index])) as Record<keyof T, number>;
}

export function floatsIn(record: object): number {
  return Object.keys(record).length;
}
