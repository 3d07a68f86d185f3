// Every tunable of the sound effects and the mix. Times are in seconds, pitches in semitones.
import type { ReactionId } from './states.ts';
import type { WeaponId } from './weapons.ts';

export type Cue =
  | WeaponId
  | ReactionId
  | 'gun'
  | 'blast'
  | 'bomb'
  | 'gunPickup'
  | 'nemesis'
  | 'unlock'
  | 'clash'
  | 'convert'
  | 'beacon'
  | 'hit'
  | 'crit'
  | 'kill'
  | 'heavyKill'
  | 'plankton'
  | 'ripple'
  | 'shimmer'
  | 'scratch'
  | 'blow'
  | 'gem'
  | 'heal'
  | 'cardOpen'
  | 'cardPick'
  | 'evolve'
  | 'chargeBreak'
  | 'ultimate'
  | 'ultimateReady'
  | 'warning'
  | 'bossRoar'
  | 'bossShot'
  | 'bossDeath'
  | 'giantForm'
  | 'giantGulp'
  | 'giantDeath'
  | 'victory'
  | 'defeat'
  | 'uiMove'
  | 'uiConfirm';

export type MusicScene =
  | 'title'
  | 'lane'
  | 'siege'
  | 'lab'
  | 'standard'
  | 'vacuum'
  | 'soup'
  | 'pit'
  | 'evolution'
  | 'boss'
  | 'paused'
  | 'victory'
  | 'defeat';

export interface CueTuning {
  readonly gain: number;
  /** How many may sound at once. */
  readonly voices: number;
  /** The least time between two starts. */
  readonly gap: number;
  /** The most that a play strays from its pitch, either way. */
  readonly detune: number;
  /** Transpositions that plays in quick succession step through. */
  readonly run?: readonly number[];
  /** The share of its gain that the cue gives up to a full kill swell. */
  readonly yields?: number;
}

export const CUES: Readonly<Record<Cue, CueTuning>> = {
  dagger: { gain: 0.22, voices: 3, gap: 0.085, detune: 2, yields: 0.3 },
  sword: { gain: 0.34, voices: 2, gap: 0.16, detune: 1.5 },
  light: { gain: 0.2, voices: 2, gap: 0.22, detune: 0.08, run: [0, -5, 0, -7] },
  axe: { gain: 0.34, voices: 2, gap: 0.2, detune: 1.5 },
  laser: { gain: 0.26, voices: 2, gap: 0.25, detune: 0.1 },
  well: { gain: 0.36, voices: 1, gap: 0.5, detune: 1 },
  lightning: { gain: 0.24, voices: 2, gap: 0.16, detune: 2, yields: 0.2 },
  blight: { gain: 0.24, voices: 1, gap: 0.3, detune: 2 },
  shockwave: { gain: 0.42, voices: 1, gap: 0.3, detune: 1 },
  orbit: { gain: 0.2, voices: 1, gap: 0.3, detune: 0.1, run: [0, -5] },
  mines: { gain: 0.2, voices: 2, gap: 0.15, detune: 0.1 },
  colony: { gain: 0.22, voices: 1, gap: 0.4, detune: 0.1, run: [0, 5, -2] },
  flame: { gain: 0.3, voices: 1, gap: 0.4, detune: 1.5 },
  frost: { gain: 0.26, voices: 1, gap: 0.4, detune: 1 },
  siren: { gain: 0.24, voices: 1, gap: 0.6, detune: 0.05, run: [0, -5] },
  lure: { gain: 0.24, voices: 1, gap: 0.5, detune: 0.05 },
  shatter: { gain: 0.3, voices: 2, gap: 0.16, detune: 2.5, yields: 0.2 },
  conduction: { gain: 0.22, voices: 1, gap: 0.3, detune: 2, yields: 0.2 },
  refraction: { gain: 0.16, voices: 2, gap: 0.18, detune: 0.08, run: [0, 5, 7, 12], yields: 0.2 },
  steam: { gain: 0.22, voices: 1, gap: 0.45, detune: 2, yields: 0.2 },
  detonation: { gain: 0.34, voices: 2, gap: 0.15, detune: 3, yields: 0.2 },
  firestorm: { gain: 0.28, voices: 1, gap: 0.5, detune: 2, yields: 0.2 },
  ignition: { gain: 0.34, voices: 1, gap: 0.9, detune: 1 },
  thrall: { gain: 0.2, voices: 1, gap: 0.7, detune: 0.08, run: [0, -2] },
  gun: { gain: 0.13, voices: 2, gap: 0.035, detune: 1.2, yields: 0.4 },
  blast: { gain: 0.42, voices: 2, gap: 0.14, detune: 2.5, yields: 0.25 },
  bomb: { gain: 0.9, voices: 1, gap: 0.5, detune: 0 },
  gunPickup: { gain: 0.42, voices: 1, gap: 0.2, detune: 0 },
  nemesis: { gain: 0.55, voices: 1, gap: 1, detune: 0 },
  unlock: { gain: 0.5, voices: 1, gap: 0.5, detune: 0 },
  clash: { gain: 0.2, voices: 2, gap: 0.1, detune: 4 },
  convert: { gain: 0.16, voices: 2, gap: 0.1, detune: 0.08, run: [0, -12, 0, 12] },
  beacon: { gain: 0.45, voices: 1, gap: 0.3, detune: 0 },
  hit: { gain: 0.18, voices: 2, gap: 0.08, detune: 3, yields: 0.8 },
  crit: { gain: 0.28, voices: 2, gap: 0.18, detune: 1, yields: 0.5 },
  kill: { gain: 0.28, voices: 3, gap: 0.07, detune: 4, yields: 0.85 },
  heavyKill: { gain: 0.46, voices: 3, gap: 0.16, detune: 2, yields: 0.25 },
  plankton: { gain: 0.08, voices: 2, gap: 0.06, detune: 0.1, run: [-7, -2, 0, 5, -2, 0, 5, 10, 0, 5, 10, 12] },
  ripple: { gain: 0.09, voices: 2, gap: 0.15, detune: 0.1, run: [0, 0, 5, 5, 7, 12] },
  shimmer: { gain: 0.17, voices: 3, gap: 0.27, detune: 0.1, run: [-5, 0, 0, 5, 0, 5, 7, 5] },
  scratch: { gain: 0.6, voices: 2, gap: 0.18, detune: 1.5 },
  blow: { gain: 1, voices: 2, gap: 0.22, detune: 1 },
  gem: { gain: 0.14, voices: 4, gap: 0.075, detune: 0.06, run: [-12, -7, -5, 0, -7, -5, 0, 5, -5, 0, 5, 7] },
  heal: { gain: 0.35, voices: 1, gap: 0.5, detune: 0 },
  cardOpen: { gain: 0.45, voices: 2, gap: 0.25, detune: 0 },
  cardPick: { gain: 0.45, voices: 2, gap: 0.1, detune: 0 },
  evolve: { gain: 0.75, voices: 1, gap: 0.5, detune: 0 },
  chargeBreak: { gain: 0.5, voices: 1, gap: 0.3, detune: 0 },
  ultimate: { gain: 1, voices: 1, gap: 0.5, detune: 0 },
  ultimateReady: { gain: 0.42, voices: 1, gap: 0.5, detune: 0 },
  warning: { gain: 0.52, voices: 1, gap: 0.6, detune: 0 },
  bossRoar: { gain: 0.9, voices: 1, gap: 1, detune: 0.5 },
  bossShot: { gain: 0.34, voices: 2, gap: 0.14, detune: 1 },
  bossDeath: { gain: 1, voices: 1, gap: 1, detune: 0 },
  giantForm: { gain: 0.8, voices: 1, gap: 1, detune: 0.5 },
  giantGulp: { gain: 0.5, voices: 1, gap: 0.5, detune: 1 },
  giantDeath: { gain: 0.95, voices: 1, gap: 1, detune: 0 },
  victory: { gain: 0.7, voices: 1, gap: 1, detune: 0 },
  defeat: { gain: 0.7, voices: 1, gap: 1, detune: 0 },
  uiMove: { gain: 0.18, voices: 2, gap: 0.045, detune: 0.1 },
  uiConfirm: { gain: 0.32, voices: 2, gap: 0.08, detune: 0 },
};

