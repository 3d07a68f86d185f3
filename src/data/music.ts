// Every tunable of the music: scales, pieces, patterns and form. Times are in seconds, pitches in semitones.
import type { MusicScene } from './audio.ts';

export interface Mode {
  readonly scale: readonly number[];
  /** Four chords each, as scale degrees from 0. */
  readonly progressions: readonly (readonly number[])[];
}

/** Those of Lane and Siege keep the root, fourth and fifth, which is what their pitched effects are built on. */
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
  locrian: {
    scale: [0, 1, 3, 5, 6, 8, 10],
    progressions: [
      [0, 1, 5, 1],
      [0, 4, 1, 0],
      [0, 6, 2, 1],
    ],
  },
  hungarianMinor: {
    scale: [0, 2, 3, 6, 7, 8, 11],
    progressions: [
      [0, 5, 4, 0],
      [0, 0, 5, 4],
      [5, 0, 4, 0],
    ],
  },
  dorianFlatTwo: {
    scale: [0, 1, 3, 5, 7, 9, 10],
    progressions: [
      [0, 3, 0, 6],
      [0, 2, 3, 0],
      [3, 2, 6, 0],
    ],
  },
  /** Five notes over seven degrees, doubled where the triads then stay open. */
  hirajoshi: {
    scale: [0, 2, 3, 3, 7, 8, 12],
    progressions: [
      [0, 5, 4, 0],
      [0, 3, 5, 4],
      [5, 4, 0, 0],
    ],
  },
} as const satisfies Record<string, Mode>;

export type Part = 'kick' | 'snare' | 'tick' | 'bass' | 'arp' | 'lead' | 'bell';

export type Rhythm = Exclude<keyof typeof PATTERNS, 'motif'>;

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
  /** Above this danger the kick, bass and arpeggio grow busy. Only a piece that has it follows danger at all. */
  readonly drivesAbove?: number;
  /** Multiplies the pad's cutoff. */
  readonly brightness?: number;
  /** The piece's own rhythms, in place of those in `PATTERNS`. */
  readonly groove?: Readonly<Partial<Record<Rhythm, readonly string[]>>>;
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
    drivesAbove: 0.5,
  },
  boss: {
    tempo: [128, 142],
    grit: [0.6, 1],
    modes: ['doubleHarmonic', 'phrygianDominant'],
    parts: { bass: 0, kick: 0, tick: 0, snare: 0, lead: 0, arp: 0.3, bell: 0.7 },
    pad: 0.9,
    drone: 0.5,
    drivesAbove: -1,
  },
  /** War drums, three against three against two. */
  siege: {
    tempo: [108, 136],
    grit: [0.3, 0.85],
    modes: ['phrygian', 'doubleHarmonic', 'phrygian'],
    parts: { bass: 0, kick: 0, tick: 0.1, snare: 0.35, arp: 0.5, lead: 0.6, bell: 0.15 },
    pad: 0.8,
    drone: 0.45,
    drivesAbove: 0.4,
    groove: {
      calmKick: ['x..o..o.x.......', 'x..o..o.x.....o.'],
      drivingKick: ['x..x..x.x..x..x.', 'x..x..x.x..x.oxo'],
      drivingBass: ['x.ox.o^.x.ox.o5o', 'xo.xo.^oxo.xo.5.'],
    },
  },
  /** Curious and unresolved, over a slow clock. */
  lab: {
    tempo: [66, 66],
    grit: [0, 0],
    modes: ['locrian'],
    parts: { bell: 0, tick: 0.12, bass: 0.1 },
    pad: 1.1,
    drone: 0.6,
    groove: { tick: ['....o.......o...'], calmBass: ['x.........5.....'] },
  },
  /** A steady march. */
  standard: {
    tempo: [88, 112],
    grit: [0.1, 0.5],
    modes: ['phrygianDominant'],
    parts: { bass: 0, kick: 0, arp: 0.05, snare: 0.35, bell: 0.3, tick: 0.5, lead: 0.75 },
    pad: 0.9,
    drone: 0.5,
    drivesAbove: 0.65,
    groove: { calmKick: ['x.......x.......'], calmBass: ['x...5...x...5.o.', 'x...o...^...5...'] },
  },
  /** Thin and glassy, with almost nothing underneath. */
  vacuum: {
    tempo: [58, 80],
    grit: [0, 0.1],
    modes: ['hungarianMinor'],
    parts: { bell: 0, arp: 0.3, tick: 0.5, kick: 0.7 },
    pad: 1,
    drone: 0.15,
    drivesAbove: 0.7,
    brightness: 2.2,
    groove: { calmKick: ['x...............'], drivingKick: ['x.......x.o.....'] },
  },
  /** Thick and muffled, with a lurching bass. */
  soup: {
    tempo: [74, 94],
    grit: [0.2, 0.5],
    modes: ['dorianFlatTwo'],
    parts: { bass: 0, kick: 0, bell: 0.1, snare: 0.4, arp: 0.55, lead: 0.8 },
    pad: 1.6,
    drone: 0.8,
    drivesAbove: 0.75,
    brightness: 0.5,
    groove: {
      calmKick: ['x......o..x.....'],
      drivingKick: ['x..o...o..x..o..'],
      calmBass: ['x..^...o.5x..o^.', 'x..o.^.5..x...^o'],
      snare: ['........x.......'],
    },
  },
  /** Fast, dirty and mostly drums. */
  pit: {
    tempo: [132, 160],
    grit: [0.8, 1],
    modes: ['locrian'],
    parts: { bass: 0, kick: 0, tick: 0, snare: 0.2, lead: 0.55, arp: 0.8 },
    pad: 0.5,
    drone: 0.7,
    drivesAbove: 0.3,
    groove: {
      drivingKick: ['x.x...o..ox...o.', 'x.o...x...xo..o.'],
      snare: ['....x..o.o..x...', '....x..o....x.o.'],
      tick: ['xoooxoooxoooxoxo'],
    },
  },
  /** Plucked clockwork, for a search at work. */
  evolution: {
    tempo: [120, 120],
    grit: [0.05, 0.05],
    modes: ['hirajoshi'],
    parts: { arp: 0, bell: 0.04, tick: 0.1, bass: 0.08 },
    pad: 0.8,
    drone: 0.4,
    brightness: 1.4,
    groove: { calmBass: ['x.....o.....5...'] },
  },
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
