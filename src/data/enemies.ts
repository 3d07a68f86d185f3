// The enemies. Fodder multiplies with the swarm size; heavies stay large and countable.

export interface EnemyType {
  /** Index in the swarm's records. Fodder comes first, because its records keep the kind in three bits. */
  readonly kind: number;
  readonly health: number;
  readonly speed: number;
  /** Fodder: health lost each second to one whole body in contact. Heavies: health lost to one blow. */
  readonly contactDamage: number;
}

/** A way of moving, or of meeting an attack. Those with numbers have them in QUIRKS. One that is wary ignores lures. */
export type Quirk = 'timid' | 'pulsing' | 'whirling' | 'zigzag' | 'anchored' | 'tinder' | 'wary';

type Element = 'fire' | 'frost' | 'blight' | 'charm';

interface Tempers {
  /** It never enters this one's state. */
  readonly immuneTo?: Element;
  /** This one's state lasts twice as long in it. */
  readonly heldBy?: Element;
  /** This one's hits and state do it no damage, and the state speeds it. */
  readonly thrivesOn?: Element;
  /** Any hit of this one kills it. */
  readonly slainBy?: Element;
}

export type Temper = keyof Tempers;

export interface FodderType extends EnemyType, Tempers {
  readonly quirks?: readonly Quirk[];
}

export interface HeavyType extends EnemyType {
  readonly radius: number;
  /** Taken off every hit. */
  readonly armour: number;
  readonly motion: MotionName;
  /** The radius within which it shields fodder. */
  readonly aura?: number;
}

export const FODDER_TYPES = {
  mite: { kind: 0, health: 3, speed: 205, contactDamage: 1 },
  grunt: { kind: 1, health: 18, speed: 90, contactDamage: 9 },
  runner: { kind: 2, health: 14, speed: 168, contactDamage: 8 },
  goblin: { kind: 3, health: 16, speed: 130, contactDamage: 8 },
  krill: { kind: 4, health: 2, speed: 75, contactDamage: 1, quirks: ['timid', 'tinder'] },
  jelly: {
    kind: 5,
    health: 55,
    speed: 58,
    contactDamage: 20,
    quirks: ['pulsing', 'anchored'],
    immuneTo: 'fire',
    heldBy: 'frost',
  },
  ember: {
    kind: 6,
    health: 15,
    speed: 105,
    contactDamage: 9,
    quirks: ['whirling'],
    thrivesOn: 'fire',
    heldBy: 'fire',
    slainBy: 'frost',
  },
  leech: {
    kind: 7,
    health: 11,
    speed: 160,
    contactDamage: 10,
    quirks: ['zigzag', 'wary'],
    immuneTo: 'blight',
    heldBy: 'charm',
  },
} as const satisfies Record<string, FodderType>;

/** A gait's `seconds` are those of one beat, and its `scatter` is the share of a beat over which a shoal is out of step. */
export const QUIRKS = {
  /** It flees a ship, never hunts, is no menace and stops no dart. A ship aims at it as if it were `aimPenalty` farther off. */
  timid: { range: 170, panicRange: 50, speed: 170, aimPenalty: 220 },
  /** It glides at this share of its speed, and makes up for that in a push. */
  pulsing: { seconds: 1.5, scatter: 0.2, pushShare: 0.22, glide: 0.2 },
  /** It circles at this many times its speed as it goes. Past 1, its path has loops. */
  whirling: { seconds: 1.2, reach: 1.3 },
  zigzag: { seconds: 0.75, scatter: 0.12, slope: 1.2 },
  /** The share of a blow's throw that it feels. */
  anchored: { recoil: 0.12 },
  /** Times the chance that it catches fire from its neighbours. */
  tinder: { catching: 6 },
  /** Times the speed of one that is in a state which it thrives on. */
  thriving: { pace: 2 },
} as const;

export const HEAVY_TYPES = {
  tank: { kind: 8, health: 120, speed: 55, contactDamage: 16, radius: 32, armour: 0, motion: 'stream' },
  biter: { kind: 9, health: 85, speed: 82, contactDamage: 12, radius: 24, armour: 6, motion: 'weave' },
  carapace: { kind: 10, health: 160, speed: 46, contactDamage: 13, radius: 28, armour: 0, motion: 'stream' },
  hellhound: { kind: 11, health: 75, speed: 176, contactDamage: 15, radius: 24, armour: 0, motion: 'seek' },
  serpent: { kind: 12, health: 40, speed: 150, contactDamage: 22, radius: 19, armour: 0, motion: 'rush' },
  spitter: { kind: 13, health: 70, speed: 58, contactDamage: 10, radius: 24, armour: 0, motion: 'stream' },
  splitter: { kind: 14, health: 80, speed: 70, contactDamage: 13, radius: 32, armour: 0, motion: 'weave' },
  shielder: { kind: 15, health: 100, speed: 88, contactDamage: 12, radius: 28, armour: 2, motion: 'stream', aura: 140 },
  boss: { kind: 16, health: 520_000, speed: 0, contactDamage: 25, radius: 110, armour: 0, motion: 'steered' },
  medusa: { kind: 17, health: 420_000, speed: 0, contactDamage: 22, radius: 110, armour: 0, motion: 'steered' },
  reaver: { kind: 18, health: 560_000, speed: 0, contactDamage: 28, radius: 100, armour: 0, motion: 'steered' },
  queen: { kind: 19, health: 300, speed: 52, contactDamage: 14, radius: 52, armour: 0, motion: 'stream' },
  core: { kind: 20, health: 900, speed: 0, contactDamage: 20, radius: 34, armour: 0, motion: 'steered' },
} as const satisfies Record<string, HeavyType>;

export type FodderName = keyof typeof FODDER_TYPES;
export type HeavyName = keyof typeof HEAVY_TYPES;

export const MOTION = {
  stream: 0,
  weave: 1,
  seek: 2,
  rush: 3,
  wall: 4,
  /** Part of a creature made of swarm: see rules/skeletons.ts. */
  member: 5,
  stalk: 6,
  spark: 7,
  /** A heavy that the game places each tick, at the core of the skeleton that its heading names. */
  steered: 8,
} as const;

export type MotionName = keyof typeof MOTION;

/** Health at spawn is the type's times 1 + these by the minutes and their square: a build's picks multiply, too. */
export const HEALTH_GROWTH_PER_MINUTE = 0.05;
export const HEALTH_GROWTH_PER_MINUTE_SQUARED = 0.8;
/** From then on health grows in a straight line, so that a strong build pulls ahead and clears the screen. */
export const LATE_HEALTH_GROWTH = { fromMinute: 8, perMinute: 11 } as const;

/** Heavies toughen by this share more each minute of a run, since a build that clears crowds would melt them with the rest. */
export const HEAVY_GROWTH_PER_MINUTE = 0.17;

export const ELITE = { health: 3, radius: 1.55, contactDamage: 1.3, healChance: 0.6, dropGap: 80 } as const;

export const HIT_ROLL = { spread: 0.15, critChance: 0.15, critFactor: 2 } as const;

/** A hit on a boss or a core counts once for every `radiusStep` of its radius, and a state as a hit of its whole size. */
export const BULK = { radiusStep: 13, most: 8 } as const;

/** The share of a hit that gets through to fodder in a shielder's aura. */
export const SHIELD = { exposure: 0.25 } as const;

export const SPITTER = { everyTicks: 200, shotSpeed: 250, leastRange: 220 } as const;

/** What a slain splitter becomes: smaller splitters that split no further, and fodder. */
export const SPLITTER = { pieces: 3, size: 0.55, health: 0.25, speed: 1.6, bodies: 10 } as const;
