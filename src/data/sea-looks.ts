// How each sea looks. Rock and water stay cool, so that the warm swarm stands out from them.
import { COLOURS, type Colour } from './looks.ts';
import type { SeaId } from './seas.ts';

export interface SeaLook {
  /** The light that falls from the top of the screen. */
  readonly sunlight: Colour;
  /** The water, where there is no post-processing to shade it. */
  readonly water: Colour;
  /** What lies behind a sea that is seen from the side. */
  readonly backdrop: readonly ('shafts' | 'farReef' | 'jellies' | 'nearReef')[];
  /** Without it, a sea's rock and floor show only where the swarm or a ship lights them. */
  readonly sunlit: boolean;
  /** Rock in shadow, the light on its columns, and the line along its edge. */
  readonly body: Colour;
  readonly stone: Colour;
  readonly shore: Colour;
}

const BASALT = { body: [0.008, 0.016, 0.035], stone: [0.24, 0.33, 0.52], shore: [0.16, 0.42, 0.66] } as const;

export const SEA_LOOKS: Record<SeaId, SeaLook> = {
  open: {
    sunlight: [0.01, 0.062, 0.125],
    water: COLOURS.water,
    backdrop: ['shafts', 'farReef', 'jellies', 'nearReef'],
    sunlit: true,
    ...BASALT,
  },
  canyon: {
    sunlight: [0, 0.125, 0.135],
    water: [0, 0.085, 0.125],
    backdrop: ['shafts', 'jellies'],
    sunlit: true,
    body: [0.036, 0.056, 0.072],
    stone: [0.26, 0.42, 0.5],
    shore: [0.14, 0.55, 0.55],
  },
  vents: {
    sunlight: [0.06, 0.03, 0.125],
    water: [0.04, 0.025, 0.095],
    backdrop: ['farReef'],
    sunlit: true,
    ...BASALT,
  },
  dark: {
    sunlight: COLOURS.black,
    water: [0.002, 0.004, 0.012],
    backdrop: [],
    sunlit: false,
    ...BASALT,
    body: COLOURS.black,
  },
};

export const ROCK_LOOK = {
  /** The shore is traced on a grid this fine. */
  step: 16,
  shoreHalfWidth: 6,
  /** Columns of basalt stand this far apart, and sink into shadow by this far from the shore. */
  stoneGap: 34,
  stoneRadius: 22,
  leastStone: 11,
  shadowDepth: 150,
  shadowBrightness: 0.3,
  /** At low quality only those this near the shore are drawn. */
  plainDepth: 50,
} as const;

export const CURRENT_LOOK = { colour: [0.35, 0.5, 1], leastSpeed: 25, seconds: 1.4, strength: 0.5 } as const;

/** A vent glows for `warning` seconds before it erupts, and its plume rises and falls over `easing`. */
export const VENT_LOOK = { warning: 1.5, easing: 0.35, sparks: 26, sparkRate: 0.9 } as const;

/** Light in the dark sea, where 1 is full. */
export const GLOOM = {
  /** The share of it that carries over a tile, and that is left after a second. */
  carry: 0.74,
  afterglow: 0.3,
  perBody: 0.45,
  ship: 1.9,
  shot: 0.7,
  beam: 1.3,
  /** Less than this lights nothing. */
  least: 0.06,
  swarmColour: [1, 0.5, 0.2],
  shipColour: [0.4, 0.75, 1],
  /** Growths on the floor stand this far apart. */
  growthGap: 64,
} as const;
