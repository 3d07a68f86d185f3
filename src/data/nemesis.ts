// The Nemesis: the strains of the swarm, their traits, and how they breed against the player.
import type { ShoalType } from './waves.ts';

/** The strains that breed, which share every shoal equally. */
export const STRAINS = 6;
/** The strain of a champion's shoal. */
export const CHAMPION_STRAIN = STRAINS;
/** The strain of the heavies, which has no traits. Tables by strain have a row for it. */
export const NO_STRAIN = STRAINS + 1;

export const FAMILIES = ['edge', 'light', 'force', 'life'] as const;
export type Family = (typeof FAMILIES)[number];

/** What a strain can resist or fear. A hit that brings a state counts as that, and any other as its weapon's family. */
export const ATTACKS = [...FAMILIES, 'fire', 'frost', 'blight', 'charm'] as const;
export type Attack = (typeof ATTACKS)[number];

export interface TraitType {
  readonly name: string;
  /** Set for a way of hunting, of which a strain has at most one. The other traits are defences. */
  readonly hunts?: boolean;
  readonly resists?: readonly Attack[];
  readonly fears?: Attack;
  /** These two finish "It …" and "Beat it with …". */
  readonly does: string;
  readonly answer: string;
  /** A champion's name is the first syllable of its first trait and the second of each other. */
  readonly syllables: readonly [string, string];
}

/** A trait's place here is its bit in a strain's code, so new ones go last. */
export const TRAITS = {
  mirror: {
    name: 'Mirror scales',
    resists: ['light'],
    fears: 'force',
    does: 'turns beams and lightning aside',
    answer: 'blasts, which crack its scales',
    syllables: ['Spec', 'ul'],
  },
  firebreak: {
    name: 'Firebreak',
    resists: ['fire', 'blight'],
    fears: 'frost',
    does: 'swims in files that fire and blight die out in',
    answer: 'ice',
    syllables: ['Cind', 'er'],
  },
  shed: {
    name: 'Hot blood',
    resists: ['frost'],
    fears: 'fire',
    does: 'sheds ice at once, and melts through dams',
    answer: 'fire',
    syllables: ['Thaw', 'en'],
  },
  phalanx: {
    name: 'Phalanx',
    resists: ['edge'],
    fears: 'blight',
    does: 'packs into knots that blunt blades',
    answer: 'fire or blight, which run through a crowd',
    syllables: ['Hopl', 'it'],
  },
  ballast: {
    name: 'Ballast',
    resists: ['force'],
    fears: 'light',
    does: 'wades slowly through blasts and gunfire',
    answer: 'beams and lightning',
    syllables: ['Grav', 'om'],
  },
  loyal: {
    name: 'Loyalty',
    resists: ['charm', 'life'],
    fears: 'edge',
    does: 'cannot be lured or kept charmed',
    answer: 'blades',
    syllables: ['Fid', 'el'],
  },
  pounce: {
    name: 'Pouncing',
    hunts: true,
    does: 'stops near you, then leaps',
    answer: 'a sidestep as it leaps',
    syllables: ['Rap', 'ax'],
  },
  encircle: {
    name: 'Encircling',
    hunts: true,
    does: 'rings you, then closes in',
    answer: 'weapons that strike all round',
    syllables: ['Gyr', 'ora'],
  },
  burrow: {
    name: 'Burrowing',
    hunts: true,
    does: 'dives under your shots and comes up beside you',
    answer: 'blasts, which reach it below',
    syllables: ['Delv', 'ith'],
  },
} as const satisfies Record<string, TraitType>;

export type TraitId = keyof typeof TRAITS;
export const TRAIT_IDS = Object.keys(TRAITS) as readonly TraitId[];
/** The largest budget of any difficulty. */
export const MOST_TRAITS = 3;

/** What a defence does to the attacks that it resists and fears. */
export const DEFENCE = {
  /** Times the damage of a hit. */
  resisted: 0.2,
  feared: 1.5,
  /** A resisted state is thrown off within this many seconds, and a feared one lasts twice as long. */
  shakeOffSeconds: 0.27,
  /** A phalanx is drawn up the slope of the crowd's density by this, in px²/s. */
  phalanxPull: 13_000,
  /** The pull fades between these densities, or the finest fodder would all crowd into single tiles. */
  phalanxFull: [0.7, 1.3],
  /** It also swims along the slope, which turns its knots and rounds them. */
  phalanxSpin: 7000,
  /** Files are this far apart, and are regained at this many pixels a second for each pixel astray. */
  fileGap: 128,
  fileWidth: 22,
  fileReturn: 3,
  ballastPace: 0.85,
} as const;

