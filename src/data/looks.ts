// Colours and sizes of what is drawn. Hue has meaning: the swarm is warm, the player and weapons are cool, gems are
// cyan, and hostile shots have a colour that nothing else uses.
import type { FodderName } from './enemies.ts';
import type { TraitId } from './nemesis.ts';

export type Colour = readonly [red: number, green: number, blue: number];

export interface Palette {
  readonly fodder: Record<FodderName, Colour>;
  readonly hostile: Colour;
  readonly hurt: Colour;
}

export const PALETTES = {
  usual: {
    fodder: {
      mite: [1, 0.36, 0.1],
      grunt: [1, 0.5, 0.12],
      runner: [1, 0.78, 0.24],
      goblin: [1, 0.2, 0.14],
      krill: [0.86, 0.53, 0.34],
      jelly: [1.25, 0.3, 0.27],
      ember: [1.25, 0.62, 0.1],
      leech: [1.2, 0.1, 0.08],
    },
    hostile: [1, 0.2, 0.85],
    hurt: [1, 0.12, 0.1],
  },
  /** Told apart by lightness and along the blue–yellow axis, which red–green colour blindness leaves alone. */
  colourBlind: {
    fodder: {
      mite: [0.8, 0.42, 0.05],
      grunt: [0.95, 0.6, 0],
      runner: [1, 0.95, 0.4],
      goblin: [0.9, 0.3, 0],
      krill: [0.8, 0.62, 0.36],
      jelly: [1, 0.7, 0.3],
      ember: [1.2, 0.85, 0.1],
      leech: [1.05, 0.3, 0],
    },
    hostile: [1, 1, 1],
    hurt: [1, 0.55, 0],
  },
} as const satisfies Record<string, Palette>;

export const COLOURS = {
  white: [1, 1, 1],
  black: [0, 0, 0],
  /** The water, where there is no post-processing to shade it. */
  water: [0.012, 0.042, 0.1],
  ice: [0.55, 0.82, 1],
  azure: [0.2, 0.55, 1],
  violet: [0.5, 0.5, 1],
  mint: [0.35, 1, 0.7],
  gem: [0.15, 0.95, 1],
  gold: [1, 0.82, 0.35],
  ember: [1, 0.5, 0.15],
  far: [0.03, 0.075, 0.15],
  near: [0.035, 0.12, 0.2],
} as const satisfies Record<string, Colour>;

export const SWARM_LOOK = {
  /** Half a sprite's length, in spacings, by kind. */
  fodderSize: { mite: 1.05, grunt: 1.05, runner: 1.25, goblin: 1, krill: 0.62, jelly: 0.9, ember: 1, leech: 1.3 },
  /** Half a sprite's length, in radii. */
  heavySize: {
    tank: 1.75,
    biter: 1.8,
    carapace: 1.75,
    hellhound: 1.9,
    serpent: 3.4,
    spitter: 1.8,
    splitter: 1.7,
    shielder: 1.8,
    boss: 2.1,
    medusa: 2.1,
    reaver: 2.1,
    queen: 1.9,
    core: 1.55,
  },
  /** Fodder in a state that it thrives on is still a danger, so it stays warm: times its size and light, and how white. */
  thriving: { size: 1.45, light: 1.5, white: 0.45 },
  framesPerSecond: 11,
  /** Enemies fade in and out over this distance outside the field, which wide screens can see. */
  edgeFade: 56,
  /** Fodder shorter than this many screen pixels is splatted by a compute pass in place of drawn as quads. */
  splatBelowPixels: 7,
  /** The share of its sprite that a fodder enemy lights, which a splat matches. */
  splatCoverage: 0.3,
} as const;

/** A wave of light through a shoal: beats a second, its depth, and its length in pixels unless all beat as one. */
interface Pulse {
  readonly rate: number;
  readonly depth: number;
  readonly length?: number;
}

export interface KindLook {
  /** Unless its strain has one. */
  readonly pulse?: Pulse;
  /** The speed at which it is brightest and narrowest. It dims and spreads as it slows. */
  readonly surgeSpeed?: number;
  /** The share of its strain's colour and build that it shows, if not all. */
  readonly strainShare?: number;
  /** Times the size of a state's sprite on it. */
  readonly stateSize?: number;
}

