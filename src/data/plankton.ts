// The plankton that kills shed. It is only seen and heard: no rule reads it.
import type { Colour } from './looks.ts';

export const PLANKTON = {
  /** A body sheds one mote, and a heavy one for each so many pixels of its radius. */
  heavyRadiusPerMote: 2.5,
  /** Every flight takes about as long, however far it is, so the sound can keep time without following the motes. */
  flight: { seconds: 0.8, spread: 0.15, crowdSpread: 0.9, crowdFrom: 6 },
  /** Motes that share a place in a report start this far from it, times the square root of their number. */
  scatter: 16,
  /** How far a mote is thrown before it turns. */
  burst: 46,
  /** How far it swings aside, as a share of its way. Those from nearly the same bearing gather into one of `streams`. */
  curl: { usual: 0.45, gather: 0.42, streams: 7 },
  /** Once this share of the pool is in use, fewer motes stand for the same kills, and each is brighter. */
  thinFrom: 0.5,
  mostBrightness: 1.8,
  size: 6.5,
  /** A mote is drawn as long as the way that it goes in this time, up to `longest`. */
  trail: { seconds: 0.012, longest: 22 },
  light: 0.7,
  colours: [
    [0.3, 1, 0.78],
    [0.3, 0.75, 1],
    [0.45, 0.95, 0.85],
  ] satisfies Colour[],
  /** The glow round a ship that takes motes in. It is at half strength at `halfFlow` motes a second. */
  halo: { size: 70, light: 0.8, halfFlow: 250, seconds: 0.25 },
} as const;