export const EFFECTS = {
  /** A hard pan is tiring on headphones. */
  panWidth: 0.7,
  /** The silence after which a cue's `run` starts again. */
  runReset: 0.7,
} as const;

/** The wash that stands for mass kills. It grows with the logarithm of the rate, in bodies a second. */
export const SWELL = {
  silentRate: 8,
  fullRate: 3000,
  gain: 0.32,
  darkHz: 450,
  brightHz: 3200,
  rise: 0.12,
  fall: 0.45,
} as const;

/** Plankton's ticks thicken at these flows, in motes a second, which are averaged over `flowSeconds`. */
export const INTAKE = { rippleFrom: 30, shimmerFrom: 150, flowSeconds: 0.35 } as const;

/** Each state has a loop, which grows with the square root of the share of a full swarm that is in it. */
export const STATE_LOOPS = {
  gains: { burning: 0.3, frozen: 0.16, blighted: 0.18, charmed: 0.16 },
  fullShare: 0.25,
  glideSeconds: 0.2,
} as const;

export type SoundingState = keyof typeof STATE_LOOPS.gains;
export const SOUNDING_STATES = Object.keys(STATE_LOOPS.gains) as readonly SoundingState[];

/** The scenes in which the swell, the states and the charge sound. */
export const SWARM_SCENES: readonly MusicScene[] = ['lane', 'siege', 'boss'];

/** The ultimate's rising tone, which ends on the music's root. */
export const CHARGE = { startHz: 110, octaves: 2, gain: 0.13, slowPulseHz: 4, fastPulseHz: 15 } as const;

export const MIX = {
  music: 0.36,
  effects: 1,
  compressor: { threshold: -14, knee: 10, ratio: 16, attack: 0.002, release: 0.22 },
  /** Leaves room for the compressor's own make-up gain, which cannot be switched off. */
  output: 0.8,
  /** How often the per-frame values reach the audio graph. */
  tick: 0.05,
} as const;
