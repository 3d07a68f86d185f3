// The swarm's records and how they are stored. After a change, `npm run records` writes swarm-records.generated.ts.

import { CAPS } from '../data/caps.ts';
import { FODDER, STEERING } from '../data/crowd.ts';
import { ATTACKS, FAMILIES, NO_STRAIN } from '../data/nemesis.ts';
import { STRIP_LENGTH, VENTS } from '../data/seas.ts';
import { CONTAGION, MAX_STATE_SECONDS, STATE, STIMULUS } from '../data/states.ts';
import { MAX_SHAPE_DAMAGE, MAX_SHAPE_RADIUS } from '../data/weapons.ts';
import { FIELD, TICK_RATE } from '../data/world.ts';
import { ONE } from './fixed.ts';
import { MOST, NO_SOURCE } from './states.ts';
import { count, type Field, field, flag, packed, plain, record, share } from './table.ts';
import { BEND_BITS, FULL_HEAT } from './terrain.ts';
import { BODY_SERIALS, IDS } from './traits.ts';
import { DAMAGE_BITS, DISTANCE_PIXEL, MASS_BITS, PIXEL, PIXEL_A_SECOND, STRIDE_BITS } from './units.ts';

/** How many values so many bits hold. */
const bits = (width: number): number => (1 << width) >>> 0;
const length = (min: number, max: number, initial = 0): Field => field(PIXEL, min, max, initial);
const speed = (min: number, max: number): Field => field(PIXEL_A_SECOND, min, max);
/** Something that only rules set, and read again in the same tick. */
const working = field(1, -bits(30), bits(30));
const source = count(CAPS.damageSources - 1);
const ventGroups = count(bits(VENTS.groups) - 1);
const stimulus = count(Object.keys(STIMULUS).length - 1);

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
  /** The way that it is bound, unless it seeks: see heading.ts. A member or a core has its skeleton here. */
  heading: count(3),
  strain: count(NO_STRAIN),
  /** The radius within which a heavy shields fodder. */
  aura: length(0, 511),
  /** One of STATE, how long that has left, and the source of damage that caused it. */
  state: count(Object.keys(STATE).length - 1),
  stateTimer: count(63),
  stateSource: source,
  /** The way to a lure that holds it in this tick, in distances. */
  lureX: working,
  lureY: working,
  /** A steered heavy has that of its skeleton. */
  exposure: working,
});

/** 16 bytes, read once and written once a tick. */
export const FODDER_LAYOUT = packed(BODY, {
  name: 'Fodder',
  codecs: ['load', 'store', 'decode'],
  words: [
    { x: 21, kind: 3, motion: 3, heading: 2, strain: 3 },
    { y: 21, stateSource: 7, healthShift: 4 },
    { vx: 13, vy: 13, stateTimer: 6 },
    { health: 14, id: 12, state: 3, flash: 2, proxy: 1 },
  ],
});

export const HEAVY_LAYOUT = packed(BODY, {
  name: 'Heavy',
  codecs: ['load', 'store', 'decode', 'encode'],
  words: [
    { x: 22, stateTimer: 6, heading: 2, flash: 2 },
    { y: 22, stateSource: 7, state: 3 },
    { radius: 17, speed: 12, strain: 3 },
    { aura: 18, id: 13, proxy: 1 },
    { vx: 16, vy: 16 },
    { health: 30 },
    { contactDamage: 10, armour: 8, kind: 5, motion: 4, healthShift: 4 },
  ],
});

/** A strain's traits: those that steer it, and a bit for each of ATTACKS that it resists or fears. */
const attacks = count(bits(ATTACKS.length) - 1);
const STRAIN = record('Strain', {
  ...{ pounce: flag, encircle: flag, burrow: flag, firebreak: flag, phalanx: flag, ballast: flag, shed: flag },
  ...{ resists: attacks, fears: attacks },
});

