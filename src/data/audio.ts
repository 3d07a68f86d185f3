// Every tunable of the sound effects, the mix and the music. Times are in seconds, pitches in semitones.

export type Cue =
  | 'dagger'
  | 'sword'
  | 'light'
  | 'axe'
  | 'laser'
  | 'well'
  | 'lightning'
  | 'blight'
  | 'shockwave'
  | 'orbit'
  | 'mines'
  | 'colony'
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
  gun: { gain: 0.13, voices: 2, gap: 0.045, detune: 1.2, yields: 0.4 },
  blast: { gain: 0.42, voices: 2, gap: 0.14, detune: 2.5, yields: 0.25 },
  bomb: { gain: 0.9, voices: 1, gap: 0.5, detune: 0 },
  gunPickup: { gain: 0.42, voices: 1, gap: 0.2, detune: 0 },
  nemesis: { gain: 0.55, voices: 1, gap: 1, detune: 0 },
  unlock: { gain: 0.5, voices: 1, gap: 0.5, detune: 0 },
  clash: { gain: 0.2, voices: 2, gap: 0.1, detune: 4 },
  convert: { gain: 0.16, voices: 2, gap: 0.1, detune: 0.08, run: [0, 5, -5, 7, 0, -7] },
  beacon: { gain: 0.45, voices: 1, gap: 0.3, detune: 0 },
  hit: { gain: 0.18, voices: 2, gap: 0.08, detune: 3, yields: 0.8 },
  crit: { gain: 0.28, voices: 2, gap: 0.18, detune: 1, yields: 0.5 },
  kill: { gain: 0.28, voices: 3, gap: 0.07, detune: 4, yields: 0.85 },
  heavyKill: { gain: 0.46, voices: 3, gap: 0.16, detune: 2, yields: 0.25 },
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

export interface Mode {
  readonly scale: readonly number[];
  /** Four chords each, as scale degrees from 0. */
  readonly progressions: readonly (readonly number[])[];
}

/** All keep the root, fourth and fifth, which is what the pitched effects are built on. */
export const MODES = {
  phrygianDominant: {
    scale: [0, 1, 4, 5, 7, 8, 10],
    progressions: [
      [0, 1, 0, 6],
      [0, 3, 1, 0],
      [0, 6, 1, 0],
      [3, 6, 1, 0],
      [0, 0, 3, 1],
    ],
  },
  phrygian: {
    scale: [0, 1, 3, 5, 7, 8, 10],
    progressions: [
      [0, 5, 6, 0],
      [0, 2, 1, 0],
      [5, 3, 1, 0],
      [0, 5, 3, 1],
    ],
  },
  doubleHarmonic: {
    scale: [0, 1, 4, 5, 7, 8, 11],
    progressions: [
      [0, 1, 0, 1],
      [0, 0, 3, 1],
      [3, 1, 0, 0],
    ],
  },
  aeolianDominant: {
    scale: [0, 2, 4, 5, 7, 8, 10],
    progressions: [
      [0, 6, 3, 0],
      [0, 3, 6, 0],
    ],
  },
} as const satisfies Record<string, Mode>;

export type Part = 'kick' | 'snare' | 'tick' | 'bass' | 'arp' | 'lead' | 'bell';

export interface SceneTuning {
  /** Beats a minute at danger 0 and 1. */
  readonly tempo: readonly [number, number];
  /** Wave-shaper drive, 0 to 1, at danger 0 and 1. */
  readonly grit: readonly [number, number];
  /** Successive sections cycle through these. */
  readonly modes: readonly (keyof typeof MODES)[];
  /** The danger at which each part is at full strength. A part left out does not play. */
  readonly parts: Readonly<Partial<Record<Part, number>>>;
  readonly pad: number;
  readonly drone: number;
}

/** A pause has no music of its own: it thins and muffles the piece that it interrupts. */
export type Piece = Exclude<MusicScene, 'paused'>;

