// How Colony looks. Hue tells the side, along the blue–yellow axis that colour blindness spares; shape tells the caste.
import type { ArenaName } from './colony.ts';
import type { Colour } from './looks.ts';

/** By caste, for the player's side and then the other. The first of each is the side's own colour. */
export const SIDE_COLOURS = {
  usual: [
    [
      [0.1, 0.58, 1],
      [0.42, 0.76, 1],
      [0.34, 0.36, 1],
      [0.05, 0.88, 0.85],
    ],
    [
      [1, 0.42, 0.06],
      [1, 0.22, 0.1],
      [0.95, 0.42, 0.36],
      [1, 0.64, 0.08],
    ],
  ],
  colourBlind: [
    [
      [0.1, 0.52, 1],
      [0.4, 0.68, 1],
      [0.22, 0.32, 1],
      [0.1, 0.72, 1],
    ],
    [
      [1, 0.6, 0.02],
      [0.95, 0.44, 0],
      [1, 0.72, 0.25],
      [1, 0.84, 0.05],
    ],
  ],
} as const satisfies Record<string, readonly (readonly Colour[])[]>;

/** The ecosystem's third to eighth species, and then its food. */
export const OTHER_COLOURS: readonly Colour[] = [
  [1, 0.35, 0.8],
  [1, 0.95, 0.3],
  [0.62, 0.42, 1],
  [0.92, 0.95, 1],
  [1, 0.2, 0.22],
  [0.2, 1, 0.8],
  [0.35, 0.72, 0.2],
];

/** Sizes are half-lengths in the dish's pixels. */
export const PARTICLE_LOOK = {
  casteSizes: [5.2, 6.2, 5.4, 5.4],
  /** A seedling, and ripe food. */
  foodSizes: [1.4, 2.6],
  /** No body is drawn smaller than this many pixels of the screen. */
  leastPixels: 1.5,
  /** How much a body hides what is under it. Pure light would burn a crowd of either side to the same white. */
  opacity: 0.95,
  /** Bodies are this much brighter where there is no bloom to light them. */
  plainExposure: 1.45,
  /** What is left of the light and the size of a body that has no energy. */
  starvedLight: 0.3,
  starvedSize: 0.65,
  /** In sizes of the body. */
  auraSize: 4.2,
  auraLight: 0.06,
  flashSize: 3.4,
  /** For a force of 1. */
  arrowLength: 16,
  longestArrow: 30,
} as const;

export const SPRING_LOOK = {
  colour: [0.25, 0.9, 0.35] as Colour,
  glow: 0.13,
  rim: 0.22,
  /** The specks of food that well up in one, while it is at least this many CSS pixels in radius. */
  specks: 26,
  speckRadius: 28,
} as const;

/** The pen that a puzzle's particles must reach. */
export const PEN_COLOUR: Colour = [1, 0.9, 0.45];

export const TRAIL = {
  /** A trail joins a particle's places at this many past moments, this many ticks apart. */
  marks: 4,
  gapTicks: 8,
  halfWidth: 2.6,
  light: 0.36,
  /** Trails and arrows are left out when a pixel of the screen spans more of the dish than this. */
  coarsestPixel: 5,
} as const;

/** Things strewn over an arena's floor. Sizes and speeds are shares of its height. */
export interface Litter {
  readonly sprite: 'rosette' | 'mote' | 'glow' | 'drifter' | 'rock';
  readonly count: number;
  readonly size: number;
  readonly colour: Colour;
  /** Added as light of this strength. Without it, it is solid. */
  readonly light?: number;
  readonly drift?: number;
  /** Along the walls, in place of all over. */
  readonly lining?: boolean;
  /** Only where the device can afford it. */
  readonly lavish?: boolean;
}

export interface ArenaLook {
  readonly floor: Colour;
  readonly rim: Colour;
  readonly litter: readonly Litter[];
}

export const ARENA_LOOKS: Record<ArenaName, ArenaLook> = {
  standard: {
    floor: [0.012, 0.045, 0.1],
    rim: [0.25, 0.6, 1],
    litter: [
      { sprite: 'rosette', count: 16, size: 0.12, colour: [0.1, 0.42, 0.8], light: 0.3 },
      { sprite: 'mote', count: 70, size: 0.004, colour: [0.55, 0.82, 1], light: 0.14, drift: 0.008 },
    ],
  },
  vacuum: {
    floor: [0.03, 0.004, 0.055],
    rim: [0.62, 0.45, 1],
    litter: [
      { sprite: 'glow', count: 6, size: 0.46, colour: [0.45, 0.12, 0.9], light: 0.2, lavish: true },
      { sprite: 'glow', count: 320, size: 0.005, colour: [0.75, 0.62, 1], light: 0.6 },
    ],
  },
  soup: {
    floor: [0.025, 0.075, 0.05],
    rim: [0.4, 0.9, 0.4],
    litter: [
      { sprite: 'glow', count: 9, size: 0.3, colour: [0.3, 0.7, 0.2], light: 0.11, drift: 0.012, lavish: true },
      { sprite: 'drifter', count: 9, size: 0.1, colour: [0.3, 0.9, 0.45], light: 0.1, drift: 0.01 },
      { sprite: 'mote', count: 90, size: 0.016, colour: [0.5, 0.85, 0.3], light: 0.05, drift: 0.03 },
    ],
  },
  pit: {
    floor: [0.07, 0.014, 0.026],
    rim: [1, 0.25, 0.3],
    litter: [
      { sprite: 'glow', count: 7, size: 0.3, colour: [1, 0.12, 0.12], light: 0.1, lavish: true },
      { sprite: 'mote', count: 80, size: 0.005, colour: [1, 0.2, 0.3], light: 0.22, drift: 0.02 },
      { sprite: 'rock', count: 72, size: 0.06, colour: [1.5, 0.5, 0.42], lining: true },
    ],
  },
};
