// The weapons' numbers. How each one fires is in src/game/weapons/.

export interface WeaponStats {
  damage: number;
  /** Seconds between shots. */
  cooldown: number;
  count: number;
  /** A radius, a reach or half a beam's width. */
  size: number;
  speed: number;
  bounces: number;
  /** Seconds that a shot lasts. */
  duration: number;
}

export interface StatChange {
  readonly add?: Partial<WeaponStats>;
  readonly times?: Partial<WeaponStats>;
}

export interface WeaponType {
  readonly name: string;
  readonly text: string;
  readonly base: Partial<WeaponStats>;
  /** The kick that a hit gives to fodder. */
  readonly recoil: number;
  /** What cards call `count` and `size`. */
  readonly words: { readonly count?: string; readonly size: string };
  /** The second, third and fourth picks. */
  readonly upgrades: readonly [StatChange, StatChange, StatChange];
  /** The fifth pick, applied on top of the others. */
  readonly evolution: StatChange & { readonly name: string; readonly text: string };
}

export const EVOLVED_LEVEL = 5;

export const WEAPONS = {
  dagger: {
    name: 'Dagger',
    text: 'Flies at the nearest enemy.',
    base: { damage: 20, cooldown: 0.36, count: 1, size: 11, speed: 900 },
    recoil: 90,
    words: { count: 'Daggers', size: 'Size' },
    upgrades: [
      { add: { count: 1 } },
      { add: { damage: 12 }, times: { cooldown: 0.8 } },
      { add: { count: 1, damage: 8 } },
    ],
    evolution: {
      name: 'Needle Storm',
      text: 'The fan closes into a fast triple stream.',
      times: { cooldown: 0.3, speed: 1.4, damage: 1.25 },
    },
  },
  sword: {
    name: 'Sword',
    text: 'Cleaves an arc ahead when something is in reach.',
    base: { damage: 26, cooldown: 0.7, size: 150 },
    recoil: 260,
    words: { size: 'Reach' },
    upgrades: [{ add: { damage: 12 } }, { add: { size: 25 }, times: { cooldown: 0.85 } }, { add: { damage: 16 } }],
    evolution: { name: 'Riptide', text: 'Twice as fast, with a longer reach.', times: { cooldown: 0.5, size: 1.35 } },
  },
  light: {
    name: 'Piercing Light',
    text: 'Leaves at 45° toward the nearest enemy, pierces all and bounces.',
    base: { damage: 14, cooldown: 1.7, count: 1, size: 10, speed: 1050, bounces: 5 },
    recoil: 110,
    words: { count: 'Rays', size: 'Width' },
    upgrades: [{ add: { damage: 5 } }, { times: { size: 1.3, cooldown: 0.85 } }, { add: { damage: 7 } }],
    evolution: { name: 'Prism', text: 'Fires up and down at once, with more bounces.', add: { count: 1, bounces: 3 } },
  },
  axe: {
    name: 'Axe',
    text: 'Lobbed in an arc, through everything.',
    base: { damage: 34, cooldown: 1.3, count: 1, size: 22, speed: 600 },
    recoil: 190,
    words: { count: 'Blades', size: 'Size' },
    upgrades: [{ add: { count: 1 } }, { add: { damage: 14 }, times: { cooldown: 0.85 } }, { add: { count: 1 } }],
    evolution: { name: 'Maelstrom', text: 'Giant blades spiral outward from you.', times: { size: 1.8, damage: 1.2 } },
  },
  laser: {
    name: 'Laser',
    text: 'A sustained beam straight downrange.',
    base: { damage: 9, cooldown: 2.8, size: 10, duration: 0.7 },
    recoil: 70,
    words: { size: 'Width' },
    upgrades: [
      { add: { damage: 4 } },
      { add: { duration: 0.3, size: 3 } },
      { add: { damage: 5 }, times: { cooldown: 0.85 } },
    ],
    evolution: {
      name: 'Dendrite',
      text: 'Reflects off enemies, splitting and shrinking across the swarm.',
      add: { duration: 0.2, damage: 4 },
    },
  },
} as const satisfies Record<string, WeaponType>;

export type WeaponId = keyof typeof WEAPONS;
/** A weapon's place here is its index among the sources of damage. */
export const WEAPON_IDS = Object.keys(WEAPONS) as readonly WeaponId[];

export const DAGGER = { fanAngle: 0.13, streamGap: 15, overshoot: 48 } as const;
export const SWORD = { halfAngle: 1.4, minMassInReach: 0.3 } as const;
export const AXE = {
  gravity: 430,
  /** Radians above the horizontal, and more for each further axe. */
  lobAngle: 0.42,
  lobAngleStep: 0.24,
  /** Blades leave the centre at this share of their speed, and circle with the rest. */
  spiralGrowth: 0.36,
  spiralReach: 1000,
  /** Each volley starts this much further round. */
  spiralTurn: 0.7,
} as const;
export const LASER = {
  pulseTicks: 6,
  length: 2200,
  forkAngle: 0.45,
  forkDepth: 4,
  forkLength: 620,
  forkShortening: 0.78,
  forkNarrowing: 0.8,
  /** A beam forks once it has passed through tiles that hold this many bodies in all. */
  forkMass: 2,
  /** A fork runs this far before it may fork again. */
  minForkRun: 96,
} as const;