export const STRAIN_LAYOUT = packed(STRAIN, {
  name: 'Strain',
  codecs: ['load', 'encode'],
  words: [{ pounce: 1, encircle: 1, burrow: 1, firebreak: 1, phalanx: 1, ballast: 1, shed: 1, resists: 8, fears: 8 }],
});

/** What a weapon hits with in one tick. SHAPE_KIND says what (dx, dy) means for each kind. */
const SHAPE = record('Shape', {
  ...place(SHAPE_MARGIN),
  dx: length(-2400, 2400),
  dy: length(-2400, 2400),
  radius: length(0, MAX_SHAPE_RADIUS),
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
  source,
  stimulus,
  /** Which defences it meets, unless it brings a state. */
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
    { y: shapeLength, kind: 2, fresh: 1, source: 7, family: 2, sparesBoss: 1 },
    { dx: shapeLength, salt: 12 },
    { dy: shapeLength, critChance: 13 },
  ],
});

/** The rest of a shape. */
export const IMPACT_LAYOUT = packed(SHAPE, {
  name: 'Impact',
  codecs: ['load', 'encode'],
  partial: true,
  words: [{ damage: 29 }, { recoil: 16, stimulus: 4 }, { slot: 16 }, { tiles: 28 }],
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
  /** The mass that its shoal has spawned before, in bodies. It wraps at BODY_SERIALS. */
  massBefore: field(bits(MASS_BITS), 0, BODY_SERIALS),
  kind: count(7),
  motion: count(7),
  heading: count(3),
  /** Set if it is all of the champion's strain. */
  champion: flag,
  health: count(bits(14) - 1),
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
  /** The source whose blast goes off wherever this ship kills, or NO_SOURCE. */
  killBlast: field(1, NO_SOURCE, CAPS.damageSources - 1, NO_SOURCE),
});

export const SHIP_POSE_LAYOUT = packed(SHIP_POSE, {
  name: 'ShipPose',
  codecs: ['load', 'encode'],
  words: [{ x: 32 }, { y: 32 }, { facingX: 16, facingY: 16 }, { shotSpeed: 20, fallen: 1, killBlast: 8 }],
});

/** A creature made of swarm, and the place of its core. With no bones, it lets its members go. */
const SKELETON = record('Skeleton', {
  ...place(BODY_MARGIN),
  /** The share of every hit that reaches the core. */
  exposure: share(0, 1, 1),
  boneCount: count(CAPS.bones),
  /** Members this near the core die. */
  burst: length(0, 3000),
  /** Unless it is zero, members are mended to this health and rid of any state, whenever they steer. */
  health: count(bits(14) - 1),
  healthShift: count(15),
});

export const SKELETON_LAYOUT = packed(SKELETON, {
  name: 'Skeleton',
  codecs: ['load', 'encode'],
  words: [
    { x: 22, boneCount: 8 },
    { y: 22, healthShift: 4 },
    { exposure: 13 },
    { burst: { bits: 15, dropped: 6 }, health: 14 },
  ],
});

const jointPlace = place(BODY_MARGIN);
const jointSide = length(-255, 255);
const jointSpeed = speed(-STEERING.maxVelocity, STEERING.maxVelocity);

/** A strip of a body between two joints, each with its way to the strip's edge. Every bone has as many members. */
const BONE = record('Bone', {
  ...{ ...jointPlace, sideX: jointSide, sideY: jointSide, vx: jointSpeed, vy: jointSpeed },
  ...{ endX: jointPlace.x, endY: jointPlace.y, endSideX: jointSide, endSideY: jointSide },
  ...{ endVx: jointSpeed, endVy: jointSpeed },
});
const JOINT = { place: { bits: 15, dropped: 7 }, side: { bits: 9, dropped: 9 }, speed: { bits: 8, dropped: 5 } };

