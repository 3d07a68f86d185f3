// The swarm as a material: the states that an enemy can be in, what changes them, and how they spread.
import { TICK_RATE } from './world.ts';

export const STATE = {
  none: 0,
  burning: 1,
  frozen: 2,
  blighted: 3,
  charmed: 4,
  /** Ice that lightning is running through. */
  charged: 5,
  /** Just out of a state. Nothing spreads to it for a while, so a fire moves on as a front and does not linger. */
  recovering: 6,
} as const;

export type StateName = keyof typeof STATE;
export const STATE_COUNT = Object.keys(STATE).length;

/** What a hit or a neighbour does to an enemy, besides damage. */
export const STIMULUS = {
  none: 0,
  fire: 1,
  frost: 2,
  blight: 3,
  charm: 4,
  force: 5,
  shock: 6,
  light: 7,
  /** It counts only in a crowd that is packed to CONTAGION.ignitionDensity. */
  gravity: 8,
  /** Enemies inside the shape swim to its centre, in place of their own way. */
  lure: 9,
  /** What a charmed enemy feels among too many foes. */
  outnumbered: 10,
} as const;

export type StimulusName = keyof typeof STIMULUS;

/** Each reaction is a source of damage of its own, in this slot of the ship that set it off. */
export const REACTION_SLOTS = {
  shatter: 16,
  conduction: 17,
  refraction: 18,
  steam: 19,
  detonation: 20,
  firestorm: 21,
  ignition: 22,
  thrall: 23,
} as const;

export type ReactionId = keyof typeof REACTION_SLOTS;

export interface Transition {
  readonly from: readonly StateName[];
  readonly by: StimulusName;
  /** Without it the state stays as it is, timer and all. */
  readonly to?: StateName;
  /** The enemy takes the reaction's blast damage at once, and any new state is the reaction's. */
  readonly reaction?: ReactionId;
  /** Whether the reaction's blast also reaches its neighbours. */
  readonly blast?: boolean;
}

const PLAIN: readonly StateName[] = ['none', 'recovering'];

/** Any other pair of a state and a stimulus changes nothing. */
export const TRANSITIONS: readonly Transition[] = [
  { from: PLAIN, by: 'fire', to: 'burning' },
  { from: [...PLAIN, 'frozen', 'blighted'], by: 'frost', to: 'frozen' },
  { from: PLAIN, by: 'blight', to: 'blighted' },
  { from: [...PLAIN, 'burning', 'charmed'], by: 'charm', to: 'charmed' },
  { from: ['charmed'], by: 'outnumbered', to: 'none' },

  { from: ['frozen'], by: 'force', to: 'none', reaction: 'shatter', blast: true },
  { from: ['frozen'], by: 'shock', to: 'charged', reaction: 'conduction' },
  { from: ['frozen'], by: 'light', reaction: 'refraction', blast: true },
  { from: ['frozen'], by: 'fire', to: 'recovering', reaction: 'steam', blast: true },
  { from: ['burning'], by: 'frost', to: 'recovering', reaction: 'steam', blast: true },
  { from: ['blighted'], by: 'fire', to: 'burning', reaction: 'detonation', blast: true },
  { from: ['burning'], by: 'force', to: 'burning', reaction: 'firestorm', blast: true },
  { from: ['none'], by: 'gravity', to: 'burning', reaction: 'ignition' },
  { from: ['blighted'], by: 'charm', to: 'charmed', reaction: 'thrall' },
];

/**
 * States spread from proxies alone, of which there are as many at every swarm size, so a front moves alike at each.
 * Neighbours are the proxies within a tile and a half, and the far ones count for less: a full field gives 4.4.
 * Chances are for one census.
 */
export const CONTAGION = {
  /** Timers count down once in this many ticks, from at most 63. */
  timerTicks: 8,
  recoverySeconds: 2,
  /** For each burning or blighted neighbour, up to `mostFelt` of them. */
  burnChance: 0.16,
  blightChance: 0.022,
  mostFelt: 4,
  /** One charmed enemy outnumbers this many foes. Whichever side is outnumbered has this chance to change. */
  charmStrength: 8,
  charmChance: 0.25,
  /** Blasts that overlap add up, to this many. */
  mostBlasts: 3,
  /** A blast passes its stimulus on where it has at least this much of its strength. */
  blastStirsFrom: 0.35,
  /** Ice slows the tide from the first count of frozen neighbours, and stops it at the second. */
  damFrom: 0.5,
  damAt: 2,
  /** Where 1 is packed. */
  ignitionDensity: 1.15,
} as const;

/** The longest that a timer holds. */
export const MAX_STATE_SECONDS = (63 * CONTAGION.timerTicks) / TICK_RATE;
