// The weapons' numbers. How each one fires is in src/game/weapons/.
import type { Family } from './nemesis.ts';
import type { StimulusName } from './states.ts';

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
  /** The share of a grunt's health that its state takes each second, so that it keeps up as enemies toughen. */
  potency: number;
  /** Seconds that its state lasts in an enemy. */
  linger: number;
}

export const NO_STATS: WeaponStats = {
  damage: 0,
  potency: 0,
  cooldown: 0,
  count: 0,
  size: 0,
  speed: 0,
  bounces: 0,
  duration: 0,
  linger: 0,
};
export const STAT_NAMES = Object.keys(NO_STATS) as readonly (keyof WeaponStats)[];

export interface StatChange {
  readonly add?: Partial<WeaponStats>;
  readonly times?: Partial<WeaponStats>;
}

/** What weapons and fusions have in common. */
export interface ArmType {
  readonly name: string;
  readonly family: Family;
  readonly text: string;
  readonly base: Partial<WeaponStats>;
  /** The kick that a hit gives to fodder. */
  readonly recoil: number;
  /** What its hits do to an enemy's state. */
  readonly stimulus: StimulusName;
  /** What cards call its stats, where the usual word will not do. */
  readonly words: Partial<Record<keyof WeaponStats, string>> & { readonly size: string };
}

export interface WeaponType extends ArmType {
  /** The second, third and fourth picks. */
  readonly upgrades: readonly [StatChange, StatChange, StatChange];
  /** The fifth pick, applied on top of the others. */
  readonly evolution: StatChange & { readonly name: string; readonly text: string };
}

export const EVOLVED_LEVEL = 5;

/** The most damage that the swarm takes from one hit shape: 2 to the 24th. */
export const MAX_SHAPE_DAMAGE = 16_777_216;

/** The widest shape that it takes, and the most that a weapon's size grows to: a ring passes its reach by a stride. */
export const MAX_SHAPE_RADIUS = 1023;
export const MAX_SIZE = 960;

