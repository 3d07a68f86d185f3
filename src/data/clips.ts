// The biggest moment of a run, and the videos that are made of it or of any other part.
import { TICK_RATE } from './world.ts';

export const HIGHLIGHT = {
  /** A moment is so many spans of so many ticks. */
  spans: 8,
  spanTicks: TICK_RATE / 2,
  /** A moment weighs the bodies killed in it, about 2,000 at a run's best, and this many more for a giant or a boss. */
  giantBodies: 900,
  bossBodies: 1400,
  /** Bodies weigh this much more when all of the damage came from reactions. */
  reactionBonus: 0.75,
} as const;

export const CLIP = {
  ticks: 15 * TICK_RATE,
  /** How much of a moment's clip comes before the end of the moment. */
  buildUpTicks: 11 * TICK_RATE,
  /** Played unseen before the first frame, so that effects are in flight and the music has risen. */
  warmUpTicks: 2 * TICK_RATE,
  /** How far a key, a pad or a button moves a clip along the timeline. */
  nudgeSteps: TICK_RATE,
} as const;

export const VIDEO = {
  width: 1280,
  height: 720,
  /** It divides TICK_RATE. */
  frameRate: 30,
  /** A swarm is close to noise, which takes several times the bits of filmed video. */
  bitrate: 8_000_000,
  audio: { sampleRate: 48_000, numberOfChannels: 2, bitrate: 160_000 },
  /** The sound is raised until it peaks at this share of full scale, by at most `mostGain`. */
  peak: 0.7,
  mostGain: 4,
  fadeSeconds: 0.2,
} as const;

/** The end screen's picture of the biggest moment. */
export const STILL = {
  width: 800,
  height: 450,
  /** It is left out if more steps than this would have to be played to reach it. */
  mostSteps: 60 * TICK_RATE,
} as const;