export const BONE_LAYOUT = packed(BONE, {
  name: 'Bone',
  codecs: ['load', 'encode'],
  words: [
    { x: JOINT.place, sideX: JOINT.side, vx: JOINT.speed },
    { y: JOINT.place, sideY: JOINT.side, vy: JOINT.speed },
    { endX: JOINT.place, endSideX: JOINT.side, endVx: JOINT.speed },
    { endY: JOINT.place, endSideY: JOINT.side, endVy: JOINT.speed },
  ],
});

/** A disc in which free fodder joins a skeleton, and takes on this health. */
const MOUTH = record('Mouth', {
  ...place(BODY_MARGIN),
  radius: length(0, 3000),
  /** The chance of that, each time that it steers. */
  appetite: share(),
  skeleton: count(CAPS.skeletons - 1),
  health: field(1, 1, bits(14) - 1, 1),
  healthShift: count(15),
});

export const MOUTH_LAYOUT = packed(MOUTH, {
  name: 'Mouth',
  codecs: ['load', 'encode'],
  words: [{ x: 22, skeleton: 2 }, { y: 22 }, { radius: 21 }, { appetite: 13, health: 14, healthShift: 4 }],
});

/** What every enemy knows about this tick. */
const SCENE = record('Scene', {
  // The game sets these.
  /** Targets are reported where they will be after this many ticks, and after a shot's flight. */
  aimLeadTicks: count(60),
  /** Times the speed at which fodder swims. */
  pace: share(0, 1, 1),
  /** How far the strip of terrain has slid left, and how fast it slides. */
  terrainShift: length(0, STRIP_LENGTH),
  terrainSpeed: speed(0, STEERING.maxVelocity),
  /** A bit for each group of vents that is erupting. */
  erupting: ventGroups,

  // These follow the clock.
  eddyPhase: share(),
  ripplePhase: share(),
  /** How far the hunters are through their round, and a bit for each strain that has burrowed. */
  huntPhase: share(),
  strainsBelow: count(bits(NO_STRAIN + 1) - 1),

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
  /** Set in those that count states' timers down. */
  timersRun: flag,
  /** A random share that varies the tick's rolls. */
  salt: share(0, 1 - 1 / ONE),
  hasTerrain: flag,
  shipCount: count(4),
  spawnCount: count(bits(30)),
  patchCount: count(bits(16)),
  arrivalCount: count(bits(16)),
  shapeCount: count(bits(16)),
});
export const SCENE_LAYOUT = plain(SCENE, ['load', 'encode']);

/** The smoothed crowd in one tile. A density of one is packed, and a slope is its rise over a tile. */
const CROWD = record('Crowd', {
  density: share(0, 15),
  slopeX: share(-7.5, 7.5),
  slopeY: share(-7.5, 7.5),
  /** The signals of frozen proxies. */
  ice: count(MOST.felt),
  /** Set if the tile's Signals hold anything that acts. */
  signalled: flag,
});

export const CROWD_LAYOUT = packed(CROWD, {
  name: 'Crowd',
  codecs: ['load', 'store'],
  words: [
    { density: 16, ice: 6, signalled: 1 },
    { slopeX: 16, slopeY: 16 },
  ],
});

/** The terrain at a point, or as it is stored, at the centre of a tile. */
const GROUND = record('Ground', {
  /** To rock, and negative inside it. */
  distance: length(-1000, 1000, 1000),
  /** The way out of rock, as a unit vector. */
  normalX: share(-1, 1),
  normalY: share(-1, 1),
  /** What the distance gains for each square pixel along the shore. */
  bend: field(bits(BEND_BITS) / DISTANCE_PIXEL, -1 / 80, 1 / 80),
  currentX: speed(-200, 200),
  currentY: speed(-200, 200),
  heat: count(FULL_HEAT),
  /** The bit of the vent that heats it. */
  ventGroup: ventGroups,
});
const normalPart = { bits: 9, dropped: 5 };
const currentPart = { bits: 8, dropped: 4 };

export const GROUND_LAYOUT = packed(GROUND, {
  name: 'Ground',
  codecs: ['load', 'encode'],
  words: [
    { distance: { bits: 14, dropped: 6 }, normalX: normalPart, normalY: normalPart },
    { currentX: currentPart, currentY: currentPart, bend: 8, heat: 4, ventGroup: 3 },
  ],
});