/**
 * All hunters keep one rhythm, so that a player can learn it. Each way of hunting has `beats` in a round, and strikes
 * from that share of a beat on. Speeds are in px/s, and nothing hunts from beyond its `range`.
 */
export const HUNTS = {
  roundSeconds: 6,
  /** It steers its leap until `commitsAt`, and then holds its line. */
  pounce: { range: 260, beats: 3, strikesAt: 0.55, commitsAt: 0.72, creep: 30, speed: 380 },
  encircle: { range: 330, beats: 1, strikesAt: 0.62, radius: 200, depth: 50, speed: 220 },
  burrow: { range: 300, beats: 2, strikesAt: 0.4, speed: 140 },
} as const;

export const SELECTION = {
  generationSeconds: 30,
  /** Bodies that could hurt and are nearer to the ship than this count as a menace, the more the nearer. */
  menaceRange: 150,
  /** A strain's fitness is its shares of these, weighted. Harm is rare, so menace stands in for its near misses. */
  weights: { harm: 0.35, menace: 0.65 },
  /** Added to every strain's tally before taking shares, so that one lucky touch does not decide a generation. */
  priors: { harm: 150, menace: 50 },
  /** Strains that go on unchanged. The rest are replaced by their children. */
  survivors: 2,
  /** The share of a strain's recent harm that is forgotten each tick. What is left says which one killed the ship. */
  grudgeFade: 0.004,
} as const;

export const CHAMPIONS = {
  firstSeconds: 90,
  everySeconds: 120,
  shoal: { fodder: 'grunt', motion: 'stream', width: 380, seconds: 5, density: 0.62 } satisfies ShoalType,
  /** The queen swims in this long after the head of her shoal. */
  queenAfterSeconds: 2,
  /** While she lives she lays this many bodies of her strain, this often. */
  brood: { bodies: 5, everyTicks: 90 },
} as const;

export interface GeneType {
  readonly name: string;
  readonly text: string;
  /** What each level adds to, and how much. */
  readonly label: string;
  readonly step: number;
  readonly unit: 'share' | 'amount';
}

export const MAX_GENE_LEVEL = 3;

/** What the ship gets from each trait, when its gene is stolen from a queen. */
export const GENES = {
  mirror: {
    name: 'Mirror Hull',
    text: 'Hostile shots glance off you.',
    label: 'Damage of shots turned aside',
    step: 0.3,
    unit: 'share',
  },
  firebreak: {
    name: 'Wide Berth',
    text: 'Your hits throw the swarm farther.',
    label: 'Knockback',
    step: 0.6,
    unit: 'share',
  },
  shed: {
    name: 'Warm Heart',
    text: 'You shed your wounds.',
    label: 'Health regained every ten seconds',
    step: 2,
    unit: 'amount',
  },
  phalanx: {
    name: 'Locked Plates',
    text: 'The swarm’s scratches hurt less.',
    label: 'Damage of scratches turned aside',
    step: 0.2,
    unit: 'share',
  },
  ballast: {
    name: 'Deep Keel',
    text: 'You ride out the blows of large enemies.',
    label: 'Damage of blows turned aside',
    step: 0.25,
    unit: 'share',
  },
  loyal: {
    name: 'Devotion',
    text: 'What you set on the swarm stays at it.',
    label: 'How long every lasting weapon and state lasts',
    step: 0.25,
    unit: 'share',
  },
  pounce: {
    name: 'Predator',
    text: 'You hit harder on the move.',
    label: 'Damage at full speed',
    step: 0.18,
    unit: 'share',
  },
  encircle: {
    name: 'Wide Net',
    text: 'Your weapons close round more of the swarm.',
    label: 'Size and reach of every weapon',
    step: 0.12,
    unit: 'share',
  },
  burrow: {
    name: 'Bolthole',
    text: 'After a blow you dive, and nothing can touch you.',
    label: 'Seconds more of safety',
    step: 0.8,
    unit: 'amount',
  },
} as const satisfies Record<TraitId, GeneType>;
