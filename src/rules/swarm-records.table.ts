// The swarm's records and how they are stored. After a change, `npm run records` writes swarm-records.generated.ts.
import { FODDER, STEERING } from '../data/crowd.ts';
import { FAMILIES, NO_STRAIN, STRAINS } from '../data/nemesis.ts';
import { MAX_SHAPE_DAMAGE } from '../data/weapons.ts';
import { FIELD } from '../data/world.ts';
import { ONE } from './fixed.ts';
import { count, type Field, field, flag, packed, plain, record, share } from './table.ts';
import { IDS } from './traits.ts';
import { DAMAGE_BITS, MASS_BITS, PIXEL, PIXEL_A_SECOND, STRIDE_BITS } from './units.ts';

/** How many values so many bits hold. */
const bits = (width: number): number => (1 << width) >>> 0;
const length = (min: number, max: number, initial = 0): Field => field(PIXEL, min, max, initial);
const speed = (min: number, max: number): Field => field(PIXEL_A_SECOND, min, max);
/** Something that only rules set, and read again in the same tick. */
const working = field(1, -bits(30), bits(30));
const gene = share(-1, 1);

/** So far outside the field may a heavy or a ship be, and a shape. Any two are then near enough to square. */
const [BODY_MARGIN, SHAPE_MARGIN] = [256, 1024];
const place = (margin: number): Record<'x' | 'y', Field> => ({
  x: length(-margin, FIELD.width + margin),
  y: length(-margin, FIELD.height + margin),
});

/** An enemy, fodder or heavy. */
const BODY = record('Body', {
  ...place(BODY_MARGIN),
  vx: speed(-STEERING.maxBossVelocity, STEERING.maxBossVelocity),
  vy: speed(-STEERING.maxBossVelocity, STEERING.maxBossVelocity),
  /** The velocity that it wants, summed over its urges in this tick. */
  wishX: working,
  wishY: working,
  /** The change of velocity gathered in this tick from blows, neighbours and obstacles. */
  kickX: working,
  kickY: working,
  /** Zero in an empty slot. A spark counts down its ticks here. */
  health: count(bits(30) - 1),
  /** Each unit of `health` is 2 to this power in points, so that health can grow without end in few bits. */
  healthShift: count(15),
  radius: length(1, 255, FODDER.radius),
  speed: speed(0, STEERING.maxVelocity),
  /** What a heavy's blow takes. Fodder's goes by its kind. */
  contactDamage: count(1023),
  /** Taken off every hit. */
  armour: count(255),
  kind: count(31),
  motion: count(15),
  id: count(2 * IDS - 1),
  /** Ticks for which it still shows a hit. */
  flash: count(FODDER.flashTicks),
  /** Set for heavies and for the one fodder enemy in k that stands for a whole body: it is aimed at and stops darts. */
  proxy: flag,
  /** The way that it is bound, unless it seeks: see heading.ts. */
  heading: count(3),
  strain: count(NO_STRAIN),
  /** The radius within which a heavy shields fodder. */
  aura: length(0, 511),
  /** Room for a state such as burning, how long that lasts, and the source of damage that caused it. */
  state: count(7),
  stateTimer: count(63),
  stateSource: count(63),
});

/** 16 bytes, read once and written once a tick. */
export const FODDER_LAYOUT = packed(BODY, {
  name: 'Fodder',
  codecs: ['load', 'store', 'decode'],
  words: [
    { x: 21, kind: 3, motion: 3, heading: 2, strain: 3 },
    { y: 21, state: 3, stateTimer: 6, flash: 2 },
    { vx: 13, vy: 13, stateSource: 6 },
    { health: 15, healthShift: 4, id: 12, proxy: 1 },
  ],
});

export const HEAVY_LAYOUT = packed(BODY, {
  name: 'Heavy',
  codecs: ['load', 'store', 'decode', 'encode'],
  words: [
    { x: 22, state: 3, stateTimer: 6 },
    { y: 22, stateSource: 6, heading: 2, flash: 2 },
    { radius: 17, speed: 12, strain: 3 },
    { aura: 18, id: 13, proxy: 1 },
    { vx: 16, vy: 16 },
    { health: 30 },
    { contactDamage: 10, armour: 8, kind: 5, motion: 4, healthShift: 4 },
  ],
});