export const PIECES: Readonly<Record<Piece, SceneTuning>> = {
  title: {
    tempo: [72, 72],
    grit: [0.1, 0.1],
    modes: ['phrygianDominant', 'phrygian'],
    parts: { bell: 0, arp: 0.1 },
    pad: 1.2,
    drone: 1,
  },
  lane: {
    tempo: [96, 124],
    grit: [0.1, 0.7],
    modes: ['phrygianDominant', 'phrygianDominant', 'phrygian'],
    parts: { bell: 0, bass: 0, kick: 0.05, tick: 0.25, arp: 0.4, snare: 0.55, lead: 0.7 },
    pad: 0.9,
    drone: 0.35,
  },
  boss: {
    tempo: [128, 142],
    grit: [0.6, 1],
    modes: ['doubleHarmonic', 'phrygianDominant'],
    parts: { bass: 0, kick: 0, tick: 0, snare: 0, lead: 0, arp: 0.3, bell: 0.7 },
    pad: 0.9,
    drone: 0.5,
  },
  siege: { tempo: [96, 124], grit: [0.1, 0.7], modes: ['phrygian'], parts: { bell: 0, bass: 0 }, pad: 1, drone: 1 },
  lab: { tempo: [96, 124], grit: [0.1, 0.7], modes: ['phrygian'], parts: { bell: 0, bass: 0 }, pad: 1, drone: 1 },
  standard: { tempo: [96, 124], grit: [0.1, 0.7], modes: ['phrygian'], parts: { bell: 0, bass: 0 }, pad: 1, drone: 1 },
  vacuum: { tempo: [96, 124], grit: [0.1, 0.7], modes: ['phrygian'], parts: { bell: 0, bass: 0 }, pad: 1, drone: 1 },
  soup: { tempo: [96, 124], grit: [0.1, 0.7], modes: ['phrygian'], parts: { bell: 0, bass: 0 }, pad: 1, drone: 1 },
  pit: { tempo: [96, 124], grit: [0.1, 0.7], modes: ['phrygian'], parts: { bell: 0, bass: 0 }, pad: 1, drone: 1 },
  evolution: { tempo: [96, 124], grit: [0.1, 0.7], modes: ['phrygian'], parts: { bell: 0, bass: 0 }, pad: 1, drone: 1 },
  victory: {
    tempo: [84, 84],
    grit: [0, 0],
    modes: ['aeolianDominant'],
    parts: { bell: 0, arp: 0 },
    pad: 1.2,
    drone: 0.7,
  },
  defeat: { tempo: [54, 54], grit: [0.2, 0.2], modes: ['phrygian'], parts: { bell: 0.08 }, pad: 1, drone: 1 },
};

export const MUSIC = {
  rootHz: 27.5,
  /** Notes are scheduled this far ahead, so that a slow frame leaves no hole. */
  lookahead: 0.35,
  /** The music leans into danger quickly and lets go of it slowly. */
  dangerRise: 1.5,
  dangerFall: 5,
  /** The span of danger over which a part fades in. */
  partFade: 0.2,
  pausedParts: ['bell', 'bass'] as readonly Part[],
  pausedHz: 650,
  openHz: 9000,
  levels: { kick: 0.42, snare: 0.3, tick: 0.2, bass: 0.24, arp: 0.13, lead: 0.1, bell: 0.13, pad: 0.04, drone: 0.16 },
  reverb: { seconds: 2.2, level: 0.6 },
} as const;

/** One character a sixteenth: `x` is accented, `o` soft, `^` an octave up, `5` the chord's fifth and `.` a rest. */
export const PATTERNS = {
  calmKick: ['x..o....x..o....', 'x.......x.o.....', 'x.....o.x.......'],
  drivingKick: ['x...x...x...x...', 'x...x...x...x..o', 'x..ox...x.o.x...'],
  snare: ['....x.......x...', '....x.......x..o', '....x..o....x...'],
  snareFill: ['....x...o.o.xoxx', '....x..o..x.oxox'],
  tick: ['..x...x...x...xo', 'o.x.o.xoo.x.o.xo', '.ox..ox..ox.oox.'],
  calmBass: ['x..o..x...o.5...', 'x.....o.x..o..^.', 'x..o..5.x.....o.'],
  drivingBass: ['x.oox.o^x.oox.5o', 'xo.xo.^.xo.xo.5^', 'x.^o.ox.^o.ox5^o', 'x.oxo.xo.x^.xo5.'],
  /** Two bars: a note lasts until the next, and `-` ends it early. */
  motif: [
    'x.....x.x...x...x.......-...x.x.',
    'x..x..x.....x.x.x.....x.....-...',
    '....x.x.x.....x.x...x...x.....-.',
    'x...x..xx.......x..x..x.x.......',
    'x.x.x.....x.x.....x.x...x...-...',
  ],
} as const;

/** Chord tones from the bottom up. Odd lengths drift against the bar, so a figure takes long to repeat. */
export const ARPEGGIOS: readonly (readonly number[])[] = [
  [0, 1, 2, 3, 2, 1],
  [0, 2, 1, 3, 2, 4, 3, 2],
  [3, 2, 0],
  [0, 2, 3, 2, 4],
  [4, 3, 2, 0, 2, 3, 1],
];

export interface Arrangement {
  /** Whether the section plays the piece's theme, which keeps returning, or a new motif. */
  readonly theme: boolean;
  readonly rests: readonly Part[];
}

/** The cycle of eight-bar sections. Parts sit out so that even constant danger has light and shade. */
export const FORM: readonly Arrangement[] = [
  { theme: true, rests: [] },
  { theme: false, rests: ['lead'] },
  { theme: true, rests: ['bell'] },
  { theme: false, rests: ['arp'] },
  { theme: false, rests: ['kick', 'snare', 'lead'] },
  { theme: true, rests: [] },
  { theme: false, rests: ['bell', 'lead'] },
];