/** What the proxies near a tile signalled at the last census: the sum of each signal, and whose doing it is. */
const SIGNALS = record('Signals', {
  heat: count(MOST.felt),
  heatSource: source,
  spores: count(MOST.felt),
  sporeSource: source,
  current: flag,
  currentSource: source,
  blasts: count(MOST.blasts),
  blastSource: source,
  /** The charmed, and all the rest. */
  allies: count(MOST.side),
  allySource: source,
  allyTimer: count(63),
  foes: count(MOST.side),
});

export const SIGNALS_LAYOUT = packed(SIGNALS, {
  name: 'Signals',
  codecs: ['load', 'store'],
  words: [
    { heat: 6, heatSource: 7, spores: 6, sporeSource: 7 },
    { allies: 9, allySource: 7, allyTimer: 6, foes: 9 },
    { blasts: 5, blastSource: 7, current: 1, currentSource: 7 },
  ],
});

/** What the states and blasts that come from one source of damage do. */
const SOURCE = record('Source', {
  /** At each census, to an enemy in its state, and to foes near those that it has charmed. */
  stateDamage: field(bits(DAMAGE_BITS), 0, bits(21)),
  /** Of its states, in seconds. */
  duration: field(TICK_RATE / CONTAGION.timerTicks, 0, MAX_STATE_SECONDS),
  /** Of its reaction, or of the burst of an enemy that it blighted. */
  blastDamage: field(bits(DAMAGE_BITS), 0, bits(23)),
  blastStimulus: stimulus,
});

export const SOURCE_LAYOUT = packed(SOURCE, {
  name: 'Source',
  codecs: ['load', 'encode'],
  words: [
    { stateDamage: 26, duration: 6 },
    { blastDamage: 28, blastStimulus: 4 },
  ],
});

/** What a stimulus does to an enemy in some state: see Transition in src/data/states.ts. */
const OUTCOME = record('Outcome', {
  happens: flag,
  state: count(7),
  keepsState: flag,
  reaction: count(31),
  blast: flag,
});

export const OUTCOME_LAYOUT = packed(OUTCOME, {
  name: 'Outcome',
  codecs: ['load', 'store'],
  words: [{ happens: 1, state: 3, keepsState: 1, reaction: 5, blast: 1 }],
});

/** Something that acts on an enemy at a census: shares of a source's two damages, and a stimulus. */
const INFLUENCE = record('Influence', { source: working, steady: working, sudden: working, stimulus, timer: working });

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
const HIT_SAMPLE = record('HitSample', { ...place(BODY_MARGIN), damage: count(bits(31) - 1), crit: flag, source });

export const HIT_SAMPLE_LAYOUT = packed(HIT_SAMPLE, {
  name: 'HitSample',
  codecs: ['store', 'decode'],
  words: [{ x: 32 }, { y: 32 }, { damage: 32 }, { crit: 1, source: 7 }],
});

export const RECORDS = {
  Body: BODY,
  Strain: STRAIN,
  Shape: SHAPE,
  Patch: PATCH,
  ShipPose: SHIP_POSE,
  Skeleton: SKELETON,
  Bone: BONE,
  Mouth: MOUTH,
  Scene: SCENE,
  Crowd: CROWD,
  Ground: GROUND,
  Signals: SIGNALS,
  Source: SOURCE,
  Outcome: OUTCOME,
  Influence: INFLUENCE,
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
  SKELETON_LAYOUT,
  BONE_LAYOUT,
  MOUTH_LAYOUT,
  SCENE_LAYOUT,
  CROWD_LAYOUT,
  GROUND_LAYOUT,
  SIGNALS_LAYOUT,
  SOURCE_LAYOUT,
  OUTCOME_LAYOUT,
  HIT_SAMPLE_LAYOUT,
];