/** The genes that steer a strain. See src/data/nemesis.ts. */
const STRAIN = record('Strain', {
  kin: gene,
  ship: gene,
  speed: gene,
  spacing: gene,
  flank: gene,
  dodge: gene,
  ambush: gene,
});
const geneByte = { bits: 8, dropped: 5 };

export const STRAIN_LAYOUT = packed(STRAIN, {
  name: 'Strain',
  codecs: ['load', 'encode'],
  words: [
    { kin: geneByte, ship: geneByte, speed: geneByte, spacing: geneByte },
    { flank: geneByte, dodge: geneByte, ambush: geneByte },
  ],
});

/** What a weapon hits with in one tick. SHAPE_KIND says what (dx, dy) means for each kind. */
const SHAPE = record('Shape', {
  ...place(SHAPE_MARGIN),
  dx: length(-2400, 2400),
  dy: length(-2400, 2400),
  radius: length(0, 1023),
  kind: count(3),
  /** Set if it also hits what it starts inside: a projectile's first tick, or any pulse of a beam. */
  fresh: flag,
  /** Zero for a dart in its first tick, which only looks ahead. */
  damage: field(bits(DAMAGE_BITS), 0, MAX_SHAPE_DAMAGE),
  recoil: speed(-900, 900),
  critChance: share(),
  /** A random share that varies the damage rolls. */
  salt: share(0, 1 - 1 / ONE),
  /** Whose ship and slot the damage is counted for. */
  source: count(63),
  /** Which armour it meets. */
  family: count(FAMILIES.length - 1),
  sparesBoss: flag,
  /** Where a dart's state is kept. */
  slot: count(bits(16) - 1),
  /** The box of tiles that it may reach: see tiles.ts. */
  tiles: count(bits(28) - 1),
});
const shapeLength = { bits: 19, dropped: 3 };

/** All that a test for contact reads. Most tests miss, and loads are what they cost. */
export const OUTLINE_LAYOUT = packed(SHAPE, {
  name: 'Outline',
  codecs: ['load', 'encode'],
  partial: true,
  words: [
    { x: shapeLength, radius: { bits: 13, dropped: 6 } },
    { y: shapeLength, kind: 2, fresh: 1, source: 6, family: 2, sparesBoss: 1 },
    { dx: shapeLength, salt: 12 },
    { dy: shapeLength, critChance: 13 },
  ],
});

/** The rest of a shape. */
export const IMPACT_LAYOUT = packed(SHAPE, {
  name: 'Impact',
  codecs: ['load', 'encode'],
  partial: true,
  words: [{ damage: 29 }, { recoil: 16 }, { slot: 16 }, { tiles: 28 }],
});

/** A rectangle of new fodder. */
const PATCH = record('Patch', {
  ...place(BODY_MARGIN),
  width: length(0, 2400),
  height: length(0, 2400),
  /** Where its enemies start among all those spawned in this tick. */
  first: count(bits(30)),
  count: count(bits(30)),
  /** The share of its length from one enemy to the next. */
  stride: field(bits(STRIDE_BITS), 0, 1),
  /** How many its shoal has spawned before. It keeps a shoal evenly spread from one tick to the next. */
  serial: count(bits(23)),
  /** The mass that its shoal has spawned before, less whole rounds of the strains, which take a body each in turn. */
  massBefore: field(bits(MASS_BITS), 0, STRAINS),
  kind: count(7),
  motion: count(7),
  heading: count(3),
  health: count(bits(15) - 1),
  healthShift: count(15),
});
export const PATCH_LAYOUT = plain(PATCH, ['load', 'encode']);

