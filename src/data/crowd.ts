// How enemies move as a crowd. Velocities are px/s; a "kick" is a sudden change of velocity.
import { TICK_SECONDS } from './world.ts';

export const FODDER = {
  /** The radius that hits and contact use at every swarm size, so hit shapes grow by what bodies lose. */
  radius: 10,
  /** Distance between packed bodies at the base swarm size. */
  spacing: 20,
  /** Each swims up to this share faster or slower than its kind. */
  speedSpread: 0.08,
  flashTicks: 3,
} as const;

export const STEERING = {
  /** Share of the gap to the wanted velocity that closes each time that an enemy steers, which is every other tick. */
  agility: 0.3,
  /** Along an axis. Fodder's record holds up to 479, and a heavy's up to 3,839. */
  maxVelocity: 420,
  maxBossVelocity: 3600,
  /** Enemies are turned back this hard for each pixel that they stray off the sides of their way. */
  edgeReturn: 5,
  /** Enemies that pass the far edge by this much have escaped. */
  escapeDistance: 64,
} as const;

/** The farthest that an enemy moves along an axis in a tick. */
export const MAX_STRIDE = STEERING.maxVelocity * TICK_SECONDS;

/** Slow eddies that everything rides, and ripples that comb a dense shoal into filaments. */
export const CURRENT = {
  eddySlope: 0.16,
  eddyLength: 760,
  eddyRate: 0.06,
  rippleSlope: 0.13,
  rippleLength: 84,
  rippleRate: 0.33,
  /** The turns by which an eddy shifts the ripples. */
  rippleBend: 0.7,
} as const;

export const WEAVE = { slope: 0.8, length: 640 } as const;

/** A rush homes until it is this close along its way, then holds its line, so that it can be sidestepped. */
export const RUSH = { speedFactor: 1.7, commitDistance: 320 } as const;

/** A stalker seeks along a winding path. */
export const STALK = { sway: 0.85, length: 420 } as const;

export const WALL = { slideSpeed: 24 } as const;

export const SEEK = {
  /** Seekers brake for the crowd this far ahead of them. */
  lookAhead: 24,
  brakeFromDensity: 0.45,
  stopAtDensity: 0.95,
  maxBrake: 1.25,
  /** A blocked seeker slides sideways at this share of its speed, which turns a pile into a mill. */
  slide: 0.62,
  /** This near the player they press in whatever the crowd, with this much brake. */
  frenzyDistance: 30,
  frenzyBrake: 0.25,
} as const;

export const SEPARATION = {
  /** The width of a fine cell, in spacings. Bodies are felt for certain within half of it. */
  cellWidth: 1.25,
  /** The squared distance, in spacings, inside which a push stops growing. */
  softCore: 0.15,
  /** Kick for each unit of push, in spacings a second. One neighbour pushes with up to 2.3. */
  stiffness: 0.85,
  /** However many neighbours push, the sum is held to this. */
  maxPush: 5.5,
} as const;

/** The coarse pressure that gives a crowd the same volume at every swarm size. Density 1 is packed. */
export const PRESSURE = {
  fromDensity: 0.85,
  /** In px²/s. */
  diffusion: 9000,
  /** Enemies are counted by tile once in this many ticks: nothing crosses a tile faster. */
  censusTicks: 4,
  /** Share of each count that is blended into the density. */
  smoothing: 0.7,
} as const;

export const PARTING = {
  /** Fodder feels a heavy from this far outside it. */
  heavyReach: 20,
  heavyKick: 86,
  shipReach: 34,
  shipSoftness: 26,
  shipKick: 56,
  /** Kick between two heavies on the same spot. */
  pairKick: 260,
} as const;

/** What a slain fodder enemy becomes for a moment, in the same slot. */
export const SPARK = { ticks: 26, scatter: 170, drag: 0.92 } as const;

export const SORTING = {
  intervalTicks: 32,
  /** Spare slots, as a share of the swarm size, for what is spawned between two sorts. */
  slack: 0.125,
} as const;