export const WEAPONS = {
  dagger: {
    name: 'Dagger',
    family: 'edge',
    text: 'Flies at the nearest enemy.',
    base: { damage: 24, cooldown: 0.3, count: 1, size: 11, speed: 900 },
    recoil: 90,
    stimulus: 'none',
    words: { count: 'Daggers', size: 'Size' },
    upgrades: [
      { add: { count: 1 } },
      { add: { damage: 20 }, times: { cooldown: 0.8 } },
      { add: { count: 1, damage: 20 } },
    ],
    evolution: {
      name: 'Needle Storm',
      text: 'The fan closes into a fast triple stream.',
      times: { cooldown: 0.35, speed: 1.4, damage: 1.6 },
    },
  },
  sword: {
    name: 'Sword',
    family: 'edge',
    text: 'Cleaves an arc ahead when something is in reach.',
    base: { damage: 30, cooldown: 0.8, size: 180 },
    recoil: 260,
    stimulus: 'force',
    words: { size: 'Reach' },
    upgrades: [{ add: { damage: 12 } }, { add: { size: 20 }, times: { cooldown: 0.85 } }, { add: { damage: 14 } }],
    evolution: {
      name: 'Riptide',
      text: 'Every swing sends a wave on through the swarm.',
      times: { cooldown: 0.6, size: 1.2 },
    },
  },
  light: {
    name: 'Piercing Light',
    family: 'light',
    text: 'Leaves at 45° toward the nearest enemy, pierces all and bounces.',
    base: { damage: 18, cooldown: 4.2, count: 1, size: 9, speed: 900, bounces: 5 },
    recoil: 110,
    stimulus: 'light',
    words: { count: 'Rays', size: 'Width' },
    upgrades: [{ add: { damage: 5 } }, { times: { size: 1.3, cooldown: 0.9 } }, { add: { damage: 6 } }],
    evolution: {
      name: 'Prism',
      text: 'Fires up and down at once, and splits at every bounce.',
      add: { count: 1 },
      times: { damage: 1.4 },
    },
  },
  axe: {
    name: 'Axe',
    family: 'edge',
    text: 'Lobbed in an arc, through everything.',
    base: { damage: 33, cooldown: 1.9, count: 1, size: 20, speed: 600 },
    recoil: 190,
    stimulus: 'force',
    words: { count: 'Blades', size: 'Size' },
    upgrades: [{ add: { count: 1 } }, { add: { damage: 12 } }, { add: { count: 1 } }],
    evolution: {
      name: 'Maelstrom',
      text: 'Giant blades spiral outward from you.',
      times: { size: 1.7, cooldown: 1.3, damage: 1.4 },
    },
  },
  laser: {
    name: 'Laser',
    family: 'light',
    text: 'A sustained beam straight downrange.',
    base: { damage: 8, cooldown: 3, size: 10, duration: 0.7 },
    recoil: 70,
    stimulus: 'light',
    words: { size: 'Width' },
    upgrades: [
      { add: { damage: 3 } },
      { add: { duration: 0.2, size: 3 } },
      { add: { damage: 3 }, times: { cooldown: 0.9 } },
    ],
    evolution: {
      name: 'Dendrite',
      text: 'Reflects off enemies, splitting and shrinking across the swarm.',
      times: { cooldown: 0.95, damage: 1.8 },
    },
  },
  well: {
    name: 'Gravity Well',
    family: 'force',
    text: 'Thrown at the thickest crowd, which it drags in and grinds.',
    base: { damage: 5, cooldown: 5.8, count: 1, size: 125, speed: 900, duration: 2.4 },
    recoil: -110,
    stimulus: 'gravity',
    words: { count: 'Wells', size: 'Radius' },
    upgrades: [{ add: { size: 20 } }, { add: { damage: 2 }, times: { cooldown: 0.85 } }, { add: { duration: 0.6 } }],
    evolution: { name: 'Singularity', text: 'Ends in a collapse worth twelve of its pulses.', times: { size: 1.08 } },
  },
  lightning: {
    name: 'Chain Lightning',
    family: 'light',
    text: 'Strikes what comes near, and jumps on through the crowd.',
    base: { damage: 26, cooldown: 1.4, count: 1, size: 16, bounces: 4 },
    recoil: 120,
    stimulus: 'shock',
    words: { count: 'Bolts', size: 'Width', bounces: 'Jumps' },
    upgrades: [{ add: { bounces: 1 } }, { add: { damage: 8 } }, { add: { bounces: 1 }, times: { cooldown: 0.8 } }],
    evolution: {
      name: 'Thunderhead',
      text: 'Three bolts at once, and each ends in a thunderclap.',
      add: { count: 2 },
    },
  },
  blight: {
    name: 'Blight',
    family: 'life',
    text: 'A spore whose victims carry it to other shoals, and burst when they die.',
    base: { damage: 14, cooldown: 4, count: 1, size: 90, speed: 800, potency: 0.02, linger: 6 },
    recoil: 0,
    stimulus: 'blight',
    words: { count: 'Spores', size: 'Radius', potency: 'Sickness', linger: 'Sick for' },
    upgrades: [
      { add: { size: 15, damage: 10 } },
      { add: { linger: 1 }, times: { cooldown: 0.85 } },
      { add: { potency: 0.01, damage: 16 } },
    ],
    evolution: {
      name: 'Pandemic',
      text: 'Three spores, which sicken all that they pass on their way.',
      add: { count: 2, potency: 0.01 },
    },
  },
  shockwave: {
    name: 'Shockwave',
    family: 'force',
    text: 'A ring that hits everything around you and throws it back.',
    base: { damage: 25, cooldown: 3.2, count: 1, size: 250, speed: 640 },
    recoil: 380,
    stimulus: 'force',
    words: { count: 'Rings', size: 'Reach' },
    upgrades: [{ add: { size: 30 } }, { add: { damage: 10 } }, { times: { cooldown: 0.85 } }],
    evolution: {
      name: 'Tsunami',
      text: 'Every ring sets off a second, in the thickest crowd.',
      times: { size: 1.25 },
    },
  },
  orbit: {
    name: 'Orbiting Blades',
    family: 'edge',
    text: 'Blades circle you for a while, through everything.',
    base: { damage: 26, cooldown: 4.6, count: 3, size: 130, speed: 480, duration: 3.6 },
    recoil: 240,
    stimulus: 'none',
    words: { count: 'Blades', size: 'Orbit' },
    upgrades: [{ add: { count: 1 } }, { add: { damage: 14, size: 20 } }, { add: { count: 1, duration: 1 } }],
    evolution: { name: 'Gyre', text: 'A second, wider ring turns the other way.', times: { count: 2, damage: 1.1 } },
  },
  mines: {
    name: 'Mines',
    family: 'force',
    text: 'Tossed ahead, to burst when something swims near.',
    base: { damage: 58, cooldown: 1.7, count: 1, size: 95, speed: 900, duration: 7 },
    recoil: 320,
    stimulus: 'force',
    words: { count: 'Mines', size: 'Blast' },
    upgrades: [{ add: { count: 1 } }, { add: { damage: 22, size: 15 } }, { times: { cooldown: 0.75 } }],
    evolution: { name: 'Urchin Bloom', text: 'Each blast scatters three smaller mines.', add: { damage: 10 } },
  },
  colony: {
    name: 'Your Colony',
    family: 'life',
    text: 'Cells from your Lab hunt as their DNA bids, and end by turning enemies.',
    base: { damage: 20, cooldown: 2.6, count: 3, size: 11, speed: 440, duration: 6.5, potency: 0.04, linger: 1.6 },
    recoil: 80,
    stimulus: 'charm',
    words: { count: 'Cells', size: 'Size', potency: 'Strife', linger: 'Turned for' },
    upgrades: [{ add: { count: 1 } }, { add: { damage: 9 } }, { add: { count: 1, damage: 6 } }],
    evolution: {
      name: 'Superorganism',
      text: 'Larger, faster cells, which divide as they hunt.',
      add: { count: 1 },
      times: { size: 1.3, speed: 1.2 },
    },
  },
  flame: {
    name: 'Ghostfire',
    family: 'light',
    text: 'Sweeps a jet ahead. Its fire runs through a thick crowd, and dies in a thin one.',
    base: { damage: 7, cooldown: 4.5, count: 1, size: 22, speed: 640, duration: 0.7, potency: 0.09, linger: 1.5 },
    recoil: 20,
    stimulus: 'fire',
    words: { count: 'Jets', size: 'Width', duration: 'Flies for', potency: 'Burn', linger: 'Burns for' },
    upgrades: [
      { add: { potency: 0.01, damage: 3 } },
      { add: { duration: 0.15 }, times: { cooldown: 0.85 } },
      { add: { potency: 0.01, damage: 4 } },
    ],
    evolution: {
      name: 'Wildfire',
      text: 'Three jets, whose fire goes on burning where it lands.',
      add: { count: 2, potency: 0.01 },
    },
  },
  frost: {
    name: 'Ice Wall',
    family: 'edge',
    text: 'Freezes a line across the nearest enemies. Ice dams the tide and stops shots.',
    base: { damage: 5, cooldown: 5, size: 170, speed: 1200, duration: 1.2, potency: 0.07, linger: 3.5 },
    recoil: 0,
    stimulus: 'frost',
    words: { size: 'Span', potency: 'Frostbite', linger: 'Frozen for' },
    upgrades: [
      { add: { size: 40 } },
      { add: { potency: 0.02, damage: 2 }, times: { cooldown: 0.85 } },
      { add: { size: 30, linger: 1 } },
    ],
    evolution: {
      name: 'Glacier',
      text: 'The wall grinds on into the tide, and leaves a field of ice.',
      add: { duration: 0.6, damage: 1 },
      times: { size: 1.15 },
    },
  },
  siren: {
    name: 'Siren',
    family: 'life',
    text: 'Its song seeks the biggest enemy. All who hear it turn blue, fight for you and turn others.',
    base: { damage: 12, cooldown: 9, count: 1, size: 80, speed: 620, potency: 0.02, linger: 3.5 },
    recoil: 0,
    stimulus: 'charm',
    words: { count: 'Songs', size: 'Radius', bounces: 'Leaps', potency: 'Strife', linger: 'Turned for' },
    upgrades: [
      { add: { linger: 0.5, size: 20 } },
      { add: { potency: 0.01, damage: 14 } },
      { add: { linger: 0.5 }, times: { cooldown: 0.9 } },
    ],
    evolution: {
      name: 'Chorus',
      text: 'Two songs, and each leaps on to a second enemy.',
      add: { count: 1, bounces: 1, damage: 20 },
    },
  },
  lure: {
    name: 'Lantern',
    family: 'force',
    text: 'A decoy. The swarm bunches round it in place of you, until it bursts.',
    base: { damage: 60, cooldown: 6.5, size: 300, speed: 90, duration: 3.2 },
    recoil: 260,
    stimulus: 'force',
    words: { size: 'Reach', potency: 'Burn', linger: 'Burns for' },
    upgrades: [{ add: { damage: 40 } }, { add: { size: 50 }, times: { cooldown: 0.85 } }, { add: { damage: 60 } }],
    evolution: {
      name: 'Pyre',
      text: 'It sets fire to the crowd that it has gathered, and then bursts.',
      add: { damage: 60, potency: 0.09, linger: 1.5 },
    },
  },
} as const satisfies Record<string, WeaponType>;