/** What tells kinds apart when they are too small to have a shape. */
export const KIND_LOOKS: Partial<Record<FodderName, KindLook>> = {
  krill: { pulse: { rate: 0.35, depth: 0.6, length: 380 }, strainShare: 0, stateSize: 0.6 },
  jelly: { surgeSpeed: 190, strainShare: 0.4 },
  ember: { pulse: { rate: 2.4, depth: 0.4, length: 31 }, strainShare: 0.4 },
  leech: { strainShare: 0.4 },
};

export interface TraitLook {
  readonly colour: Colour;
  /** Times the length and the breadth of its kind. */
  readonly build: readonly [length: number, breadth: number];
  readonly pulse?: Pulse;
}

/** A defence shows in a strain's colour and build, and a hunt mostly in how it moves. */
export const TRAIT_LOOKS: Record<TraitId, TraitLook> = {
  mirror: { colour: [1, 0.86, 0.66], build: [1, 1.1], pulse: { rate: 0.9, depth: 0.75, length: 220 } },
  firebreak: { colour: [1, 0.9, 0.05], build: [1.3, 0.65] },
  shed: { colour: [1, 0.03, 0], build: [1.05, 1.1], pulse: { rate: 2.2, depth: 0.45, length: 46 } },
  phalanx: { colour: [1, 0.52, 0], build: [0.8, 1.5] },
  ballast: { colour: [0.7, 0.3, 0.12], build: [1.15, 1.6] },
  loyal: { colour: [1, 0.42, 0.4], build: [0.95, 1.15], pulse: { rate: 1.1, depth: 0.6 } },
  pounce: { colour: [1, 0.22, 0.04], build: [1.1, 1] },
  encircle: { colour: [1, 0.68, 0.2], build: [1.15, 0.9] },
  burrow: { colour: [0.85, 0.55, 0.25], build: [1.1, 0.9] },
};

export const STRAIN_LOOK = {
  /** How much of a strain's colour is mixed into its kind's. A champion has its own alone. */
  tint: 0.6,
  /** Half the length of a champion's fodder, in spacings. */
  championSize: 0.85,
  /** What is left of a burrower's light while it is below, and the share of a beat that it takes to dive or rise. */
  lightBelow: 0.3,
  diveShare: 0.05,
} as const;

/** The radius of a queen's ring, in her own. */
export const QUEEN_LOOK = { halo: 2.3, strength: 0.7 } as const;

/** Creatures made of swarm. */
export const GIANT_LOOK = {
  flesh: [0.62, 0.035, 0.05] satisfies Colour,
  gleam: [1.7, 1.1, 0.55] satisfies Colour,
  /** The share of the way from a strand's middle to its edge at which its rim starts. */
  rimFrom: 0.72,
  /** Along the whole of a skeleton. */
  pulses: 14,
  pulsesASecond: 0.7,
  /** From where it is, and in radians. */
  eyes: { eel: { behind: 50, aside: 30 }, ray: { behind: -105, aside: 34 }, vortex: undefined },
  eyeSlant: -0.55,
} as const;

/** The line along the field's edge, drawn where the screen shows at least `leastBand` beyond it. */
export const BOUNDS_LOOK = { halfWidth: 9, strength: 0.3, leastBand: 16 } as const;

export const SPLAT = {
  steps: 96,
  greenShift: 11,
  blueShift: 22,
  /** Blue has a bit fewer, so its steps are larger. Packed ice would otherwise overflow it. */
  blueStep: 2,
  channelMask: 0x7ff,
  exposure: 1.25,
  /** Below 1, it lifts a thin shoal out of the dark. */
  gamma: 0.78,
  /** Exposed light between these turns from its own hue to white. */
  paleFrom: 1.2,
  whiteAt: 9,
  /** The share of a sprite's length that is bright enough to splat. */
  lengthShare: 0.7,
} as const;

export const FEEL = {
  /** Screen shake fades by this factor each second, and at full strength moves the view this far. */
  shakeFade: 0.004,
  shakeReach: 22,
  hurtFade: 0.02,
  hitStopMs: { blow: 70, bossDeath: 260 },
  /** No flash of the whole screen starts sooner than this after the last. */
  flashGapSeconds: 0.4,
  /** Hits this near a fresh damage number are added to it. */
  numberMergeRange: 70,
  numberMergeSeconds: 0.3,
  numberSeconds: 0.7,
  /** The ultimate's damage is past this, and says nothing. */
  largestNumber: 10_000,
} as const;