/** A ship, as the swarm knows it. */
const SHIP_POSE = record('ShipPose', {
  ...place(BODY_MARGIN),
  /** A unit vector. */
  facingX: share(-1, 1, 1),
  facingY: share(-1, 1),
  /** Its target is reported where a shot this fast would meet it. At zero, where it is. */
  shotSpeed: speed(0, 30_000),
  /** A fallen ship is neither hunted nor touched. */
  fallen: flag,
});

export const SHIP_POSE_LAYOUT = packed(SHIP_POSE, {
  name: 'ShipPose',
  codecs: ['load', 'encode'],
  words: [{ x: 32 }, { y: 32 }, { facingX: 16, facingY: 16 }, { shotSpeed: 20, fallen: 1 }],
});

/** What every enemy knows about this tick. */
const SCENE = record('Scene', {
  // The game sets these.
  bossX: length(-BODY_MARGIN, FIELD.width + BODY_MARGIN),
  bossY: length(-BODY_MARGIN, FIELD.height + BODY_MARGIN),
  /** Times the damage of every hit on the boss. */
  bossExposure: share(0, 63, 1),
  /** Targets are reported where they will be after this many ticks, and after a shot's flight. */
  aimLeadTicks: count(60),

  // These follow the clock.
  eddyPhase: share(),
  ripplePhase: share(),
  /** Ambushers keep their distance while it is low, and rush while it is high. */
  ambushPhase: share(-1, 1),

  // These follow the swarm size.
  size: count(bits(22)),
  /** That of one fodder enemy. */
  mass: field(bits(MASS_BITS), 0, 1),
  /** Between packed fodder. */
  spacing: length(0, FODDER.spacing),
  /** These four are the fine grid: see cells.ts. */
  cellScale: count(1700),
  cellColumns: count(bits(12)),
  cellOriginX: count(127),
  cellOriginY: count(127),

  // These describe the tick and its orders.
  /** Set in the ticks that fill the cells, and in those that count each tile. */
  binning: flag,
  census: flag,
  shipCount: count(4),
  spawnCount: count(bits(30)),
  patchCount: count(bits(16)),
  arrivalCount: count(bits(16)),
  shapeCount: count(bits(16)),
});
export const SCENE_LAYOUT = plain(SCENE, ['load', 'encode']);

/** The smoothed crowd in one tile. A density of one is packed, and a slope is its rise over a tile. */
const CROWD = record('Crowd', { density: share(0, 63), slopeX: share(-31.5, 31.5), slopeY: share(-31.5, 31.5) });
export const CROWD_LAYOUT = plain(CROWD, ['load', 'store']);

/** The way from an enemy to its ship: a distance and a unit vector. */
const BEARING = record('Bearing', { distance: working, x: working, y: working });

/** The summed push of an enemy's neighbours. */
const PUSH = record('Push', { x: working, y: working });

/** What a shape did to an enemy, in points of health. */
const HIT = record('Hit', {
  /** What was rolled, after armour; zero for a miss. */
  damage: working,
  /** The part of it that the enemy had the health to take. */
  dealt: working,
  crit: flag,
});

/** A hit that is reported, to be shown as a number. */
const HIT_SAMPLE = record('HitSample', { ...place(BODY_MARGIN), damage: count(bits(31) - 1), crit: flag });
export const HIT_SAMPLE_LAYOUT = plain(HIT_SAMPLE, ['store', 'decode']);

export const RECORDS = {
  Body: BODY,
  Strain: STRAIN,
  Shape: SHAPE,
  Patch: PATCH,
  ShipPose: SHIP_POSE,
  Scene: SCENE,
  Crowd: CROWD,
  Bearing: BEARING,
  Push: PUSH,
  Hit: HIT,
  HitSample: HIT_SAMPLE,
};

export const LAYOUTS = [
  FODDER_LAYOUT,
  HEAVY_LAYOUT,
  STRAIN_LAYOUT,
  OUTLINE_LAYOUT,
  IMPACT_LAYOUT,
  PATCH_LAYOUT,
  SHIP_POSE_LAYOUT,
  SCENE_LAYOUT,
  CROWD_LAYOUT,
  HIT_SAMPLE_LAYOUT,
];