export type WeaponId = keyof typeof WEAPONS;
export const WEAPON_IDS = Object.keys(WEAPONS) as readonly WeaponId[];

export const DAGGER = { fanAngle: 0.13, streamGap: 15, overshoot: 48 } as const;
export const SWORD = {
  halfAngle: 1.4,
  minMassInReach: 0.3,
  /** An evolved sword's wave. Its size is a share of the sword's reach. */
  wave: { size: 0.42, speed: 760, ticks: 40, power: 0.7 },
} as const;
/** The bounces of a ray that has split from an evolved one. */
export const LIGHT = { splitBounces: 0 } as const;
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
  forkDepth: 3,
  forkLength: 380,
  forkShortening: 0.78,
  forkNarrowing: 0.7,
  /** A beam forks once it has passed through tiles that hold this many bodies in all. */
  forkMass: 2,
  /** A fork runs this far before it may fork again. */
  minForkRun: 96,
} as const;
export const WELL = { range: 760, pulseTicks: 8, collapsePulses: 12, collapseRecoil: 420 } as const;
export const LIGHTNING = {
  range: 440,
  jump: 92,
  turn: 1.5,
  looks: 7,
  heavyWorth: 3,
  clap: { size: 4.5, recoil: 300 },
} as const;
export const BLIGHT = {
  /** Between the spores of a volley, in radii. */
  gap: 2.6,
  /** A victim's burst does as much as this many seconds of the sickness. */
  burstSeconds: 1,
} as const;
/** A jet swings this far to either side while it lasts, and further jets are `fanAngle` apart. */
export const FLAME = {
  puffs: 12,
  puffTicks: 3,
  swingAngle: 0.42,
  fanAngle: 0.8,
  /** One evolved puff in so many ends as a pool of fire. */
  pool: { every: 4, size: 2, ticks: 150 },
} as const;
/** A pool hits what is in it this often. */
export const POOL = { pulseTicks: 12 } as const;
export const FROST = {
  range: 720,
  /** Half the wall's thickness, as a share of half its length. */
  thickness: 0.16,
  pulseTicks: 10,
  /** An evolved wall moves on at this share of the speed that it was thrown at. */
  creep: 0.1,
} as const;
/** A song is sung this near its victim, or when it has flown for `mostTicks`. Spare songs land `gap` radii apart. */
export const SIREN = { range: 900, arrival: 24, mostTicks: 150, gap: 3 } as const;
export const LURE = {
  /** It is lit when an enemy is within this many times its reach. */
  range: 1.6,
  /** The radius of its burst, as a share of its reach. */
  burst: 0.6,
  /** An evolved lantern lights its crowd this long before it bursts. */
  kindleTicks: 40,
} as const;
export const SHOCKWAVE = { gapTicks: 16, echoRange: 760 } as const;
export const ORBIT = { bladeSize: 0.19, outerRing: 1.75, unfurlTicks: 14 } as const;
export const MINES = {
  /** The share of its speed that a tossed mine keeps each tick. */
  drag: 0.94,
  fanAngle: 0.9,
  armTicks: 24,
  triggerMass: 0.9,
  triggerRange: 40,
  cluster: { count: 3, power: 0.55, size: 0.7, speed: 0.55, fuseTicks: 34 },
} as const;
export const COLONY_WEAPON = {
  reach: 120,
  /** Turning each tick from its genes, from its hunger and from its leash, against a heading of length 1. */
  geneTurn: 0.03,
  huntTurn: 0.075,
  leashTurn: 0.14,
  leash: 520,
  /** Even a cell that shuns the enemy hunts this much. */
  leastHunger: 0.45,
  /** A cell ends by charming all within this many times its radius. */
  charmReach: 4,
  /** An evolved cell divides at this age. */
  divideTicks: 90,
} as const;
