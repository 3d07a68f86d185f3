// How states look. The player causes them, so all are cool, and each has a shape and a motion of its own as well.
import type { Colour } from './looks.ts';
import type { StateName } from './states.ts';

interface StateLook {
  readonly sprite: 'flame' | 'crystal' | 'blister' | 'convert' | 'grunt';
  /** Half its length, in spacings. */
  readonly size: number;
  readonly colour: Colour;
}

/** In the order of STATE. An enemy in no state, or recovering, keeps its own look, so those two are for its spark. */
export const STATE_LOOKS = {
  none: { sprite: 'crystal', size: 0.8, colour: [0.6, 0.88, 1] },
  burning: { sprite: 'flame', size: 1.55, colour: [0.3, 0.2, 1] },
  frozen: { sprite: 'crystal', size: 1.15, colour: [0.42, 0.8, 1] },
  blighted: { sprite: 'blister', size: 0.66, colour: [0.16, 1, 0.36] },
  charmed: { sprite: 'convert', size: 1.05, colour: [0.06, 0.4, 1] },
  charged: { sprite: 'crystal', size: 1.15, colour: [0.4, 0.36, 1] },
  recovering: { sprite: 'grunt', size: 1, colour: [0.3, 0.27, 0.27] },
} as const satisfies Record<StateName, StateLook>;

/** Fodder too small to have a shape makes these patterns between them. Lengths are pixels, and rates are a second. */
export const STATE_PATTERNS = {
  /** Each burning enemy rises to the tip of its tongue of flame, and starts again. */
  fire: { tongueWidth: 38, tongueRows: 70, rise: 118, rate: 1.5, sway: 13, dyingSeconds: 0.7 },
  /** Three families of cracks cut ice into facets. */
  ice: { facet: 58, crack: 1.6, thawSeconds: 0.7, glintRate: 0.12, arcRate: 5 },
  blight: { blister: 34, rate: 0.8 },
  /** Ripples run out from the ship. */
  charm: { ripple: 64, rate: 1.6 },
} as const;

/** How much brighter a state is in fodder of a pixel or two. */
export const SPECK_GAIN = 1.1;
